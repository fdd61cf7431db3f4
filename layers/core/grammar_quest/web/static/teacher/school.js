// One class, while the teacher looks at one of its sections.

/** @import {Overview} from "./views.js" */

import { call, isRefusal, Problem, pause } from "../api.js";
import { ask } from "../connection.js";
import { saveFile } from "../dom.js";
import { Catalogue } from "./catalogue.js";
import { addToAccount, forgetClass, keepClass, keptClasses, readAccount, signIn } from "./keys.js";

const REFRESH_MS = 2000;

/** @type {(id: string, view?: string, more?: Record<string, string>) => string} */
export const addressOf = (id, view = "lesson", more = {}) =>
  `teacher#${new URLSearchParams({ class: id, view, ...more })}`;

/** Shows an address afresh, even if it is the present one. */
export function goTo(/** @type {string} */ address) {
  if (new URL(address, document.baseURI).href !== location.href) history.pushState(null, "", address);
  dispatchEvent(new HashChangeEvent("hashchange"));
}

export class SchoolClass {
  /** Ends the pause between two reads. */
  refresh = () => {};

  /**
   * A link's token is kept only once it has opened the class, so one that was cut short replaces nothing.
   * @param {string} id
   * @param {string | undefined} linked
   * @param {AbortSignal} signal
   */
  static async open(id, linked, signal) {
    const kept = keptClasses()[id]?.token;
    for (const token of new Set([linked, kept, signIn()])) {
      const overview = token && (await overviewIfOpenedBy(id, token));
      if (!token || !overview) {
        if (kept && token === kept) forgetClass(id);
        continue;
      }
      if (token !== signIn()) keepClass({ ...overview, token });
      if (token === linked && (await readAccount())) await addToAccount(id, token);
      const catalogue = await Catalogue.read();
      signal.throwIfAborted();
      return new SchoolClass(overview, token, catalogue, signal);
    }
    throw new Problem({ code: linked ? "broken-link" : "no-key" });
  }

  /**
   * @param {Overview} overview
   * @param {string} token
   * @param {Catalogue} catalogue
   * @param {AbortSignal} signal Ends with the teacher's visit to this section.
   */
  constructor(overview, token, catalogue, signal) {
    this.id = overview.id;
    this.overview = overview;
    this.token = token;
    this.catalogue = catalogue;
    this.signal = signal;
  }

  /**
   * @param {string} [view]
   * @param {Record<string, string>} [more]
   */
  address(view, more) {
    return addressOf(this.id, view, more);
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
   * @param {string} [key] An Idempotency-Key.
   */
  send(method, path, body, key) {
    return call(method, routeOf(this.id) + path, { token: this.token, body, key });
  }

  /**
   * Like `send`, and the section shows the outcome at once.
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   */
  change(method, path, body) {
    return this.send(method, path, body).finally(() => this.refresh());
  }

  /**
   * @param {string} file Such as `points.csv`, with any query.
   * @param {string} [name] To save it under, after the class's.
   */
  async download(file, name = file) {
    saveFile(`${this.overview.name} ${name}`, await this.read(`/${file}`));
  }

  get pupils() {
    return inRegisterOrder(this.overview.pupils);
  }

  /** @param {string} id */
  pupil(id) {
    return this.overview.pupils.find((pupil) => pupil.id === id);
  }

  /**
   * Reads the class, and `path` if there is one, until the teacher goes elsewhere. It reports each change.
   * @param {string | undefined} path
   * @param {(answer: any) => unknown} onChange
   */
  async watch(path, onChange) {
    let last;
    while (!this.signal.aborted) {
      const woken = new Promise((resolve) => {
        this.refresh = () => resolve(null);
      });
      if (!last || !document.hidden) {
        if (last) this.overview = await this.read("");
        const answer = path && (await this.read(path));
        const now = gist([this.overview, answer]);
        if (now !== last) await onChange(answer);
        last = now;
      }
      await Promise.race([pause(REFRESH_MS), woken]);
    }
  }
}

/**
 * With Émile among the Es.
 * @template {{nickname: string}} Row
 * @param {Row[]} rows
 */
export const inRegisterOrder = (rows) =>
  [...rows].sort((one, other) => one.nickname.localeCompare(other.nickname, undefined, { numeric: true }));

/** @param {string} id */
const routeOf = (id) => `v1/classes/${encodeURIComponent(id)}`;

/** @type {(id: string, token: string) => Promise<Overview | null>} */
const overviewIfOpenedBy = (id, token) =>
  ask("GET", routeOf(id), { token: encodeURIComponent(token) }).catch((error) =>
    isRefusal(error, 401, 403, 404) && error.code ? null : Promise.reject(error),
  );

/**
 * A picture's signature changes with every read, and "3 minutes ago" with every minute.
 * @param {unknown} answer
 */
const gist = (answer) => JSON.stringify(answer).replace(/\.webp\?[^"]*/g, "") + new Date().getMinutes();
