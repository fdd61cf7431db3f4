// Draws everything around the picture from the state of play.

import { byId, el, english, fill } from "../dom.js";
import { t } from "../i18n.js";
import { feedback, withEnglish } from "./feedback.js";
import { mendButton } from "./picture.js";

/**
 * `panel` is in the picture, and `subject` is the one that the sentence in the box describes: the same,
 * or an earlier one that is being mended.
 */
export function layTable({ game, panel, subject, isRewriting }, actions) {
  const isMending = subject.panel !== panel.panel;
  const turn = game.turn(subject.panel);

  progress(game);
  fill(byId("prompt"), prompt(panel));
  fill(byId("narration"), withEnglish(panel.narration));
  byId("picture").classList.toggle("collapsed", game.isCollapsed);
  byId("collapse").hidden = !game.isCollapsed;

  const broken = game.panelNumbers.filter((number) => number < panel.panel && game.hasMistakes(number));
  fill(byId("to-mend"), !isMending && broken.map((number) => mendButton(number, actions.mend)));
  fill(byId("mending"), isMending && mending(subject, actions));
  byId("mending").hidden = !isMending;

  fill(byId("feedback"), turn && feedback(game, subject.panel, actions));
  byId("feedback").hidden = !turn;
  byId("feedback").classList.toggle("good", turn?.mistakes.length === 0);

  composer(game, subject, isRewriting);
  byId("next").hidden = !turn || game.isCollapsed || isMending;
}

export function showBusy(isBusy) {
  byId("sentence").readOnly = isBusy;
  byId("play").classList.toggle("busy", isBusy);
  for (const id of ["send", "next"]) byId(id).setAttribute("aria-disabled", isBusy);
}

function progress(game) {
  const state = (number) => (game.hasMistakes(number) ? "marred" : game.turn(number) ? "starred" : "");
  const pip = (number) => el("i", { class: `${state(number)} ${number === game.view.panel ? "here" : ""}` });
  fill(byId("progress"), game.panelNumbers.map(pip));
  byId("progress").setAttribute("aria-label", t("panel_of", { n: game.view.panel, total: game.view.panels }));
}

function prompt(panel) {
  const translation = panel.prompt_translation !== panel.prompt && panel.prompt_translation;
  return [english("h2", {}, panel.prompt), translation && el("p", { dir: "auto" }, translation)];
}

function mending(earlier, actions) {
  return [
    el("img", { src: earlier.canonical_url, alt: "", width: 960, height: 720 }),
    el("div", {}, el("h2", {}, t("mend", { n: earlier.panel })), english("p", {}, earlier.prompt)),
    el("button", { class: "button small", type: "button", onclick: actions.stopMending }, t("not_now")),
  ];
}

/** After a correct sentence the box makes way for the next panel, until the player wants to rewrite. */
function composer(game, subject, isRewriting) {
  const needsRepair = game.hasMistakes(subject.panel);
  const isUntouched = byId("sentence").value === game.turn(subject.panel)?.text;
  const isSettled = isUntouched && !needsRepair && !isRewriting && !game.isCollapsed;
  byId("task").textContent = t(needsRepair ? "task.repair" : `task.${subject.tense}`);
  byId("writing").hidden = byId("send").hidden = isSettled;
  byId("send").textContent = t(needsRepair ? "fix_it" : "draw_it");
  byId("rewrite").hidden = !isSettled;
  byId("next").textContent = t(game.view.panel === game.view.panels ? "finish" : "next");
  byId("next").classList.toggle("go", isSettled);
}
