// The player's sentence with a hint for each mistake, or with its correction once that is due.

import { el, english } from "../dom.js";
import { t } from "../i18n.js";
import { markedSentence } from "../marks.js";

const QUOTED_ENGLISH = /([“"«„]\s?[ -~’]+?\s?[”"»“])/;

export function feedback(game, panel, onReveal) {
  const turn = game.turn(panel);
  if (turn.mistakes.length === 0) {
    const wasRepaired = game.attempts(panel).at(-2)?.mistakes.length > 0;
    const praise = el("p", { class: "praise" }, t(wasRepaired ? "repaired" : "clean"));
    return [markedSentence(turn.text, []), praise];
  }
  const corrections = game.showsCorrection(panel);
  const note = (mistake) =>
    el(
      "li",
      {},
      el("b", {}, t(`type.${mistake.type}`)),
      " ",
      el("span", {}, withEnglish(corrections ? mistake.explanation : t(`hint.${mistake.type}`))),
    );
  return [
    markedSentence(turn.text, turn.mistakes, { corrections, numbered: true }),
    el("ol", { class: "hints plain" }, turn.mistakes.map(note)),
    el(
      "div",
      { class: "row spread" },
      !corrections && el("button", { class: "link", type: "button", onclick: onReveal }, t("show_correction")),
    ),
  ];
}

/** Quoted English keeps its direction among Arabic, and its language when the browser translates. */
export const withEnglish = (text) =>
  text.split(QUOTED_ENGLISH).map((piece, index) => (index % 2 ? english("span", {}, piece) : piece));
