// A teacher's classes: those this browser holds the tokens of, and their routes.

import { call, pause, Problem } from "../api.js";
import { ask } from "../connection.js";
import { recall, remember } from "../memory.js";

const REFRESH_MS = 2000;

export const keptClasses = () => recall("classes") ?? {};

export const keepClass = (id, details) =>
  remember("classes", { ...keptClasses(), [id]: { ...keptClasses()[id], ...details } });

export const forgetClass = (id) => remember("classes", { ...keptClasses(), [id]: undefined });

export const addressOf = (id, view = "lesson") => (id ? `teacher#class=${id}&view=${view}` : "teacher#");

export class SchoolClass {
  static async open(id, signal) {
    const token = keptClasses()[id]?.token;
    if (!token) throw new Problem({ detail: "This browser can’t open that class. Use your private link." });
    const school = Object.assign(new SchoolClass(), { id, token, signal });
    try {
      school.overview = await school.read("");
    } catch (error) {
      if (error.code === "unknown-class") forgetClass(id);
      throw error;
    }
    keepClass(id, { name: school.overview.name });
    return school;
  }

  async read(path) {
    const answer = await ask("GET", this.#url(path), { token: this.token });
    this.signal.throwIfAborted();
    return answer;
  }

  send(method, path, body) {
    return call(method, this.#url(path), { token: this.token, body });
  }

  /** `search` may hold `pupil`, `type`, `unfit` and `disputed`. */
  async sentences(search) {
    return (await this.read(`/sentences?${new URLSearchParams(search)}`)).sentences;
  }

  /** In the order of a register, with Émile among the Es. */
  get pupils() {
    return [...this.overview.pupils].sort((one, other) => one.nickname.localeCompare(other.nickname));
  }

  nickname(pupilId) {
    return this.overview.pupils.find((pupil) => pupil.id === pupilId)?.nickname;
  }

  /** Reads `path` until the teacher goes elsewhere, and reports each change. */
  async watch(path, onChange) {
    let last;
    while (!this.signal.aborted) {
      if (!last || !document.hidden) {
        const answer = await this.read(path);
        if (path === "") this.overview = answer;
        if (last !== (last = gist(answer))) await onChange(answer);
      }
      await pause(REFRESH_MS);
    }
  }

  #url(path) {
    return `v1/classes/${encodeURIComponent(this.id)}${path}`;
  }
}

/** A picture's signature changes with every read, and "3 minutes ago" with every minute. */
const gist = (answer) => JSON.stringify(answer).replace(/\.webp\?[^"]*/g, "") + new Date().getMinutes();
