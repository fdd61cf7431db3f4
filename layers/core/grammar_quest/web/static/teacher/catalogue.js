// All that pupils can play, with titles in the teacher's language.

/** @import {Point, QuestList} from "../views.js" */
/** @import {OwnQuest} from "./views.js" */

import { isRefusal } from "../api.js";
import { ask } from "../connection.js";
import { t } from "../i18n.js";
import { signIn } from "./keys.js";

export const PLACEMENT = "course.placement";

/** @param {string} point */
export const practiceOf = (point) => `practice.${point}`;

/** @type {Record<string, Promise<[QuestList, {points: Point[]}]>>} By language. */
const published = {};

export class Catalogue {
  static async read() {
    const { lang } = document.documentElement;
    published[lang] ??= Promise.all([
      ask("GET", `v1/quests?language=${lang}`),
      ask("GET", `v1/course?language=${lang}`),
    ]);
    const [[list, { points }], own] = await Promise.all([published[lang], readOwnQuests()]);
    return new Catalogue(list, points, own);
  }

  /**
   * @param {QuestList} list
   * @param {Point[]} points
   * @param {OwnQuest[]} own
   */
  constructor(list, points, own) {
    this.list = list;
    this.points = points;
    this.own = own;
    this.titles = new Map([
      [PLACEMENT, t("placement")],
      ["course.today", t("today")],
      ["class.round", t("section.round")],
    ]);
    for (const { id, title } of [...list.quests, ...list.stories, list.own_comic, ...own])
      this.titles.set(id, title);
    for (const { id, title } of points) this.titles.set(practiceOf(id), title);
  }

  /** @param {{activity?: string, quest: string | null, title?: string}} game */
  title({ activity, quest, title }) {
    if (activity === "adventure") return t("adventure");
    return this.titles.get(quest ?? "") ?? title ?? t("a_quest");
  }

  /** @param {string} id */
  point(id) {
    return this.titles.get(practiceOf(id)) ?? id;
  }
}

/** @returns {Promise<OwnQuest[]>} */
async function readOwnQuests() {
  if (!signIn()) return [];
  try {
    return (await ask("GET", "v1/editor/quests", { token: signIn() })).quests;
  } catch (error) {
    if (isRefusal(error, 401)) return [];
    throw error;
  }
}
