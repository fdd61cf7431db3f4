// The map of pupils against types of mistake.

/** @import {SchoolClass} from "./school.js" */
/** @import {PupilRow, Show, Tally} from "./views.js" */

import { el, fill } from "../dom.js";
import { t } from "../i18n.js";
import { TYPES } from "./marking.js";
import { button, card, nickname, quiet } from "./parts.js";
import { openSentences } from "./sentences.js";

const SHADES = 4;
/** @type {Record<string, string>} */
const ARROWS = { better: "↓", worse: "↑" };

/** @param {string} type */
const name = (type) => t(`type.${type}`);

/** @type {Show} */
export function showMistakes(school) {
  const map = el("table", { id: "map", class: "map", "aria-label": t("per_hundred") });
  function update() {
    const { pupils } = school;
    /** @param {string} type */
    const made = (type) => pupils.reduce((sum, { record }) => sum + (record.types[type]?.mistakes ?? 0), 0);
    const types = TYPES.filter(made).sort((one, other) => made(other) - made(one));
    const rates = pupils.flatMap(({ record }) =>
      Object.values(record.types).map((each) => each.per_100_words),
    );
    const highest = Math.max(1, ...rates);
    fill(
      map,
      el("thead", {}, headings(school, types)),
      el(
        "tbody",
        {},
        pupils.map((pupil) => line(school, pupil, types, highest)),
      ),
    );
  }
  return {
    content: card(t("per_hundred"), quiet(t("map_about")), el("div", { class: "scroller" }, map)),
    update,
  };
}

/**
 * @param {SchoolClass} school
 * @param {string[]} types
 */
function headings(school, types) {
  /** @param {unknown} content */
  const slanted = (content) => el("th", { scope: "col" }, el("span", { class: "upright" }, content));
  /** @param {string} type */
  const ofType = (type) =>
    button({ id: `type-${type}` }, () => openSentences(school, name(type), { type }), name(type));
  const columns = [...types.map(ofType), t("all_types"), t("repaired"), t("words")];
  return el("tr", {}, el("th", { scope: "col" }, t("pupil")), columns.map(slanted));
}

/**
 * @param {SchoolClass} school
 * @param {PupilRow} pupil
 * @param {string[]} types
 * @param {number} highest
 */
function line(school, pupil, types, highest) {
  const { words, overall } = pupil.record;
  const href = school.address("pupil", { pupil: pupil.id });
  return el(
    "tr",
    {},
    el("th", { scope: "row" }, el("a", { id: `row-${pupil.id}`, href }, nickname(pupil.nickname))),
    types.map((type) => cell(school, pupil, type, highest)),
    el("td", {}, el("b", {}, words > 0 ? rate(overall) : "–")),
    el("td", {}, `${overall.repaired_unaided}/${overall.mistakes}`),
    el("td", {}, words),
  );
}

/**
 * The darkest shade is the class's highest rate, so that the map has contrast from the first sentence on.
 * @param {SchoolClass} school
 * @param {PupilRow} pupil
 * @param {string} type
 * @param {number} highest
 */
function cell(school, pupil, type, highest) {
  const tally = pupil.record.types[type];
  if (!tally) return el("td", { class: "shade-0" });
  const shade = Math.ceil((SHADES * tally.per_100_words) / highest);
  const about = {
    id: `cell-${pupil.id}-${type}`,
    "aria-label": `${pupil.nickname}, ${name(type)}: ${rate(tally)}`,
  };
  const open = () =>
    openSentences(school, [nickname(pupil.nickname), `: ${name(type)}`], { type, pupil: pupil.id });
  return el(
    "td",
    { class: `shade-${shade}` },
    button(about, open, el("span", { class: "type" }, name(type), " "), rate(tally)),
  );
}

/** @param {Tally} tally */
const rate = ({ per_100_words: rate, trend }) =>
  `${rate < 1 ? rate : Math.round(rate)}${ARROWS[trend ?? ""] ?? ""}`;
