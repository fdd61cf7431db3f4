// A teacher's classes: those this browser holds the tokens of, and their routes.

/** @import {QuestList} from "../views.js" */
/** @import {Overview, Writing} from "./views.js" */

import { call, Problem, pause } from "../api.js";
import { ask } from "../connection.js";
import { recall, remember } from "../memory.js";

const REFRESH_MS = 2000;

/** @returns {Record<string, {name?: string, token?: string}>} */
export const keptClasses = () => recall("classes") ?? {};

/**
 * @param {string} id
 * @param {{name?: string, token?: string}} details
 */
export const keepClass = (id, details) =>
  remember("classes", { ...keptClasses(), [id]: { ...keptClasses()[id], ...details } });

/** @param {string} id */
export const forgetClass = (id) => remember("classes", { ...keptClasses(), [id]: undefined });

/** @param {string} [id] */
export const addressOf = (id, view = "lesson") => (id ? `teacher#class=${id}&view=${view}` : "teacher#");

/** All that a class can be offered: the written quests, and then the pupils' own comic. */
export async function listQuests() {
  /** @type {QuestList} */
  const { quests, own_comic: own, default_level } = await ask("GET", "v1/quests");
  const written = quests.map((quest) => ({ ...quest, about: `${quest.level}, ${quest.tense}` }));
  return { quests: [...written, { ...own, about: "free writing" }], default_level };
}

export class SchoolClass {
  /** @type {Record<string, string>} By id, for the mistakes that have been read. */
  pointTitles = {};
  /** Ends the pause between two reads. */
  #wake = () => {};

  /**
   * @param {string} id
   * @param {AbortSignal} signal
   */
  static async open(id, signal) {
    const token = keptClasses()[id]?.token;
    if (!token) throw new Problem({ detail: "This browser can’t open that class. Use your private link." });
    try {
      const overview = await ask("GET", routeOf(id), { token });
      signal.throwIfAborted();
      keepClass(id, { name: overview.name });
      return new SchoolClass(overview, token, signal);
    } catch (error) {
      if (error instanceof Problem && error.code === "unknown-class") forgetClass(id);
      throw error;
    }
  }

  /**
   * @param {Overview} overview
   * @param {string} token
   * @param {AbortSignal} signal Ends with the teacher's visit to this view.
   */
  constructor(overview, token, signal) {
    this.id = overview.id;
    this.overview = overview;
    this.token = token;
    this.signal = signal;
  }

  /** @param {string} path */
  async read(path) {
    const answer = await ask("GET", routeOf(this.id) + path, { token: this.token });
    this.signal.throwIfAborted();
    return answer;
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   */
  send(method, path, body) {
    return call(method, routeOf(this.id) + path, { token: this.token, body });
  }

  /**
   * Like `send`, and what is being watched shows the outcome at once.
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   */
  async change(method, path, body) {
    try {
      await this.send(method, path, body);
    } finally {
      this.#wake();
    }
  }

  /**
   * `search` may hold `pupil`, `type`, `unfit` and `disputed`.
   * @param {Record<string, string>} search
   * @returns {Promise<Writing[]>}
   */
  async sentences(search) {
    const { sentences, point_titles } = await this.read(`/sentences?${new URLSearchParams(search)}`);
    Object.assign(this.pointTitles, point_titles);
    return sentences;
  }

  /** In the order of a register, with Émile among the Es. */
  get pupils() {
    return [...this.overview.pupils].sort((one, other) => one.nickname.localeCompare(other.nickname));
  }

  /** @param {string} pupilId */
  nickname(pupilId) {
    return this.overview.pupils.find((pupil) => pupil.id === pupilId)?.nickname;
  }

  /**
   * Reads `path` until the teacher goes elsewhere, and reports each change.
   * @param {string} path
   * @param {(answer: any) => unknown} onChange
   */
  async watch(path, onChange) {
    let last;
    while (!this.signal.aborted) {
      const woken = new Promise((resolve) => {
        this.#wake = () => resolve(null);
      });
      if (!last || !document.hidden) {
        const answer = await this.read(path);
        if (path === "") this.overview = answer;
        const now = gist(answer);
        if (now !== last) await onChange(answer);
        last = now;
      }
      await Promise.race([pause(REFRESH_MS), woken]);
    }
  }
}

/** @param {string} id */
const routeOf = (id) => `v1/classes/${encodeURIComponent(id)}`;

/**
 * A picture's signature changes with every read, and "3 minutes ago" with every minute.
 * @param {unknown} answer
 */
const gist = (answer) => JSON.stringify(answer).replace(/\.webp\?[^"]*/g, "") + new Date().getMinutes();
