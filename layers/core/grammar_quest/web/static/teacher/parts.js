// Small pieces that the teacher's tabs share.

/** @import {Attributes} from "../dom.js" */
/** @import {SchoolClass} from "./school.js" */
/** @import {Writing} from "./views.js" */

import { byId, el, fill } from "../dom.js";
import { explain } from "../i18n.js";
import { hasFix, markedSentence } from "../marks.js";
import { ignoreSecondTaps } from "../second-tap.js";

/** @type {[string, number][]} */
const SPANS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));

ignoreSecondTaps("button");

/** @param {unknown} error */
export function complain(error) {
  byId("problem").textContent = error ? explain(error) : "";
}

/**
 * An event listener that runs `action`, unless it is still running, and tells the teacher if it fails.
 * @param {() => unknown} action
 */
export function reporting(action) {
  let isRunning = false;
  return async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (isRunning) return;
    isRunning = true;
    complain(null);
    try {
      await action();
    } catch (error) {
      if (error instanceof Error && error.name === "AbortError") return;
      closeSheet();
      complain(error);
    } finally {
      isRunning = false;
    }
  };
}

/**
 * @param {Attributes} attributes
 * @param {() => unknown} action
 * @param {...unknown} label
 */
export const button = (attributes, action, ...label) =>
  el("button", { type: "button", onclick: reporting(action), ...attributes }, label);

/**
 * @param {unknown} title
 * @param {...unknown} content
 */
export function openSheet(title, ...content) {
  fill(byId("sheet-title"), title);
  fill(byId("sheet-body"), content);
  if (!sheet.open) sheet.showModal();
}

export const closeSheet = () => sheet.close();

/** @param {string} [text] */
export const nickname = (text) => el("bdi", { translate: "no" }, text);

/**
 * @param {number} number
 * @param {string} noun
 */
export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/**
 * @param {Element[]} items
 * @param {string} nothing
 */
export const orElse = (items, nothing) => (items.length > 0 ? items : el("li", { class: "quiet" }, nothing));

/** @param {number} time */
export function ago(time) {
  const seconds = Date.now() / 1000 - time;
  const span = SPANS.find(([, length]) => seconds >= length);
  return span ? `${counted(Math.floor(seconds / span[1]), span[0])} ago` : "just now";
}

/**
 * A pupil's sentence under their nickname. One that awaits a ruling is shown as it was written.
 * @param {SchoolClass} school
 * @param {Writing} writing
 * @param {...unknown} more
 */
export function writing(school, { pupil_id, activity, written_at, text, mistakes, dispute }, ...more) {
  return el(
    "li",
    { class: "stack tight" },
    el(
      "p",
      { class: "quiet" },
      el("b", {}, nickname(school.nickname(pupil_id))),
      ` · ${activity} · ${ago(written_at)}`,
    ),
    markedSentence(text, mistakes, { corrections: dispute !== "open" }),
    dispute !== "open" &&
      !mistakes.every(hasFix) &&
      el("p", { class: "quiet" }, "The wavy line marks a mistake for which no correction was offered."),
    more,
  );
}
