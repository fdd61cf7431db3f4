// Draws everything around the picture from the state of play.

/** @import {Panel} from "../views.js" */
/** @import {FeedbackActions} from "./feedback.js" */
/** @import {Game} from "./game.js" */

import { byId, el, english, fill } from "../dom.js";
import { t } from "../i18n.js";
import { audible } from "../listen.js";
import { showComposer } from "./composer.js";
import { feedback, translatedPrompt, withEnglish } from "./feedback.js";
import { HEIGHT, WIDTH } from "./geometry.js";
import { mendButton } from "./inspector.js";
import { isFlawless, missesStory } from "./judgement.js";
import { storyPictures } from "./story.js";

/**
 * @typedef {object} PlayState
 * @property {Game} game
 * @property {Panel} shown The panel in the picture.
 * @property {Panel} subject The one that the box describes: the same, or an earlier one being mended.
 * @property {boolean} isRewriting
 */
/**
 * @typedef {object} Moves
 * @property {(panel: number) => void} mend
 * @property {() => void} stopMending
 * @property {(point: string) => void} showRule
 */
/** @typedef {FeedbackActions & Moves} PlayActions */

/**
 * @param {PlayState} state
 * @param {PlayActions} actions
 */
export function showPlay(state, actions) {
  const { game, shown, subject } = state;
  const isMending = subject.panel !== shown.panel;
  const turn = game.turn(subject.panel);
  const { story, kind } = game.view;

  byId("play").dataset.kind = kind;
  byId("play").classList.toggle("drill", game.isDrill);
  showTarget(game.isDrill && Boolean(turn), shown);
  /** @param {number} number */
  const choose = (number) => (number === shown.panel ? actions.stopMending() : actions.mend(number));
  fill(byId("story-pictures"), story && storyPictures(game, story, subject.panel, choose));
  showProgress(game, shown.panel);
  fill(byId("prompt"), prompt(shown, "h2"));
  fill(byId("narration"), withEnglish(shown.narration));
  byId("picture").classList.toggle("collapsed", shown.scene_state === "collapsed");
  byId("collapse").hidden = byId("restart").hidden = !game.isCollapsed || isMending;

  const mendable = isMending || game.isDrill ? [] : toMend(game, shown);
  fill(
    byId("to-mend"),
    mendable.map((number) => mendButton(number, actions.mend)),
  );
  fill(byId("mending"), isMending && mendingCard(game, subject, actions));
  byId("mending").hidden = !isMending;

  fill(byId("feedback"), turn && feedback(game, turn, subject, actions));
  byId("feedback").hidden = !turn;
  byId("feedback").classList.toggle("good", Boolean(turn && isFlawless(turn, subject)));

  showComposer(state, actions);
}

/**
 * Shows the picture and as much as fits below it. The box to write in is worth the top of the picture,
 * or all of it when the feedback has a copy.
 */
export function scrollToOutcome() {
  /** @param {...string} ids */
  const bring = (...ids) => {
    for (const id of ids) byId(id).scrollIntoView({ block: "nearest" });
  };
  bring("composer", "picture");
  const overhang = byId("composer").getBoundingClientRect().bottom - innerHeight;
  const hasCopy = byId("feedback").querySelector(".comparison");
  if (hasCopy || overhang < byId("picture").offsetHeight / 4) bring("composer", "feedback");
}

/**
 * In practice, the picture to describe stays in view beside the one that the learner's words made.
 * @param {boolean} isShown
 * @param {Panel} panel
 */
function showTarget(isShown, panel) {
  byId("pictures").classList.toggle("paired", isShown);
  if (!isShown) byId("target").setAttribute("aria-pressed", "false");
  fill(
    byId("target"),
    isShown && el("img", { src: panel.canonical_url, alt: "", width: WIDTH, height: HEIGHT }),
  );
}

byId("target").addEventListener("click", () => {
  byId("target").setAttribute("aria-pressed", String(byId("target").getAttribute("aria-pressed") !== "true"));
});

/**
 * The earlier panels whose sentences have done damage.
 * @type {(game: Game, shown: Panel) => number[]}
 */
const toMend = (game, shown) =>
  game.panelNumbers
    .filter((number) => number < shown.panel)
    .filter(
      (number) => game.hasMistakes(number) || shown.entities.some((each) => each.left_out_in === number),
    );

/**
 * @param {Game} game
 * @param {number} here
 */
function showProgress(game, here) {
  const pips = game.panelNumbers.map((number) => {
    return el("i", { class: `${pip(game, number)} ${number === here ? "here" : ""}` });
  });
  fill(byId("progress"), pips);
  byId("progress").setAttribute("aria-label", t("panel_of", { n: here, total: game.view.panels }));
}

/**
 * Placement gives nothing away until its end.
 * @type {(game: Game, number: number) => string}
 */
function pip(game, number) {
  const turn = game.turn(number);
  if (!turn || game.isPlacement) return number < game.view.panel ? "passed" : "";
  return turn.mistakes.length > 0 ? "marred" : missesStory(turn) ? "astray" : "starred";
}

/** @type {(panel: Panel, tag: "h2" | "p") => Element} */
function prompt(panel, tag) {
  const words = el("div", {}, english(tag, {}, panel.prompt), translatedPrompt(panel));
  return audible("prompt", panel.prompt, words);
}

/** @type {(game: Game, earlier: Panel, actions: PlayActions) => unknown[]} */
const mendingCard = (game, earlier, actions) => [
  el("img", {
    src: game.isOwnComic ? earlier.image_url : earlier.canonical_url,
    alt: "",
    width: WIDTH,
    height: HEIGHT,
  }),
  el("div", {}, el("h2", {}, t("mend", { n: earlier.panel })), prompt(earlier, "p")),
  el("button", { class: "button small", type: "button", onclick: actions.stopMending }, t("not_now")),
];
