// A card for each quest: start it, go on with it, or open a comic that it gave.

/** @import {Quest} from "../views.js" */

import { el } from "../dom.js";
import { explain, t } from "../i18n.js";
import { addressOf, OWN_COMIC } from "./game.js";

const OWN_COVER = "static/game/own-comic.svg";

/** @typedef {{id: string, quest?: string, level?: string, isFinished?: boolean}} PlayedGame */

/**
 * @param {Quest[]} quests
 * @param {PlayedGame[]} games The player's, oldest first.
 * @param {object} page
 * @param {(quest: Quest) => string} page.levelOf The level that a new game would have.
 * @param {(quest: Quest) => Promise<string>} page.start Resolves to the new game's address.
 * @param {HTMLElement} page.problem Where to say that it could not be started.
 */
export function questCards(quests, games, { levelOf, start, problem }) {
  // It stays set after a start, since the cards can still be tapped while the game loads.
  let isStarting = false;

  /** @param {Quest} quest */
  async function startOnce(quest) {
    if (isStarting) return;
    isStarting = true;
    try {
      location.assign(await start(quest));
    } catch (error) {
      isStarting = false;
      problem.textContent = explain(error);
      problem.scrollIntoView({ block: "center" });
    }
  }

  return quests.map((quest) => {
    const played = games.filter((game) => game.quest === quest.id);
    return card(quest, levelOf(quest), played, () => startOnce(quest));
  });
}

export const agreesToStartAgain = () => confirm(t("start_again_warning"));

/**
 * @param {Quest} quest
 * @param {string} level
 * @param {PlayedGame[]} games
 * @param {() => void} onStart
 */
function card(quest, level, games, onStart) {
  const isOwn = quest.id === OWN_COMIC;
  const title = `title-${quest.id}`;
  const facts = isOwn
    ? [level, t("tense.any"), t("panels_up_to", { n: quest.panels })]
    : [level, t(`tense.${quest.tense}`), t("panels", { n: quest.panels })];
  const comics = games.filter((game) => game.isFinished);

  /** @type {(style: string, phrase: string, onclick: () => void) => Element} */
  const button = (style, phrase, onclick) =>
    el("button", { class: `button ${style}`, type: "button", "aria-describedby": title, onclick }, t(phrase));
  /** @type {(style: string, label: string, game: PlayedGame) => Element} */
  const link = (style, label, game) =>
    el("a", { class: `button ${style}`, href: addressOf(game.id), "aria-describedby": title }, label);

  function actions() {
    const last = games.at(-1);
    if (!last || last.isFinished) return button("primary whole", last ? "play_again" : "play", onStart);
    const otherLevel = last.level && last.level !== level ? ` (${last.level})` : "";
    return [
      link("go whole", t("continue") + otherLevel, last),
      button("", "start_again", () => agreesToStartAgain() && onStart()),
    ];
  }

  return el(
    "li",
    { class: "card quest" },
    el("img", {
      src: isOwn ? OWN_COVER : quest.cover_url,
      alt: "",
      width: 960,
      height: 720,
      loading: "lazy",
    }),
    el("h3", { id: title, dir: "auto" }, quest.title),
    el("p", { dir: "auto" }, quest.summary),
    el(
      "p",
      { class: "row" },
      facts.map((fact) => el("span", { class: "tag" }, fact)),
    ),
    el("div", { class: "row actions" }, actions()),
    comics.length > 0 &&
      el(
        "p",
        { class: "row comics" },
        comics.map((game, index) =>
          link("small", t("my_comic") + (comics.length > 1 ? ` ${index + 1}` : ""), game),
        ),
      ),
  );
}
