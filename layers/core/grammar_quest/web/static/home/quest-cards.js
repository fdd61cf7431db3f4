// A card for a quest, a picture story or one's own comic: start it, or go on with it.

/** @import {PlayedGame, Point, Quest} from "../views.js" */

import { el } from "../dom.js";
import { OWN_COMIC } from "../game/course.js";
import { addressOf } from "../game/game.js";
import { agreesToStartAgain, begin } from "../game/starting.js";
import { t } from "../i18n.js";
import { cover } from "./covers.js";

export const OWN_COVER = "static/home/own-comic.svg";
const MOST_POINTS = 2;

/**
 * @param {Quest} quest
 * @param {object} player
 * @param {string} player.level The level that a new game would have.
 * @param {Point[]} player.points The course's.
 * @param {PlayedGame} [player.last] Their newest game of it.
 * @param {number} [player.best]
 */
export function questCard(quest, { level, points, last, best }) {
  const title = `title-${quest.id}`;
  const taught = quest.points
    .slice(0, MOST_POINTS)
    .map((id) => points.find((point) => point.id === id)?.title);
  const start = () => begin({ quest: quest.id, level });

  /** @type {(style: string, phrase: string, onclick: () => void) => Element} */
  const button = (style, phrase, onclick) =>
    el("button", { class: style, type: "button", "aria-describedby": title, onclick }, t(phrase));

  function actions() {
    if (!last || last.finished) return button("button primary whole", last ? "play_again" : "play", start);
    const onward = { class: "button go whole", href: addressOf(last.game_id), "aria-describedby": title };
    return [
      el("a", onward, t("continue")),
      button("link", "start_again", () => agreesToStartAgain() && start()),
    ];
  }

  return el(
    "li",
    { class: "card quest" },
    cover(quest.id === OWN_COMIC ? OWN_COVER : quest.thumbnail_url),
    el("h3", { id: title, dir: "auto" }, quest.title),
    el("p", { class: "summary", dir: "auto" }, quest.summary),
    el("p", { class: "facts" }, taught.join(" · "), el("span", {}, t("strictness"), " ", level)),
    best !== undefined && el("p", { class: "tag best" }, t("best", { n: best })),
    el("div", { class: "row actions" }, actions()),
  );
}
