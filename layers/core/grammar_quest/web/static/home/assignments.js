// What a pupil's teacher has set and said.

/** @import {Assignment, Homework, Ruling} from "../views.js" */

import { ask } from "../connection.js";
import { el, english } from "../dom.js";
import { addressOfLesson, PLACEMENT, practiceOf } from "../game/course.js";
import { addressOf } from "../game/game.js";
import { startButton, startGame } from "../game/starting.js";
import { t } from "../i18n.js";
import { card, ME } from "../learner.js";
import { commentNote } from "../rulings.js";

const DAY_SECONDS = 24 * 60 * 60;
/** Finished work and comments are news for this long. */
const NEWS_SECONDS = 7 * DAY_SECONDS;
const MOST_NEWS = 2;

/** @type {() => Promise<Homework>} */
export const readHomework = () => ask("GET", `${ME}/assignments`, { token: card() });

/** @param {number | null} time */
const isNews = (time) => Date.now() / 1000 - (time ?? 0) < NEWS_SECONDS;

/**
 * Follows a teacher's link. Resolves to false if the work is not this pupil's.
 * @param {string} id
 */
export async function openAssignment(id) {
  const task = (await readHomework()).assignments.find((each) => each.id === id);
  if (task) location.replace(wayInto(task) ?? (await startGame({ quest: task.quest })));
  return Boolean(task);
}

/**
 * There is none if a game has to be started. Practice begins with its point's lesson.
 * @param {Assignment} task
 */
function wayInto({ activity, quest, game_id }) {
  if (activity === "adventure") return "adventure";
  if (game_id) return addressOf(game_id);
  const [, point] = quest.split(practiceOf(""));
  return point ? addressOfLesson(point) : null;
}

/**
 * All that is still to do, and a little of what is done.
 * @param {Homework} homework
 */
export function assignmentCards({ assignments, time_zone }) {
  const done = assignments
    .filter(({ status, finished_at }) => status === "done" && isNews(finished_at))
    .sort((one, other) => (other.finished_at ?? 0) - (one.finished_at ?? 0));
  const shown = [...assignments.filter(({ status }) => status !== "done"), ...done.slice(0, MOST_NEWS)];
  return shown.map((task) => {
    const title = task.activity === "adventure" ? t("adventure") : task.title;
    return el(
      "li",
      { class: `card task-card ${task.status === "done" ? "good" : ""}` },
      el("b", { id: `task-${task.id}`, dir: "auto" }, title),
      standing(task, time_zone),
      action(task),
    );
  });
}

/** @type {(task: Assignment, timeZone: string) => Element | null} */
function standing({ status, quest, score, placed_level, due_at, due_time }, timeZone) {
  if (status === "done") {
    const result = quest === PLACEMENT ? placed_level : t("scored", { n: score });
    return el("p", { class: "quiet" }, t("today.done"), " · ", result);
  }
  if (due_at === null) return null;
  const isLate = due_at < Date.now() / 1000;
  // Without a time it is due at midnight, which a calendar gives to the next day.
  const moment = new Date((due_time ? due_at : due_at - 1) * 1000);
  const when = moment.toLocaleString(document.documentElement.lang, {
    timeZone,
    weekday: "short",
    day: "numeric",
    month: "short",
    ...(due_time && { hour: "numeric", minute: "2-digit" }),
  });
  return el("p", { class: `quiet ${isLate ? "late" : ""}` }, t(isLate ? "overdue" : "due", { when }));
}

/** @param {Assignment} task */
function action(task) {
  const [phrase, style] = {
    not_started: ["start", "primary"],
    started: ["continue", "go"],
    done: ["look", "small"],
  }[task.status];
  const href = wayInto(task);
  const button = href
    ? el("a", { class: `button ${style}`, href }, t(phrase))
    : startButton(task.quest, t(phrase));
  button.setAttribute("aria-describedby", `task-${task.id}`);
  return button;
}

/**
 * A comment on an old sentence would otherwise never be seen.
 * @param {Ruling[]} rulings Latest first.
 */
export const commentCards = (rulings) =>
  rulings
    .filter(({ comment, ruled_at }) => comment && isNews(ruled_at))
    .slice(0, MOST_NEWS)
    .map(({ text, comment, activity, game_id }) =>
      el(
        "li",
        { class: "card stack tight remark" },
        // The server withholds a sentence that showed a need for help, since others may see this screen.
        text !== "" &&
          english("a", { href: activity === "adventure" ? "adventure" : addressOf(game_id) }, text),
        commentNote(comment),
      ),
    );
