// The player's sentence with a hint for each mistake, or with its correction once that is due.

import { el, english } from "../dom.js";
import { t } from "../i18n.js";
import { markedSentence } from "../marks.js";

const QUOTED_ENGLISH = /([“"«„]\s?[ -~’]+?\s?[”"»“])/;

export function feedback(game, panel, actions) {
  const turn = game.turn(panel);
  const dispute = game.disputes[turn.id] && t(`dispute.${game.disputes[turn.id]}`);
  if (turn.mistakes.length === 0) {
    const wasRepaired = game.attempts(panel).at(-2)?.mistakes.length > 0;
    const praise = dispute ?? t(wasRepaired ? "repaired" : "clean");
    return [markedSentence(turn.text, []), el("p", { class: "praise" }, praise)];
  }
  const corrections = game.showsCorrection(panel);
  const link = (phrase, onclick) => el("button", { class: "link", type: "button", onclick }, t(phrase));
  return [
    markedSentence(turn.text, turn.mistakes, { corrections, numbered: true }),
    el("ul", { class: "hints plain" }, notes(turn.mistakes, corrections)),
    el(
      "div",
      { class: "row spread" },
      !corrections && link("show_correction", actions.reveal),
      game.isInClass && (dispute ? el("p", { class: "quiet" }, dispute) : link("dispute", actions.dispute)),
    ),
  ];
}

/** Mistakes that call for the same words share a line. */
function notes(mistakes, corrections) {
  const advice = (mistake) => (corrections ? mistake.explanation : t(`hint.${mistake.type}`));
  return [...new Set(mistakes.map(advice))].map((words) => {
    const alike = mistakes.filter((mistake) => advice(mistake) === words);
    const numbers = alike.map((mistake) => [
      el("span", { class: "number" }, mistakes.indexOf(mistake) + 1),
      english("span", { class: "unseen" }, ` ${mistake.fragment}: `),
    ]);
    return el("li", {}, numbers, el("b", {}, t(`type.${alike[0].type}`)), " ", withEnglish(words));
  });
}

/** Quoted English keeps its direction among Arabic, and its language when the browser translates. */
export const withEnglish = (text) =>
  text.split(QUOTED_ENGLISH).map((piece, index) => (index % 2 ? english("span", {}, piece) : piece));
