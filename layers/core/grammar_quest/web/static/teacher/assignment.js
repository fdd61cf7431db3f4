// One assignment: who has done it, its link, and changing it.

/** @import {SchoolClass} from "./school.js" */
/** @import {Assignment, Result, ReadAndShow} from "./views.js" */

import { isRefusal } from "../api.js";
import { el, fill } from "../dom.js";
import { t } from "../i18n.js";
import { TO_CLASS_PAGE } from "../passes.js";
import { termFields, termsIn } from "./assigning.js";
import { dayAndTime, dueDate } from "./dates.js";
import { copyable, form } from "./forms.js";
import { gradebook } from "./gradebook.js";
import { headway } from "./homework.js";
import {
  bar,
  button,
  card,
  closeSheet,
  heading,
  nickname,
  openSheet,
  quiet,
  row,
  smallButton,
  table,
  tag,
} from "./parts.js";
import { goTo, inRegisterOrder } from "./school.js";
import { openSentences } from "./sentences.js";

/** @typedef {Result & {pupil_id: string, nickname: string}} PupilResult */

/** @type {ReadAndShow} */
export async function showAssignment(school, { assignment: id }) {
  const path = `/assignments/${encodeURIComponent(id)}`;
  const results = el("section", { id: "results", class: "card stack" });
  const links = await school.read(`${path}/links${TO_CLASS_PAGE}`).catch((error) => {
    if (isRefusal(error, 404)) location.replace(school.address("homework"));
    else throw error;
  });
  if (!links) return { content: null };
  const book = await gradebook(school, id);

  const remove = async () => {
    if (!confirm(t("confirm.delete_assignment"))) return;
    await school.send("DELETE", path);
    goTo(school.address("homework"));
  };
  /** @param {FormData} answers */
  const save = async (answers) => {
    await school.change("PATCH", path, termsIn(answers));
    closeSheet();
  };
  /** @param {Assignment & {results: PupilResult[]}} assignment */
  function update(assignment) {
    const { done, assigned, average_score: score } = assignment;
    const title = school.catalogue.title(assignment);
    const change = () =>
      openSheet(
        title,
        form("save", save, termFields(school, assignment), smallButton("delete", remove, "danger")),
      );
    fill(
      results,
      heading(nickname(title), button({ id: "change", class: "button small" }, change, t("change"))),
      el("p", {}, dueDate(assignment), " · ", el("b", {}, headway(done, assigned, score))),
      bar({ strong: done }, assigned),
      table(
        ["pupil", "status", "score"],
        inRegisterOrder(assignment.results).map((each) =>
          [whoseWork(school, each), outcome(school, each)].flat(),
        ),
      ),
    );
    return book?.update();
  }
  /** @type {(name: string, href: string) => Element} */
  const platform = (name, href) =>
    el("a", { class: "button small", href, target: "_blank", rel: "noreferrer" }, name);
  const sharing = card(
    t("share_link"),
    quiet(t("share_link_about")),
    row(platform("Google Classroom", links.classroom), platform("Microsoft Teams", links.teams)),
    copyable("link", links.link),
  );
  const aside = book?.content ?? sharing;
  return { content: el("div", { class: "lesson aside-first" }, results, aside), update, alsoReads: path };
}

/**
 * @param {SchoolClass} school
 * @param {PupilResult} result
 */
function whoseWork(school, { pupil_id: pupil, nickname: name, game_id: game }) {
  if (!game) return nickname(name);
  const open = () => openSentences(school, nickname(name), { pupil, game });
  return button({ id: `work-${pupil}`, class: "link" }, open, nickname(name));
}

/**
 * Two cells: how far it is, and the score.
 * @param {SchoolClass} school
 * @param {Result} result
 */
export const outcome = (school, { status, late, finished_at: finished, score, placed_level: level }) => [
  row(
    tag(t(`status.${status}`), { done: "good", started: "learning" }[status]),
    late && tag(t("late"), "bad"),
    finished && el("span", { class: "quiet" }, dayAndTime(finished, school.overview.time_zone)),
  ),
  level ?? score ?? "–",
];
