// A sentence with its mistakes marked, and the words that its picture contradicts.

/** @import {Mistake, Span} from "./views.js" */

import { el, english } from "./dom.js";
import { t } from "./i18n.js";

/** @param {Mistake} mistake */
export const hasFix = (mistake) => !mistake.hint_only;

/**
 * Goes under a sentence that shows its corrections, which would otherwise pass for right English.
 * @param {Mistake[]} mistakes
 */
export const noFixNote = (mistakes) =>
  !mistakes.every(hasFix) && el("p", { class: "quiet no-fix" }, t("no_fix"));

/**
 * @param {string} text
 * @param {Mistake[]} mistakes
 * @param {object} [options]
 * @param {boolean} [options.corrections] Each mistake that has a fix is struck out and followed by it.
 * @param {boolean} [options.numbered] The mistakes are counted from 1.
 * @param {string} [options.only] The mistakes of this type are marked, and other fixes are made quietly.
 * @param {Span[]} [options.untrue] These are no mistakes, so they get a mark of another kind.
 */
export function markedSentence(
  text,
  mistakes,
  { corrections = false, numbered = false, only, untrue = [] } = {},
) {
  // Spans count code points, while a string's own indexes count an emoji twice.
  const characters = Array.from(text);
  const edges = untrue.flatMap(({ start, end }) => [start, end]).sort((one, other) => one - other);

  /** @type {(start: number, end: number) => (string | Element)[]} */
  const slice = (start, end) =>
    [start, ...new Set(edges.filter((edge) => start < edge && edge < end))].map((from, index, cuts) => {
      const words = characters.slice(from, cuts[index + 1] ?? end).join("");
      const isUntrue = words && untrue.some((span) => span.start <= from && from < span.end);
      return isUntrue ? el("span", { class: "untrue" }, words) : words;
    });

  let position = 0;
  const pieces = [...mistakes]
    .sort((one, other) => one.start - other.start)
    .map(({ start, end, correction, type, hint_only }, index) => {
      const [before, words] = [slice(position, start), slice(start, end)];
      const content = corrections && !hint_only ? corrected(words, correction) : words;
      const mark = el("mark", { "data-number": numbered && index + 1 }, content);
      position = end;
      return [before, only && type !== only && !hint_only ? correction : mark];
    });
  return english("p", { class: "sentence" }, pieces, slice(position, characters.length));
}

/**
 * Words that lack only a mark after them are right, and are not struck out.
 * @type {(words: (string | Element)[], correction: string) => unknown[]}
 */
function corrected(words, correction) {
  const written = words.map((piece) => (typeof piece === "string" ? piece : piece.textContent)).join("");
  const added = correction.startsWith(written) ? correction.slice(written.length) : "";
  return /^\p{P}+$/u.test(added)
    ? [words, el("ins", { class: "added" }, added)]
    : [el("del", {}, words), el("ins", {}, correction)];
}
