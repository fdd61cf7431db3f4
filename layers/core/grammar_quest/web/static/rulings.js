// What a teacher has said of a pupil's sentences, in a comic or an adventure, as it arrives.

import { pause } from "./api.js";
import { ask } from "./connection.js";
import { el } from "./dom.js";
import { t } from "./i18n.js";
import { card, ME } from "./learner.js";

const POLL_MS = 2000;
/** A teacher may also rule or comment unasked, which is looked for once in this many polls. */
const UNASKED_EVERY = 5;

export class Rulings {
  /** @type {Pick<import("./views.js").Pupil, "disputes" | "comments">} */
  #said = { disputes: {}, comments: {} };

  async read() {
    this.#learn(await ask("GET", ME, { token: card() }));
  }

  /** @param {string} turnId */
  async dispute(turnId) {
    this.#learn(await ask("POST", `${ME}/disputes`, { body: { turn_id: turnId }, token: card() }));
  }

  /** @param {{id: string, mistakes: unknown[]}} turn */
  mayDispute({ id, mistakes }) {
    return mistakes.length > 0 && !this.#said.disputes[id];
  }

  /**
   * Where the turn's dispute stands, and the teacher's comment on it.
   * @param {{id: string, mistakes: unknown[]}} turn
   */
  notes({ id, mistakes }) {
    const dispute = this.#said.disputes[id];
    const outcome = dispute === "upheld" && mistakes.length > 0 ? "partly" : dispute;
    return [outcome && el("p", { class: "quiet ruling" }, t(`dispute.${outcome}`)), this.comment({ id })];
  }

  /** @param {{id: string}} turn */
  comment({ id }) {
    const words = this.#said.comments[id];
    return words
      ? el("p", { class: "notice comment" }, el("b", {}, t("teacher_says")), " ", el("bdi", {}, words))
      : null;
  }

  /**
   * @param {() => Promise<boolean>} onRuling Resolves to false if it is a bad moment, and is called again.
   * @param {AbortSignal} signal
   */
  async watch(onRuling, signal) {
    let shown = JSON.stringify(this.#said);
    for (let poll = 1; ; poll++) {
      await pause(POLL_MS);
      if (signal.aborted) return;
      const isAwaited = Object.values(this.#said.disputes).includes("open");
      if (!document.hidden && (isAwaited || poll % UNASKED_EVERY === 0)) await this.read();
      const said = JSON.stringify(this.#said);
      if (!signal.aborted && said !== shown && (await onRuling())) shown = said;
    }
  }

  /** @param {import("./views.js").Pupil} pupil */
  #learn({ disputes, comments = {} }) {
    this.#said = { disputes, comments };
  }
}
