// The box that the player writes in, with its task and its buttons.

/** @import {Point} from "../views.js" */
/** @import {PlayActions, PlayState} from "./play-screen.js" */

import { byId, el, english, fill } from "../dom.js";
import { t } from "../i18n.js";
import { audible } from "../listen.js";
import { ignoreSecondTaps } from "../second-tap.js";
import { wordList } from "./feedback.js";
import { isFlawless, needsRepair } from "./judgement.js";
import { storySoFar, wordCount } from "./story.js";

const EXAMPLES = [
  "A purple elephant is dancing on the moon.",
  "A tiny dragon is sleeping on a huge cake.",
  "A pirate is riding a pink horse on the beach.",
];

export const box = /** @type {HTMLTextAreaElement} */ (byId("sentence"));

box.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  byId("send").click();
});

ignoreSecondTaps("#send, #next, #skip");
fill(byId("example-list"), EXAMPLES.map(example));

/**
 * After a flawless sentence the box makes way for the next panel, until the player wants to rewrite.
 * @param {PlayState} state
 * @param {PlayActions} actions
 */
export function showComposer(state, actions) {
  const { game, shown, subject, isRewriting } = state;
  const turn = game.turn(subject.panel);
  const isBroken = Boolean(turn && needsRepair(turn, subject));
  const mayGoOn = subject.panel === shown.panel && !game.isCollapsed;
  const isLast = game.view.panel === game.view.panels;
  const wantsMore = Boolean(game.view.story) && (!mayGoOn || (isLast && game.isTooShort));
  const isSettled = Boolean(
    turn && isFlawless(turn, subject) && box.value === turn.text && !isRewriting && !wantsMore,
  );

  showTask(state, isBroken, actions);
  byId("writing").hidden = byId("send").hidden = isSettled;
  byId("examples").hidden = !game.isOwnComic || Boolean(game.turn(1));

  byId("send").textContent = t(game.isPlacement ? "answer" : isBroken ? "fix_it" : "draw_it");
  byId("skip").hidden = !game.isDrill || Boolean(turn);
  byId("rewrite").hidden = !isSettled;
  byId("next").hidden = !(mayGoOn && turn);
  byId("next").textContent = t(onward(state, isLast));
  byId("next").classList.toggle("go", isSettled);
  byId("finish").hidden = !(
    mayGoOn &&
    game.isOwnComic &&
    game.turn(1) &&
    !game.isFinished &&
    !(isLast && turn)
  );
}

/** @type {(state: PlayState, isLast: boolean) => string} */
function onward({ game }, isLast) {
  if (game.isFinished) return "my_comic";
  return isLast ? "finish" : game.view.kind === "quest" ? "next" : "next_picture";
}

/**
 * All that the writer should know before they write.
 * @param {PlayState} state
 * @param {boolean} isBroken
 * @param {PlayActions} actions
 */
function showTask(state, isBroken, actions) {
  const { game, subject } = state;
  const task = game.isOwnComic ? "free" : game.isDrill ? "sentence" : subject.tense;
  byId("task").textContent = t(`task.${isBroken ? "repair" : task}`);

  /** @param {Point} point */
  const tag = ({ id, title }) =>
    game.isPlacement
      ? el("b", { class: "point" }, title)
      : el(
          "button",
          { class: "point", type: "button", title: t("see_rule"), onclick: () => actions.showRule(id) },
          title,
        );
  fill(byId("points"), subject.points.length > 0 && [t("use"), " ", subject.points.map(tag)]);

  const { cues } = subject;
  const tags = english(
    "span",
    {},
    cues.map((cue) => [el("span", { class: "tag" }, cue), " "]),
  );
  fill(byId("cues"), cues.length > 0 && audible("words", cues.join(", "), el("p", {}, t("cues"), " ", tags)));
  const names = subject.entities.filter(({ id }) => subject.must_name.includes(id)).map(({ name }) => name);
  fill(byId("must-name"), names.length > 0 && wordList("must_name", names));
  fill(byId("so-far"), game.view.story && storySoFar(game, subject.panel));
  showWordCount(state);
}

/** @param {Pick<PlayState, "game" | "subject">} state */
export function showWordCount({ game, subject }) {
  const { story } = game.view;
  fill(byId("word-count"), story && wordCount(story, game.turn(subject.panel)?.text ?? "", box.value));
}

/** @param {boolean} isBusy */
export function showBusy(isBusy) {
  box.readOnly = isBusy;
  byId("play").classList.toggle("busy", isBusy);
  for (const id of ["send", "next", "skip", "finish"]) byId(id).setAttribute("aria-disabled", String(isBusy));
}

/** @param {string} text */
function example(text) {
  const onclick = () => {
    box.value = text;
    box.dispatchEvent(new Event("input"));
    byId("send").focus();
  };
  return el("li", {}, english("button", { type: "button", onclick }, text));
}
