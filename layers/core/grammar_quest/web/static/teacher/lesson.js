// The class at a glance: who is where, the code to join with, and what to do first.

/** @import {SchoolClass} from "./school.js" */
/** @import {GameProgress, PupilRow, ReadAndShow, Writing} from "./views.js" */

import { el, fill } from "../dom.js";
import { t } from "../i18n.js";
import { isLaunched } from "../memory.js";
import { ago } from "./dates.js";
import { invitation } from "./invitation.js";
import { card, heading, linkButton, nickname, orElse } from "./parts.js";

/** @type {ReadAndShow} */
export async function showLesson(school) {
  const joining = invitation(school);
  const headcount = el("span");
  const seats = el("ul", { id: "pupils", class: "pupils plain" });
  const cards = linkButton("print_cards", school.address("cards"));
  /** @type {(words: string, action: string, view: string) => HTMLElement} */
  const step = (words, action, view) =>
    el("p", { class: "caption row spread" }, t(words), linkButton(action, school.address(view), "go"));
  const [first, second] = [
    step("step.pupils", "add_list", "list"),
    step("step.homework", "set_homework", "homework"),
  ];
  const help = step("step.help", "tab.review", "review");
  help.classList.add("bad");
  const { assignments } = await school.read("/assignments");

  const projector = linkButton("projector", school.address("projector"));
  // A pupil who came with a code or a card would never reach the platform's gradebook.
  const comeFromCourse = isLaunched() && !school.overview.open;

  const content = [
    help,
    !comeFromCourse && [first, second],
    comeFromCourse
      ? card(heading(headcount, projector), seats)
      : el(
          "div",
          { class: "lesson" },
          card(heading(headcount, linkButton("add_pupils", school.address("list")), cards), seats),
          card(heading(t("join_code"), projector), joining.content),
        ),
  ];
  async function update() {
    const { pupils } = school;
    help.hidden = !(await mayNeedHelp(school));
    first.hidden = pupils.length > 0;
    second.hidden = pupils.length === 0 || assignments.length > 0;
    cards.hidden = pupils.length === 0;
    headcount.textContent = t("pupils_n", { n: pupils.length });
    fill(
      seats,
      orElse(
        pupils.map((pupil) => seat(school, pupil)),
        t("no_pupils"),
      ),
    );
    return joining.update();
  }
  return { content, update };
}

/** @param {SchoolClass} school */
async function mayNeedHelp(school) {
  if (school.overview.unfit === 0) return false;
  /** @type {{sentences: Writing[]}} */
  const { sentences } = await school.read("/sentences?unfit=true");
  return sentences.some(({ concern, seen }) => concern === "self_harm" && !seen);
}

/**
 * @param {SchoolClass} school
 * @param {PupilRow} pupil
 */
function seat(school, { id, nickname: name, whereabouts: place }) {
  return el(
    "li",
    {},
    el(
      "a",
      { id: `seat-${id}`, href: school.address("pupil", { pupil: id }) },
      place?.image_url
        ? el("img", { src: place.image_url, alt: "", width: 960, height: 720 })
        : el("span", { class: "blank" }),
      el("b", {}, nickname(name)),
      el(
        "span",
        {},
        place ? [nickname(school.catalogue.title(place)), `: ${howFar(place)}`] : t("status.not_started"),
      ),
      place && el("span", { class: "quiet" }, ago(place.updated_at)),
    ),
  );
}

/** @param {GameProgress} place */
function howFar({ activity, panel, hp, finished }) {
  if (finished) return t("finished");
  return activity === "adventure" ? t("hit_points", { n: hp }) : t("panel_n", { n: panel });
}
