// What a teacher has said of a pupil's sentences, in a comic or an adventure, as it arrives.

/** @import {Pupil, Ruling} from "./views.js" */

import { pause } from "./api.js";
import { ask } from "./connection.js";
import { el, english } from "./dom.js";
import { t } from "./i18n.js";
import { card, ME } from "./learner.js";
import { onNews } from "./news.js";

/** How often the page looks at what it has heard, and tries again after a bad moment. */
const GLANCE_MS = 500;

/** @type {() => Promise<Ruling[]>} */
export const readRulings = async () => (await ask("GET", `${ME}/rulings`, { token: card() })).rulings;

/** @param {string} [words] */
export const commentNote = (words) =>
  words
    ? el("p", { class: "notice comment" }, el("b", {}, t("teacher_says")), " ", el("bdi", {}, words))
    : null;

/** Those of one game. */
export class Rulings {
  /** @type {Ruling[]} */
  #rulings = [];
  /** @type {Pupil["disputes"]} */
  #disputes = {};
  #gameId;

  /** @param {string} gameId */
  constructor(gameId) {
    this.#gameId = gameId;
  }

  async read() {
    await this.#readRulings();
    await this.#readDisputes();
  }

  /** @param {string} turnId */
  async dispute(turnId) {
    const body = { turn_id: turnId };
    this.#disputes = (await ask("POST", `${ME}/disputes`, { body, token: card() })).disputes;
  }

  /** @param {{id: string, mistakes: unknown[]}} turn */
  mayDispute({ id, mistakes }) {
    return mistakes.length > 0 && !this.#disputes[id];
  }

  /**
   * What the teacher decided about a turn, or has yet to, and their comment.
   * @param {{id: string}} turn
   */
  notes({ id }) {
    const ruling = this.#on(id);
    const outcome = this.#disputes[id] === "open" ? "open" : ruling?.outcome;
    const isWorthSaying = outcome && outcome !== "commented";
    return [
      isWorthSaying ? el("p", { class: "quiet" }, t(`ruling.${outcome}`)) : null,
      commentNote(ruling?.comment),
    ];
  }

  /**
   * A comment on a sentence that has been rewritten since, under the words that it was about.
   * @param {{id: string}} turn
   */
  earlierComment({ id }) {
    const { text, comment } = this.#on(id) ?? {};
    return comment
      ? [text ? english("p", { class: "quiet" }, `“${text}”`) : null, commentNote(comment)]
      : null;
  }

  /**
   * @param {() => Promise<boolean>} onRuling Resolves to false if it is a bad moment, and is called again.
   * @param {AbortSignal} signal
   */
  async watch(onRuling, signal) {
    let shown = JSON.stringify(this.#rulings);
    let [heard, read] = ["", ""];
    onNews((news) => (heard = news?.rulings ?? heard), signal);
    for (;;) {
      await pause(GLANCE_MS);
      if (signal.aborted) return;
      if (heard !== read) {
        read = heard;
        await this.#readRulings();
      }
      const said = JSON.stringify(this.#rulings);
      if (said === shown) continue;
      await this.#readDisputes();
      if (!signal.aborted && (await onRuling())) shown = said;
    }
  }

  /** @param {string} turnId */
  #on(turnId) {
    return this.#rulings.find(({ turn_id }) => turn_id === turnId);
  }

  async #readRulings() {
    this.#rulings = (await readRulings()).filter(({ game_id }) => game_id === this.#gameId);
  }

  async #readDisputes() {
    this.#disputes = (await ask("GET", ME, { token: card() })).disputes;
  }
}
