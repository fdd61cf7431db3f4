// A sentence with its mistakes marked. A mistake needs `start`, `end` and `correction`.

import { el, english } from "./dom.js";

/**
 * With `corrections`, each mistake is struck out and followed by its fix. `numbered` counts them from 1.
 * `only` marks the mistakes of one type, and quietly puts the others right.
 */
export function markedSentence(text, mistakes, { corrections = false, numbered = false, only } = {}) {
  // Spans count code points, while a string's own indexes count an emoji twice.
  const characters = Array.from(text);
  const slice = (start, end) => characters.slice(start, end).join("");
  const pieces = [];
  let position = 0;
  [...mistakes]
    .sort((one, other) => one.start - other.start)
    .forEach(({ start, end, correction, type }, index) => {
      const words = slice(start, end);
      const content = corrections ? [el("del", {}, words), el("ins", {}, correction)] : words;
      const mark = el("mark", { "data-number": numbered && index + 1 }, content);
      pieces.push(slice(position, start), only && type !== only ? correction : mark);
      position = end;
    });
  return english("p", { class: "sentence" }, pieces, slice(position));
}
