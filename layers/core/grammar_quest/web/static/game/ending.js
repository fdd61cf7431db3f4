// The finished comic, to mend, keep as a picture or print, and what to practise next.

/** @import {Mistake, Panel, Turn} from "../views.js" */
/** @import {Game} from "./game.js" */

import { byId, el, fill, saveFile, showScreen } from "../dom.js";
import { explain, t } from "../i18n.js";
import { audibleSentence, listenButton } from "../listen.js";
import { hasFix, markedSentence, noFixNote } from "../marks.js";
import { describePicture } from "./damage.js";
import { withEnglish } from "./feedback.js";
import { addressOf } from "./game.js";
import { HEIGHT, WIDTH } from "./geometry.js";
import { isFlawless, missesStory, starsOf } from "./judgement.js";
import { scoreBurst } from "./stars.js";
import { storyReport } from "./story.js";

const STARS_IN_A_ROW = 9;

/** @param {Game} game */
export async function showEnding(game) {
  const { ending, practise, score, story } = game.view;
  const turns = game.panelNumbers.flatMap((number) => game.turn(number) ?? []);
  const panels = await Promise.all(turns.map((turn) => game.drawnPanel(turn.panel)));
  const stars = turns.flatMap((turn, index) => starsOf(turn, panels[index]));
  const won = stars.filter((star) => star.isWon).length;

  document.title = `${game.title} · Grammar Quest`;
  byId("comic-title").textContent = game.title;
  byId("last-word").textContent = byId("printed-last-word").textContent = ending;
  if (ending && document.documentElement.lang === "en")
    byId("last-word").append(listenButton("story", ending));
  fill(byId("medal"), score !== null && scoreBurst(score));
  fill(byId("report"), story && storyReport(story));
  byId("report").hidden = !story;
  byId("score").textContent = t("score", { n: won, total: stars.length });
  const rows = Math.ceil(stars.length / STARS_IN_A_ROW);
  byId("stars").style.setProperty("--columns", String(Math.ceil(stars.length / rows)));
  fill(
    byId("stars"),
    stars.map((_, index) => el("i", { class: index < won && "won" })),
  );
  fill(
    byId("strip"),
    turns.map((turn, index) => frame(game, turn, panels[index])),
  );
  const noMistakes = el("li", {}, t(turns.some(missesStory) ? "look_closer" : "flawless"));
  fill(byId("practise"), practise.length > 0 ? practise.map((type) => advice(game, type)) : noMistakes);
  byId("ending-problem").textContent = "";
  byId("save").onclick = () => savePicture(game);
  byId("print").onclick = () => print();
  if (byId("ending").hidden) showScreen("ending");
}

/**
 * @param {Game} game
 * @param {Turn} turn
 * @param {Panel} panel
 */
function frame(game, turn, panel) {
  const mend = { class: "button small", href: addressOf(game.view.id, turn.panel) };
  // Where nothing is marked, only the hint says what there is to mend.
  const lack = turn.mistakes.length === 0 && turn.meaning.untrue.length === 0 && turn.meaning.hint;
  return el(
    "li",
    {},
    el("img", {
      src: panel.image_url,
      alt: describePicture(panel),
      width: WIDTH,
      height: HEIGHT,
      translate: "no",
    }),
    audibleSentence(
      turn,
      markedSentence(turn.text, turn.mistakes, { corrections: true, untrue: turn.meaning.untrue }),
    ),
    noFixNote(turn.mistakes),
    el("div", { class: "notes no-print" }, game.teachersNotes(turn.panel)),
    lack && el("p", { class: "quiet lack no-print" }, withEnglish(lack)),
    !isFlawless(turn, panel) && el("a", mend, t("mend", { n: turn.panel })),
  );
}

/**
 * A type's hint, with the player's own latest example of it, put right if any can be.
 * @param {Game} game
 * @param {string} type
 */
function advice(game, type) {
  /** @param {Mistake} mistake */
  const isOfType = (mistake) => mistake.type === type;
  const made = game.view.turns.filter((turn) => turn.mistakes.some(isOfType));
  const example = made.findLast((turn) => turn.mistakes.every(hasFix)) ?? made.at(-1);
  return el(
    "li",
    {},
    el("h3", {}, t(`type.${type}`)),
    el("p", {}, withEnglish(t(`hint.${type}`))),
    example &&
      audibleSentence(
        example,
        markedSentence(example.text, example.mistakes, { corrections: true, only: type }),
      ),
    example && noFixNote(example.mistakes),
  );
}

/** @param {Game} game */
async function savePicture(game) {
  try {
    const [, type, base64] = (await game.comic()).image.split(/^data:|;base64,/);
    const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    saveFile(`${game.view.quest.replace(".", "-")}.${type.split("/")[1]}`, new Blob([bytes], { type }));
  } catch (error) {
    byId("ending-problem").textContent = explain(error);
  }
}
