// Every comic that the player has made: the finished ones to look at, and the others to go on with.

/** @import {PlayedGame, Progress, QuestList} from "../views.js" */

import { el } from "../dom.js";
import { OWN_COMIC } from "../game/course.js";
import { addressOf } from "../game/game.js";
import { ownGames } from "../game/saves.js";
import { t } from "../i18n.js";
import { isInClass } from "../learner.js";
import { cover } from "./covers.js";
import { OWN_COVER } from "./quest-cards.js";

/**
 * Newest first. A class doesn't see the games that only this browser knows of, so a pupil isn't led to them.
 * @type {(progress: Progress, list: QuestList) => PlayedGame[]}
 */
export function myComics({ games }, { quests, own_comic }) {
  const older = (isInClass() ? [] : ownGames().reverse()).map(({ id, quest = "", isFinished = false }) => {
    const { title = quest, cover_url } = [...quests, own_comic].find((each) => each.id === quest) ?? {};
    const image_url = cover_url && quest !== OWN_COMIC ? cover_url : OWN_COVER;
    return {
      game_id: id,
      quest,
      kind: /** @type {const} */ ("quest"),
      title,
      finished: isFinished,
      score: null,
      image_url,
    };
  });
  return [...games.filter(({ kind }) => kind === "quest" || kind === "story"), ...older];
}

/** @param {PlayedGame[]} comics */
export const comicCards = (comics) =>
  comics.map((game) =>
    el(
      "li",
      {},
      el(
        "a",
        { class: "card keepsake", href: addressOf(game.game_id) },
        cover(game.image_url),
        el("b", { dir: "auto" }, game.quest === OWN_COMIC ? t("own_title") : game.title),
        el("span", { class: `tag ${game.finished ? "good" : "unfinished"}` }, standing(game)),
      ),
    ),
  );

/** @param {PlayedGame} game */
function standing({ finished, score, panel, panels }) {
  if (finished) return score === null ? t("the_end") : t("scored", { n: score });
  return panel ? t("panel_of", { n: panel, total: panels }) : t("continue");
}
