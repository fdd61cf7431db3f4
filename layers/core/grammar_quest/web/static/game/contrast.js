// A point's lesson: two sentences that differ only in the point, their two pictures, and the rule.

import { el, english } from "../dom.js";
import { audible } from "../listen.js";
import { withEnglish } from "./feedback.js";
import { HEIGHT, WIDTH } from "./geometry.js";

/** @param {import("../views.js").Lesson} lesson */
export function contrast({ contrast: pair, rule }) {
  const figures = pair.map(({ text, image_url }, index) =>
    el(
      "figure",
      {},
      el("img", { src: image_url, alt: "", width: WIDTH, height: HEIGHT }),
      el("figcaption", {}, audible("words", text, english("p", {}, stressed(text, pair[1 - index].text)))),
    ),
  );
  return [el("div", { class: "contrast" }, figures), el("p", { class: "balloon rule" }, withEnglish(rule))];
}

/** @param {string} text */
const pieces = (text) => text.split(/([\p{L}\p{N}'’]+)/u);

/** @param {string} text */
const wordsOf = (text) => pieces(text.toLowerCase()).filter((_, index) => index % 2);

/**
 * The sentence, with the words that the other lacks, or has elsewhere, in bold.
 * @param {string} text
 * @param {string} other
 */
function stressed(text, other) {
  const shared = inCommon(wordsOf(text), wordsOf(other));
  return pieces(text).map((piece, index) =>
    index % 2 && !shared.includes((index - 1) / 2) ? el("strong", {}, piece) : piece,
  );
}

/**
 * The places in `words` of their longest common subsequence with `others`.
 * @param {string[]} words
 * @param {string[]} others
 */
function inCommon(words, others) {
  /** @type {number[][]} The best so far against each beginning of `others`. */
  let best = Array.from({ length: others.length + 1 }, () => []);
  words.forEach((word, place) => {
    const row = [best[0]];
    others.forEach((other, column) => {
      const [above, before] = [best[column + 1], row[column]];
      row.push(word === other ? [...best[column], place] : above.length > before.length ? above : before);
    });
    best = row;
  });
  return best[others.length];
}
