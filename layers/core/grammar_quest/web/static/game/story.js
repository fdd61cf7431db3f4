// A picture story: its three pictures, its words as they add up, and its report.

/** @import {Story} from "../views.js" */
/** @import {Game} from "./game.js" */

import { el, english } from "../dom.js";
import { t } from "../i18n.js";
import { wordList } from "./feedback.js";
import { HEIGHT, WIDTH } from "./geometry.js";

const LINKERS = ["and", "but", "so", "because", "then"];

/** @param {string} text */
const countWords = (text) => text.split(/\s+/).filter((piece) => /[\p{L}\p{N}]/u.test(piece)).length;

/**
 * Those that have been reached can be gone back to.
 * @param {Game} game
 * @param {Story} story
 * @param {number} here
 * @param {(panel: number) => void} onChoose
 */
export function storyPictures(game, story, here, onChoose) {
  return story.pictures.map((src, index) => {
    const number = index + 1;
    const button = {
      type: "button",
      disabled: number > game.view.panel,
      "aria-current": number === here && "step",
      "aria-label": t("picture_n", { n: number }),
      onclick: () => onChoose(number),
    };
    const picture = el("img", { src, alt: "", width: WIDTH, height: HEIGHT });
    return el("li", {}, el("button", button, picture, el("b", {}, number)));
  });
}

/** @type {(game: Game, here: number) => Element | false} */
export function storySoFar(game, here) {
  const parts = game.panelNumbers.filter((number) => number < here).map((number) => game.turn(number)?.text);
  return parts.length > 0 && english("span", {}, parts.join(" "));
}

/**
 * The whole story's words, with what is being typed in the place of its part.
 * @param {Story} story
 * @param {string} sent
 * @param {string} typed
 */
export function wordCount({ words, least_words }, sent, typed) {
  const count = words - countWords(sent) + countWords(typed);
  const isEnough = count >= least_words;
  return [
    el("progress", { max: least_words, value: count, class: isEnough && "enough", "aria-hidden": "true" }),
    t(isEnough ? "words_enough" : "words_of", { n: count, total: least_words }),
  ];
}

/** @param {Story} story */
export function storyReport({ told, words, linking_words, mistakes }) {
  /** @type {(value: unknown, phrase: string) => Element} */
  const figure = (value, phrase) => el("li", {}, el("b", { dir: "ltr" }, value), t(phrase));
  const untold = told.flatMap((isTold, index) => (isTold ? [] : el("p", {}, t("untold", { n: index + 1 }))));
  const linking = linking_words.length > 0 ? wordList("linking_words", linking_words) : t("no_linking");
  return [
    el("h2", {}, t("story_report")),
    el(
      "ul",
      { class: "figures plain" },
      figure(`${told.filter(Boolean).length}/${told.length}`, "pictures_told"),
      figure(words, "words"),
      figure(mistakes, "mistakes"),
    ),
    untold,
    el("p", { class: "words" }, linking),
    linking_words.length < 2 &&
      el(
        "p",
        { class: "words" },
        wordList(
          "try_linking",
          LINKERS.filter((word) => !linking_words.includes(word)),
        ),
      ),
  ];
}
