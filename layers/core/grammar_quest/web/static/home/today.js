// The next step: Today, and beside it a story to play and one's level to find.

/** @import {Point, Progress, Quest} from "../views.js" */

import { el } from "../dom.js";
import { addressOfLesson, PLACEMENT, TODAY } from "../game/course.js";
import { startButton } from "../game/starting.js";
import { listed, t } from "../i18n.js";
import { recall } from "../memory.js";
import { cover } from "./covers.js";

/** @type {(progress: Progress, points: Point[]) => unknown[]} */
export function todayCard({ today, games }, points) {
  /** @param {string} id */
  const title = (id) => points.find((point) => point.id === id)?.title ?? id;
  /** @type {(kind: string, words: string) => Element} */
  const line = (kind, words) =>
    el("p", { class: "plan" }, el("span", { class: `tag ${kind}` }, t(`today.${kind}`)), el("b", {}, words));
  const heading = el(
    "div",
    { class: "row spread" },
    el("h2", { class: "shout" }, t("today")),
    el("span", { class: `tag ${today.done ? "good" : ""}` }, t(today.done ? "today.done" : "today.minutes")),
  );
  if (today.done) {
    const more = today.new
      ? el(
          "a",
          { class: "button primary", href: addressOfLesson(today.new) },
          t("next_point", { title: title(today.new) }),
        )
      : startButton(TODAY, t("practise_again"), { games });
    return [heading, el("p", {}, t("today.done_about")), more];
  }
  return [
    heading,
    today.new && line("new", title(today.new)),
    today.review.length > 0 && line("review", listed(today.review.map(title))),
    !today.new && today.review.length === 0 && el("p", {}, t("today.about")),
    startButton(TODAY, t("start"), { style: "go big", games }),
  ];
}

/**
 * Beside Today: a story to go on with or to try, and placement until it is done.
 * @param {Progress} progress
 * @param {Quest[]} quests Those on offer, the easiest first.
 */
export function otherSteps({ level, games, best }, quests) {
  const underWay = quests.find(({ id }) => games.find((game) => game.quest === id)?.finished === false);
  const fresh = quests.filter(({ id }) => !(id in best));
  const quest = underWay ?? fresh.find((each) => each.level >= (level ?? "")) ?? fresh[0];
  /** @type {(picture: Element, about: string, button: Element) => Element} */
  const step = (picture, about, button) =>
    el("li", { class: "card step" }, picture, el("p", { dir: "auto" }, about), button);
  const unknown = el("span", { class: "medal", "aria-hidden": "true" }, el("b", {}, "?"));
  return [
    quest &&
      step(
        cover(quest.thumbnail_url),
        quest.title,
        startButton(quest.id, t("play_story"), {
          style: "primary whole",
          level: recall("level") ?? quest.level,
          games,
        }),
      ),
    !level &&
      step(unknown, t("placement_about"), startButton(PLACEMENT, t("placement"), { style: "whole", games })),
  ];
}
