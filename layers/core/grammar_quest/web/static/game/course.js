// The course's routes, in the page's language, and the ids of its activities.

/** @import {Lesson, Point, Progress} from "../views.js" */

import { ask } from "../connection.js";
import { card, ME } from "../learner.js";

export const TODAY = "course.today";
export const PLACEMENT = "course.placement";
/** The id that a learner's own comic has as a quest. */
export const OWN_COMIC = "own.comic";
/** And that of a live round's one picture. */
export const ROUND = "class.round";

/** @type {Progress} */
const NEWCOMER = {
  level: null,
  today: { review: [], new: null, done: false },
  points: [],
  best: {},
  games: [],
};

/** @param {string} point */
export const practiceOf = (point) => `practice.${point}`;

/** @param {string} point */
export const addressOfLesson = (point) => `./#point=${point}`;

/** @param {string} path */
export const readInLanguage = (path) => ask("GET", `${path}?language=${document.documentElement.lang}`);

/** @type {() => Promise<Point[]>} */
export const readPoints = async () => (await readInLanguage("v1/course")).points;

/** @type {(point: string) => Promise<Lesson>} */
export const readLesson = (point) => readInLanguage(`v1/course/${encodeURIComponent(point)}`);

/** @type {() => Promise<Progress>} */
export async function readProgress() {
  if (!card()) return NEWCOMER;
  const query = {
    language: document.documentElement.lang,
    time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  };
  return ask("GET", `${ME}/course?${new URLSearchParams(query)}`, { token: card() });
}

/** @type {(progress: Progress, point: string) => number} */
export const starsIn = (progress, point) => progress.points.find(({ id }) => id === point)?.stars ?? 0;
