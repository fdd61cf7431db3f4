// The first screen: what is due, Today, the course, and everything else that there is to play.

/** @import {Pupil, Quest, QuestList} from "../views.js" */

import { byId, el, fill, showScreen } from "../dom.js";
import { readInLanguage, readPoints, readProgress } from "../game/course.js";
import { t } from "../i18n.js";
import { LEVELS } from "../levels.js";
import { recall, remember } from "../memory.js";
import { assignmentCards, readAssignments } from "./assignments.js";
import { showMap } from "./map.js";
import { comicCards, myComics } from "./my-comics.js";
import { questCard } from "./quest-cards.js";
import { firstSteps, todayCard } from "./today.js";

/**
 * @param {Pupil | null} me Nobody, until the first game.
 * @param {AbortSignal} signal
 */
export async function showHome(me, signal, problem = "") {
  const school = me?.school_class;
  const [list, points, progress, assignments] = await Promise.all([
    /** @type {Promise<QuestList>} */ (readInLanguage("v1/quests")),
    readPoints(),
    readProgress(),
    school ? readAssignments() : [],
  ]);
  if (signal.aborted) return;

  /** @param {Quest} quest */
  const isOffered = ({ id }) =>
    !school || (school.comics && (school.quests.length === 0 || school.quests.includes(id)));
  const quests = list.quests.filter(isOffered);
  const comics = myComics(progress, list);
  const shelves = byLevel(quests, points);
  const isNew = progress.games.length === 0 && comics.length === 0;

  function showQuests() {
    const chosen = school ? (me.level ?? school.level) : recall("level");
    /** @param {Quest} quest */
    const card = (quest) => {
      const level = chosen ?? (quest === list.own_comic ? list.default_level : quest.level);
      const last = comics.find((game) => game.quest === quest.id);
      return questCard(quest, { level, points, last, best: progress.best[quest.id] });
    };
    fill(
      byId("quests"),
      shelves.map(([level, shelved]) => [
        el("h3", { class: "shelf-name" }, el("span", { class: "tag" }, level), t(`shelf.${level}`)),
        el("ul", { class: "shelf plain" }, shelved.map(card)),
      ]),
    );
    fillSection("stories", list.stories.filter(isOffered).map(card));
    fill(byId("own-comic"), isOffered(list.own_comic) && card(list.own_comic));
    byId("strictness").textContent = chosen ?? t("auto");
    byId("level-rule").textContent = t(`level.${chosen ?? "auto"}`);
  }

  greet(me, isNew);
  fillSection("due", assignmentCards(assignments));
  fill(byId("today"), todayCard(progress, points));
  fill(byId("first-steps"), firstSteps(progress, isNew ? shelves[0]?.[1][0] : undefined));
  showMap(points, progress);
  showQuests();
  offerLevels(showQuests);
  fillSection("comics", comicCards(comics));
  byId("quest-section").hidden = quests.length === 0;
  byId("to-adventure").hidden = school?.adventures === false;
  byId("home-problem").textContent = problem;
  document.title = "Grammar Quest";
  if (byId("home").hidden) showScreen("home");
}

/** @type {(me: Pupil | null, isNew: boolean) => void} */
function greet(me, isNew) {
  const school = me?.school_class;
  byId("home").classList.toggle("newcomer", isNew && !school);
  byId("to-me").hidden = !me;
  byId("greeting").hidden = !school;
  byId("hello").textContent = t("hello", { name: me?.nickname });
  byId("class-name").textContent = school?.name ?? "";
  for (const part of document.querySelectorAll(".outside-class"))
    part.toggleAttribute("hidden", Boolean(school));
}

/**
 * A section shows only while its list has something in it.
 * @type {(id: string, items: Element[]) => void}
 */
function fillSection(id, items) {
  fill(byId(id), items)
    .closest("section")
    ?.toggleAttribute("hidden", items.length === 0);
}

/**
 * No quest is played below A2, so those for beginners are known by their points.
 * @param {Quest[]} quests
 * @param {import("../views.js").Point[]} points
 * @returns {[string, Quest[]][]}
 */
function byLevel(quests, points) {
  const basics = points.filter(({ level }) => level === "A1").map(({ id }) => id);
  /** @param {Quest} quest */
  const shelf = ({ level, points }) =>
    level === "A2" && points.length > 0 && points.every((id) => basics.includes(id)) ? "A1" : level;
  return [...new Set(quests.map(shelf))]
    .sort()
    .map((level) => [level, quests.filter((it) => shelf(it) === level)]);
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
