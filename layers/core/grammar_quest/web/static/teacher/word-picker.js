// A sentence whose words can be chosen, by pointer or by keyboard.

import { el, english } from "../dom.js";
import { t } from "../i18n.js";

const WORD_OR_SIGN = /[\p{L}\p{M}\p{N}]+(?:['’-][\p{L}\p{M}\p{N}]+)*|\S/gu;
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

/**
 * A word that is pressed stretches the choice to it, or ends the choice if it was in it.
 * @param {string} text
 * @param {(span: import("../views.js").Span | null) => void} onChoice
 */
export function wordPicker(text, onChoice) {
  const words = Array.from(text.matchAll(WORD_OR_SIGN), ({ 0: word, index }) => {
    // The server counts code points.
    const start = Array.from(text.slice(0, index)).length;
    return { word, start, end: start + Array.from(word).length };
  });
  /** @type {number[]} The first and the last, or nothing. */
  let ends = [];

  /** @param {number} place */
  const isChosen = (place) => ends[0] <= place && place <= ends[1];
  /** @param {number[]} chosen */
  function choose(chosen) {
    ends = chosen;
    for (const [place, each] of buttons.entries()) each.setAttribute("aria-pressed", String(isChosen(place)));
    onChoice(ends.length ? { start: words[ends[0]].start, end: words[ends[1]].end } : null);
  }
  const buttons = words.map(({ word }, place) =>
    el(
      "button",
      {
        type: "button",
        class: "word",
        "aria-pressed": "false",
        // One stop for Tab, however long the text. The arrows move within it.
        tabindex: place === 0 ? 0 : -1,
        onclick: () => choose(isChosen(place) ? [] : [Math.min(place, ...ends), Math.max(place, ...ends)]),
        onkeydown: (/** @type {KeyboardEvent} */ { key }) => buttons[place + STEPS[key]]?.focus(),
        onfocus: () => {
          for (const [other, each] of buttons.entries()) each.tabIndex = other === place ? 0 : -1;
        },
      },
      word,
    ),
  );
  const content = english(
    "div",
    { class: "word-picker", role: "toolbar", "aria-label": t("choose_words") },
    buttons,
  );
  /** The focus comes back to the words, since what it was on goes with the choice. */
  function clear() {
    buttons[ends[1]]?.focus();
    choose([]);
  }
  return { content, clear };
}
