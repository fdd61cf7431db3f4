// The comics on offer: quests by level, picture stories and one's own, and how strictly they are marked.

/** @import {PlayedGame, Point, Progress, Pupil, Quest, QuestList} from "../views.js" */

import { byId, el, fill } from "../dom.js";
import { t } from "../i18n.js";
import { LEVELS } from "../levels.js";
import { recall, remember } from "../memory.js";
import { questCard } from "./quest-cards.js";

/**
 * @typedef {object} Stock
 * @property {Pupil | null} me
 * @property {QuestList} list
 * @property {Quest[]} teachers Those that the pupil's own teachers wrote.
 * @property {Point[]} points
 * @property {PlayedGame[]} comics
 * @property {Progress} progress
 */

/**
 * Returns the quests, the easiest first.
 * @param {Stock} stock
 */
export function showShelves(stock) {
  offerLevels(() => fillShelves(stock));
  return fillShelves(stock);
}

/** @param {Stock} stock */
function fillShelves({ me, list, teachers, points, comics, progress }) {
  const school = me?.school_class;
  const chosen = school ? (me.level ?? school.level) : recall("level");
  /** @param {Quest} quest */
  const isOffered = ({ id }) =>
    !school || (school.comics && (school.quests.length === 0 || school.quests.includes(id)));
  /** @param {Quest} quest */
  const card = (quest) =>
    questCard(quest, {
      level: chosen ?? (quest === list.own_comic ? list.default_level : quest.level),
      points,
      last: comics.find((game) => game.quest === quest.id),
      best: progress.best[quest.id],
    });
  /** @type {(name: unknown[], quests: Quest[]) => Element[]} */
  const shelf = (name, quests) => [
    el("h3", { class: "shelf-name" }, name),
    el("ul", { class: "shelf plain" }, quests.map(card)),
  ];

  const levels = byLevel(list.quests.filter(isOffered), points);
  const own = progress.level ?? "";
  const ownLevelFirst = [
    ...levels.filter(([level]) => level >= own),
    ...levels.filter(([level]) => level < own).reverse(),
  ];
  fillSection("teachers-quests", teachers.map(card));
  fillSection(
    "quests",
    ownLevelFirst.flatMap(([level, quests]) =>
      shelf([el("span", { class: "tag" }, level), t(`shelf.${level}`)], quests),
    ),
  );
  fillSection("stories", list.stories.filter(isOffered).map(card));
  fill(byId("own-comic"), isOffered(list.own_comic) && card(list.own_comic));
  byId("strictness").textContent = chosen ?? t("auto");
  byId("level-rule").textContent = t(`level.${chosen ?? "auto"}`);
  return levels.flatMap(([, quests]) => quests);
}

/**
 * A section shows only while one of its lists has something in it.
 * @type {(id: string, items: Element[]) => void}
 */
export function fillSection(id, items) {
  const list = fill(byId(id), items);
  list.hidden = items.length === 0;
  const section = list.closest("section");
  section?.toggleAttribute("hidden", !section.querySelector("li"));
}

/**
 * No quest is played below A2, so those for beginners are known by their points.
 * @type {(quests: Quest[], points: Point[]) => [string, Quest[]][]}
 */
function byLevel(quests, points) {
  const basics = points.filter(({ level }) => level === "A1").map(({ id }) => id);
  /** @param {Quest} quest */
  const levelOf = ({ level, points }) =>
    level === "A2" && points.length > 0 && points.every((id) => basics.includes(id)) ? "A1" : level;
  return [...new Set(quests.map(levelOf))]
    .sort()
    .map((level) => [level, quests.filter((quest) => levelOf(quest) === level)]);
}

/** @param {() => void} onChange */
function offerLevels(onChange) {
  const choices = [null, ...LEVELS].map((level) => {
    const onchange = () => {
      remember("level", level);
      onChange();
    };
    const input = el("input", { type: "radio", name: "level", checked: level === recall("level"), onchange });
    return el("label", {}, input, el("span", {}, level ?? t("auto")));
  });
  fill(byId("levels"), choices);
}
