// What to teach next, and the map of pupils against types of mistake.

/** @import {SchoolClass} from "./school.js" */
/** @import {Overview, PupilRow, Tally, Weakness, Writing} from "./views.js" */

import { byId, el, fill, saveFile } from "../dom.js";
import { t } from "../i18n.js";
import { button, counted, nickname, openSheet, orElse, reporting, writing } from "./parts.js";
import { showPupil, summary } from "./pupil.js";

const TYPES = [
  "article",
  "tense",
  "agreement",
  "number",
  "preposition",
  "word_order",
  "verb_form",
  "pronoun",
  "word_choice",
  "spelling",
  "punctuation",
  "capitalization",
  "fragment",
  "run_on",
];
const SHADES = 4;
/** @type {Record<string, string>} */
const ARROWS = { better: "↓", worse: "↑" };

/** @param {string} type */
const name = (type) => t(`type.${type}`);

/** @param {SchoolClass} school */
export function showMistakes(school) {
  const download = async () => saveFile(`${school.overview.name}.csv`, await school.read("/records.csv"));
  byId("export-records").addEventListener("click", reporting(download), { signal: school.signal });

  return (/** @type {Overview} */ { teach_next }) => {
    const { pupils } = school;
    const rates = pupils.flatMap(({ record }) =>
      Object.values(record.types).map((tally) => tally.per_100_words),
    );
    const highest = Math.max(1, ...rates);
    const weaknesses = teach_next.map((each) => weakness(school, each));
    fill(
      byId("teach-next"),
      orElse(weaknesses, "Nothing yet. Mistakes show here when pupils don’t fix them on their own."),
    );
    fill(
      byId("map"),
      el("thead", {}, headings(school)),
      el(
        "tbody",
        {},
        pupils.map((pupil) => row(school, pupil, highest)),
      ),
    );
  };
}

/**
 * @param {SchoolClass} school
 * @param {Weakness} weakness
 */
function weakness(school, { type, pupils, per_100_words }) {
  const facts = `${counted(pupils, "pupil")} · ${per_100_words} for each hundred words`;
  const open = () => showSentences(school, type);
  return el("li", {}, button({ id: `next-${type}` }, open, el("b", {}, name(type)), el("span", {}, facts)));
}

/** @param {SchoolClass} school */
function headings(school) {
  /** @param {unknown} content */
  const slanted = (content) => el("th", { scope: "col" }, el("span", { class: "upright" }, content));
  /** @param {string} each */
  const type = (each) => button({ id: `type-${each}` }, () => showSentences(school, each), name(each));
  const columns = ["Words written", "Repaired unaided", "All types", ...TYPES.map(type)];
  return el("tr", {}, el("th", { scope: "col" }, "Pupil"), columns.map(slanted));
}

/**
 * @param {SchoolClass} school
 * @param {PupilRow} pupil
 * @param {number} highest
 */
function row(school, pupil, highest) {
  const { words, overall } = pupil.record;
  return el(
    "tr",
    {},
    el(
      "th",
      { scope: "row" },
      button({ id: `row-${pupil.id}` }, () => showPupil(school, pupil), nickname(pupil.nickname)),
    ),
    el("td", {}, words),
    el("td", {}, `${overall.repaired_unaided}/${overall.mistakes}`),
    el("td", {}, el("b", {}, rate(overall))),
    TYPES.map((type) => cell(school, pupil, type, highest)),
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
    "aria-label": `${pupil.nickname}, ${name(type)}: ${summary(tally)}`,
  };
  return el(
    "td",
    { class: `shade-${shade}` },
    button(about, () => showSentences(school, type, pupil), rate(tally)),
  );
}

/** @param {Tally} tally */
const rate = ({ per_100_words: rate, trend }) =>
  `${rate < 1 ? rate : Math.round(rate)}${ARROWS[trend ?? ""] ?? ""}`;

/**
 * @param {SchoolClass} school
 * @param {string} type
 * @param {PupilRow} [pupil]
 */
async function showSentences(school, type, pupil) {
  const sentences = await school.sentences({ type, ...(pupil && { pupil: pupil.id }) });
  /** @param {Writing} each */
  const ofType = (each) => ({ ...each, mistakes: each.mistakes.filter((mistake) => mistake.type === type) });
  const items = sentences.map((each) => writing(school, ofType(each)));
  openSheet(
    pupil ? [nickname(pupil.nickname), `: ${name(type)}`] : name(type),
    pupil && el("p", { class: "caption" }, summary(pupil.record.types[type])),
    el("ul", { class: "writings plain" }, orElse(items, "No sentences.")),
  );
}
