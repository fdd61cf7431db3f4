// One pupil, opened over the page: their record and sentences, a new card, and deleting them.

/** @import {SchoolClass} from "./school.js" */
/** @import {PupilRow, Tally} from "./views.js" */

import { el } from "../dom.js";
import { pass, TO_CLASS_PAGE } from "../passes.js";
import { button, closeSheet, counted, nickname, openSheet, orElse, writing } from "./parts.js";

/** @type {Record<string, string>} */
const TRENDS = { better: " Getting better.", steady: " Steady.", worse: " Getting worse." };

/** @param {Tally} tally */
export const summary = (tally) =>
  `${counted(tally.mistakes, "mistake")}, ${tally.per_100_words} for each hundred words. ` +
  `${tally.repaired_unaided} repaired unaided.${TRENDS[tally.trend ?? ""] ?? ""}`;

/**
 * @param {SchoolClass} school
 * @param {PupilRow} pupil
 */
export async function showPupil(school, pupil) {
  const sentences = await school.sentences({ pupil: pupil.id });
  openSheet(
    nickname(pupil.nickname),
    el("p", { class: "caption" }, `${counted(pupil.record.words, "word")}. ${summary(pupil.record.overall)}`),
    el(
      "div",
      { class: "row" },
      button({ class: "button small" }, () => replaceCard(school, pupil), "Make a new card"),
      button({ class: "button small danger" }, () => deletePupil(school, pupil), "Delete this pupil"),
    ),
    el(
      "ul",
      { class: "writings plain" },
      orElse(
        sentences.map((each) => writing(school, each)),
        "No sentences yet.",
      ),
    ),
  );
}

/**
 * @param {SchoolClass} school
 * @param {PupilRow} pupil
 */
async function replaceCard(school, pupil) {
  if (!confirm(`${pupil.nickname}’s old card will stop working, and their devices will ask for the new one.`))
    return;
  const card = await school.send("POST", `/pupils/${pupil.id}/card${TO_CLASS_PAGE}`);
  openSheet(
    "New card",
    pass(card, pupil.nickname),
    button({ class: "button primary" }, () => print(), "Print"),
  );
}

/**
 * @param {SchoolClass} school
 * @param {PupilRow} pupil
 */
async function deletePupil(school, pupil) {
  if (!confirm(`Delete ${pupil.nickname}, with their games, sentences and record? This can’t be undone.`))
    return;
  await school.send("DELETE", `/pupils/${pupil.id}`);
  closeSheet();
}
