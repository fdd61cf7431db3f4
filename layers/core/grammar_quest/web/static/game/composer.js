// The box that the player writes in, with its task and its buttons.

/** @import {PlayState} from "./play-screen.js" */

import { byId, el, english, fill } from "../dom.js";
import { t } from "../i18n.js";
import { ignoreSecondTaps } from "../second-tap.js";
import { wordList } from "./feedback.js";
import { isFlawless, needsRepair } from "./judgement.js";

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

ignoreSecondTaps("#send, #next");
fill(byId("example-list"), EXAMPLES.map(example));

/**
 * After a flawless sentence the box makes way for the next panel, until the player wants to rewrite.
 * @param {PlayState} state
 */
export function showComposer({ game, shown, subject, isRewriting }) {
  const turn = game.turn(subject.panel);
  const isBroken = turn && needsRepair(turn, subject);
  const isSettled = Boolean(turn && isFlawless(turn, subject) && box.value === turn.text && !isRewriting);
  const mayGoOn = subject.panel === shown.panel && !game.isCollapsed;
  const isLast = game.view.panel === game.view.panels;

  const task = isBroken ? "repair" : game.isOwnComic ? "free" : subject.tense;
  byId("task").textContent = t(`task.${task}`);
  const names = subject.entities.filter(({ id }) => subject.must_name.includes(id)).map(({ name }) => name);
  fill(byId("must-name"), names.length > 0 && wordList("must_name", names));
  byId("writing").hidden = byId("send").hidden = isSettled;
  byId("examples").hidden = !game.isOwnComic || Boolean(game.turn(1));

  byId("send").textContent = t(isBroken ? "fix_it" : "draw_it");
  byId("rewrite").hidden = !isSettled;
  byId("next").hidden = !(mayGoOn && turn);
  byId("next").textContent = t(game.isFinished ? "my_comic" : isLast ? "finish" : "next");
  byId("next").classList.toggle("go", isSettled);
  byId("finish").hidden = !(
    mayGoOn &&
    game.isOwnComic &&
    game.turn(1) &&
    !game.isFinished &&
    !(isLast && turn)
  );
}

/** @param {boolean} isBusy */
export function showBusy(isBusy) {
  box.readOnly = isBusy;
  byId("play").classList.toggle("busy", isBusy);
  for (const id of ["send", "next", "finish"]) byId(id).setAttribute("aria-disabled", String(isBusy));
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
