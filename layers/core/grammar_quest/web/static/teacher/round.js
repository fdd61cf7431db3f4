// Running a live round: choosing its picture, and following it to its end.

/** @import {Round} from "./round-views.js" */
/** @import {SchoolClass} from "./school.js" */
/** @import {Show} from "./views.js" */

import { newKey } from "../api.js";
import { el, english, fill } from "../dom.js";
import { t } from "../i18n.js";
import { isLaunched } from "../memory.js";
import { practiceOf } from "./catalogue.js";
import { field, options } from "./forms.js";
import {
  button,
  card,
  closeSheet,
  linkButton,
  openSheet,
  quiet,
  reporting,
  row,
  smallButton,
} from "./parts.js";
import { entryList } from "./round-entries.js";

/** @type {(school: SchoolClass, quest: string, panel?: number) => Promise<void>} */
export async function startRound(school, quest, panel) {
  await school.send("POST", "/round", { quest, panel }, newKey());
  closeSheet();
  school.refresh();
}

/** @type {Show} */
export function showRound(school) {
  const idle = card(t("section.round"), el("p", {}, t("round.about")), chooser(school));
  const [summary, headcount] = [el("section", { class: "card round-summary" }), el("h2", { id: "written" })];
  const [missing, entries] = [quiet(), entryList(school)];
  let present = "";

  /** @param {{round: Round | null}} answer */
  function update({ round }) {
    idle.hidden = Boolean(round);
    summary.hidden = !round;
    entries.update(round?.entries ?? []);
    if (!round) return;
    if (round.id !== present) fill(summary, summaryOf(school, round, headcount, missing));
    present = round.id;
    const silent = school.pupils.filter(({ id }) => !round.entries.some(({ pupil_id }) => pupil_id === id));
    headcount.textContent = t("round.written", { n: round.entries.length, total: school.pupils.length });
    missing.hidden = silent.length === 0 || round.entries.length === 0;
    missing.textContent = t("round.missing", { names: silent.map((pupil) => pupil.nickname).join(" · ") });
  }
  return { content: [idle, summary, entries.content], update, alsoReads: "/round" };
}

/** @type {(school: SchoolClass, round: Round, headcount: Element, missing: Element) => Element[]} */
function summaryOf(school, { quest, task }, headcount, missing) {
  const wall = linkButton("round.open_wall", school.address("wall"), "small primary");
  // The teacher stays here to pick, while the wall goes to the big screen.
  wall.target = "wall";
  // A learning platform's sign-in is this tab's alone, so the wall's tab is handed it.
  if (isLaunched())
    wall.addEventListener("click", (event) => {
      event.preventDefault();
      open(new URL(school.address("wall", { launched: school.token }), document.baseURI), wall.target);
    });
  const actions = row(
    wall,
    smallButton("round.another", () => startRound(school, quest)),
    smallButton("round.choose", () => openSheet(t("round.choose"), chooser(school))),
    smallButton("round.end", () => school.change("DELETE", "/round"), "danger"),
  );
  return [
    el("img", { class: "framed", src: task.image_url, alt: "", width: 960, height: 720 }),
    el(
      "div",
      { class: "stack tight" },
      headcount,
      el("p", {}, el("b", {}, school.catalogue.title({ quest })), " · ", english("span", {}, task.prompt)),
      actions,
    ),
    missing,
  ];
}

/**
 * A point's picture is made afresh. A quest's is chosen from its panels.
 * @param {SchoolClass} school
 */
function chooser(school) {
  const { list, points, own } = school.catalogue;
  /** @type {(phrase: string, items: {id: string, title: string, level?: string}[]) => unknown} */
  const group = (phrase, items) =>
    items.length > 0 &&
    el(
      "optgroup",
      { label: t(phrase) },
      options(items.map(({ id, title, level }) => [id, level ? `${level} · ${title}` : title])),
    );
  const offers = el("div", { class: "round-panels" });

  async function offer() {
    const quest = select.value;
    fill(offers);
    if (quest.startsWith(practiceOf("")))
      fill(
        offers,
        button({ class: "button primary" }, () => startRound(school, quest), t("round.start")),
      );
    else if (quest) {
      /** @type {{pictures: string[]}} */
      const { pictures } = await school.read(`/round/panels?${new URLSearchParams({ quest })}`);
      if (quest === select.value)
        fill(
          offers,
          pictures.map((src, index) => panelButton(school, quest, index + 1, src)),
        );
    }
  }
  /** @type {HTMLSelectElement} */
  const select = el(
    "select",
    // Anew for each change, so that a choice made while the last is loading is not passed over.
    { onchange: (/** @type {Event} */ event) => reporting(offer)(event) },
    options([["", "…"]]),
    group(
      "section.points",
      points.map((point) => ({ ...point, id: practiceOf(point.id) })),
    ),
    group(
      "my_quests",
      own.filter(({ classes }) => classes.includes(school.id)),
    ),
    group("quests", list.quests),
    group("stories", list.stories),
  );
  const toTeach = school.overview.teach_points.map(({ id }) =>
    button(
      { class: "button small primary" },
      () => startRound(school, practiceOf(id)),
      school.catalogue.point(id),
    ),
  );
  return el(
    "div",
    { class: "stack" },
    toTeach.length > 0 && row(el("b", {}, t("teach_next")), toTeach),
    field("round.picture_from", select),
    offers,
  );
}

/** @type {(school: SchoolClass, quest: string, n: number, src: string) => Element} */
const panelButton = (school, quest, n, src) =>
  button(
    { class: "offer" },
    () => startRound(school, quest, n),
    el("img", { src, alt: t("picture_n", { n }), width: 960, height: 720 }),
    el("span", { class: "act" }, t("round.start")),
  );
