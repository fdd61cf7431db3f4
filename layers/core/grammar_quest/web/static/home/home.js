// The first screen: what is due, Today, the course, and everything else that there is to play.

/** @import {Pupil, Quest, QuestList} from "../views.js" */

import { ask } from "../connection.js";
import { byId, fill, fragment, showScreen } from "../dom.js";
import { readInLanguage, readPoints, readProgress } from "../game/course.js";
import { t } from "../i18n.js";
import { card, ME } from "../learner.js";
import { readRulings } from "../rulings.js";
import { assignmentCards, commentCards, readHomework } from "./assignments.js";
import { showMap } from "./map.js";
import { comicCards, myComics } from "./my-comics.js";
import { fillSection, showShelves } from "./shelves.js";
import { otherSteps, todayCard } from "./today.js";

/**
 * @param {Pupil | null} me Nobody, until the first game.
 * @param {AbortSignal} signal
 */
export async function showHome(me, signal, problem = "") {
  const school = me?.school_class;
  const [list, points, progress, teachers] = await Promise.all([
    /** @type {Promise<QuestList>} */ (readInLanguage("v1/quests")),
    readPoints(),
    readProgress(),
    school ? readFromTeacher() : { notes: [], quests: [] },
  ]);
  if (signal.aborted) return;
  const comics = myComics(progress, list);

  greet(me);
  fillSection("due", teachers.notes);
  fill(byId("today"), todayCard(progress, points));
  showMap(points, progress);
  const quests = showShelves({ me, list, teachers: teachers.quests, points, comics, progress });
  fill(byId("other-steps"), otherSteps(progress, quests));
  fillSection("comics", comicCards(comics));
  byId("to-adventure").hidden = school?.adventures === false;
  byId("erased").hidden = Boolean(me) || !("erased" in fragment());
  byId("home-problem").textContent = problem;
  document.title = "Grammar Quest";
  if (byId("home").hidden) showScreen("home");
}

/** @returns {Promise<{notes: Element[], quests: Quest[]}>} */
async function readFromTeacher() {
  const [homework, rulings, { quests }] = await Promise.all([
    readHomework(),
    readRulings(),
    ask("GET", `${ME}/quests?language=${document.documentElement.lang}`, { token: card() }),
  ]);
  return { notes: [...assignmentCards(homework), ...commentCards(rulings)], quests };
}

/** @type {(me: Pupil | null) => void} */
function greet(me) {
  const school = me?.school_class;
  byId("home").classList.toggle("newcomer", !me);
  byId("to-me").hidden = !me;
  byId("greeting").hidden = !school;
  byId("hello").textContent = t("hello", { name: me?.nickname });
  byId("class-name").textContent = school?.name ?? "";
  for (const part of document.querySelectorAll(".outside-class"))
    part.toggleAttribute("hidden", Boolean(school));
}
