// What the player is told of a sentence: its mistakes, whether it is true, and the stars that it earned.

/** @import {Mistake, Panel, Turn} from "../views.js" */
/** @import {Game} from "./game.js" */

import { el, english } from "../dom.js";
import { t } from "../i18n.js";
import { audible, audibleSentence } from "../listen.js";
import { markedSentence, noFixNote } from "../marks.js";
import { comparison } from "./comparison.js";
import { isFlawless, leftOut, missesStory, starsOf } from "./judgement.js";

const QUOTED_ENGLISH = /([“"«„]\s?[ -~’…]+?\s?[”"»“])/;

/** @typedef {{reveal: (turn: Turn) => void, dispute: (turn: Turn) => void}} FeedbackActions */

/**
 * @param {Game} game
 * @param {Turn} turn
 * @param {Panel} panel
 * @param {FeedbackActions} actions
 */
export function feedback(game, turn, panel, actions) {
  const { untrue, undrawn, hint } = turn.meaning;
  const corrections = game.showsCorrection(turn.panel);
  const notes = [
    ...mistakeNotes(turn),
    ...untrue.map(({ explanation }) => el("li", {}, badge("untrue", "≠"), withEnglish(explanation))),
  ];
  const omitted = leftOut(panel).map((entity) => entity.name);
  return [
    audibleSentence(turn, markedSentence(turn.text, turn.mistakes, { corrections, numbered: true, untrue })),
    hint && el("p", { class: "nudge" }, withEnglish(hint)),
    missesStory(turn) && !game.isDrill && comparison(panel),
    notes.length > 0 && el("ul", { class: "hints plain" }, notes),
    corrections && noFixNote(turn.mistakes),
    omitted.length > 0 && el("p", { class: "words" }, wordList("left_out", omitted)),
    undrawn.length > 0 && el("p", { class: "words quiet" }, wordList("undrawn", undrawn)),
    stars(game, turn, panel),
    pointNote(turn, panel),
    panel.example && !isFlawless(turn, panel) && modelAnswer(panel.example),
    game.teachersNotes(turn.panel),
    el("div", { class: "row spread" }, help(game, turn, actions)),
  ];
}

/**
 * Why a text was turned back. Words of self-harm are answered calmly, and not as a fault.
 * @param {Turn} turn
 */
export const objection = (turn) =>
  el("span", { class: turn.concern === "self_harm" && "comfort" }, withEnglish(turn.hint ?? ""));

/** @param {Panel} panel */
export const translatedPrompt = ({ prompt_translation }) =>
  prompt_translation && el("p", { class: "quiet", dir: "auto" }, withEnglish(prompt_translation));

/** @param {string} text */
export const modelAnswer = (text) =>
  el(
    "div",
    { class: "model" },
    el("p", { class: "quiet" }, t("model_answer")),
    audible("sentence", text, english("p", {}, text)),
  );

/**
 * Only a sentence that lacks nothing is cheered.
 * @param {Game} game
 * @param {Turn} turn
 * @param {Panel} panel
 */
function stars(game, turn, panel) {
  const wasRepaired = Boolean(game.attempts(turn.panel).at(-2)?.mistakes.length);
  const cheer = isFlawless(turn, panel) && (wasRepaired ? "repaired" : "clean");
  const items = starsOf(turn, panel).map(({ name, isWon }) => {
    const icon = el("i", { role: "img", "aria-label": t(isWon ? "star_won" : "star_missed") });
    return el("li", { class: isWon && "won" }, icon, t((name === "grammar" && cheer) || `star.${name}`));
  });
  return el("ul", { class: "earned plain" }, items);
}

/**
 * Without this, right grammar in an untrue sentence would seem to be wrong.
 * @type {(turn: Turn, panel: Panel) => Element | false}
 */
const pointNote = (turn, panel) =>
  panel.stars.includes("point") &&
  missesStory(turn) &&
  el("p", { class: "quiet point-note" }, t("point_needs_truth", { star: t("star.point") }));

/**
 * @param {Game} game
 * @param {Turn} turn
 * @param {FeedbackActions} actions
 */
function help(game, turn, actions) {
  /** @type {(phrase: string, action: (turn: Turn) => void) => Element} */
  const link = (phrase, action) =>
    el("button", { class: "link", type: "button", onclick: () => action(turn) }, t(phrase));
  return [
    turn.withheld && link("show_correction", actions.reveal),
    game.rulings?.mayDispute(turn) && link("dispute", actions.dispute),
  ];
}

/**
 * Mistakes that call for the same words share a line. A hint gives no fix away, so it is never held back.
 * The rule behind it is long, and stays folded so that the box is in view on a phone.
 * @param {Turn} turn
 */
function mistakeNotes({ mistakes, withheld }) {
  /** @param {Mistake} mistake */
  const advice = ({ type, hint_only, explanation }) =>
    withheld && !hint_only ? [t(`hint.${type}`), explanation] : [explanation, ""];
  /** @param {Mistake} mistake */
  const wording = (mistake) => advice(mistake).join(" ");
  return [...new Set(mistakes.map(wording))].map((shared) => {
    const alike = mistakes.filter((mistake) => wording(mistake) === shared);
    const [words, rule] = advice(alike[0]);
    const folded = rule && el("details", {}, el("summary", {}, t("see_rule")), withEnglish(rule));
    const numbers = alike.map((mistake) => [
      el("span", { class: "badge" }, mistakes.indexOf(mistake) + 1),
      english("span", { class: "unseen" }, ` ${mistake.fragment}: `),
    ]);
    return el(
      "li",
      {},
      numbers,
      el("b", {}, t(`type.${alike[0].type}`)),
      " ",
      withEnglish(words),
      " ",
      folded,
    );
  });
}

/** @type {(kind: string, sign: string) => Element} */
const badge = (kind, sign) => el("span", { class: `badge ${kind}`, "aria-hidden": "true" }, sign);

/**
 * A phrase, then English words as tags.
 * @type {(phrase: string, words: string[]) => unknown[]}
 */
export const wordList = (phrase, words) => [
  t(phrase),
  [...new Set(words)].map((word) => [" ", english("span", { class: "tag" }, word)]),
];

/**
 * Quoted English keeps its direction among Arabic, and its language when the browser translates.
 * @param {string} text
 */
export const withEnglish = (text) =>
  text.split(QUOTED_ENGLISH).map((piece, index) => (index % 2 ? english("span", {}, piece) : piece));
