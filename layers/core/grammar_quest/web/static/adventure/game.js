// One adventure: its routes, and what this browser keeps so that a reload loses nothing.

import { call, newKey } from "../api.js";
import { ask } from "../connection.js";
import { recall, remember } from "../memory.js";

const GONE = [401, 403, 404];

/** A pupil who came from the class page plays the class's adventure, which their own token opens. */
export const pupilToken = new URLSearchParams(location.search).has("class") ? recall("pupil")?.token : undefined;
const SLOT = pupilToken ? "class-adventure" : "adventure";

const keep = (changes) => remember(SLOT, { ...recall(SLOT), ...changes });

export class Adventure {
  static async start({ story, level, language }) {
    const view = pupilToken
      ? await call("POST", "v1/pupils/me/adventures", { body: { story }, token: pupilToken })
      : await call("POST", "v1/adventures", { body: { story, level, language } });
    remember(SLOT, { id: view.id, token: pupilToken ? undefined : view.token });
    return new Adventure(view, view.token);
  }

  /** The adventure that this browser was playing, if it is still there. */
  static async resume() {
    const { id, token = pupilToken } = recall(SLOT) ?? {};
    if (!id) return null;
    try {
      return new Adventure(await ask("GET", `v1/adventures/${id}`, { token }), token);
    } catch (error) {
      if (!GONE.includes(error.status)) throw error;
      remember(SLOT, null);
      return null;
    }
  }

  #token;

  constructor(view, token) {
    this.view = view;
    this.#token = token;
  }

  get draft() {
    return recall(SLOT)?.draft ?? "";
  }

  set draft(draft) {
    keep({ draft });
  }

  /** The text of a turn that was sent and never answered. */
  get unanswered() {
    return recall(SLOT)?.unanswered?.text;
  }

  /** Sending the unanswered text again repeats its key, so it can't cost hit points twice. */
  async play(text) {
    const key = text === this.unanswered ? recall(SLOT).unanswered.key : newKey();
    keep({ unanswered: { text, key } });
    const turn = await this.#ask("POST", "/turns", { body: { text }, key }).catch((error) => {
      if (error.status < 500) keep({ unanswered: null });
      throw error;
    });
    keep({ unanswered: null, draft: turn.accepted ? "" : text });
    if (!this.view.turns.some(({ id }) => id === turn.id)) {
      this.view.turns.push(turn);
      this.view.situation = turn.situation;
    }
    return turn;
  }

  transcript() {
    return this.#ask("GET", "/transcript");
  }

  dispute(turnId) {
    return ask("POST", "v1/pupils/me/disputes", { body: { turn_id: turnId }, token: this.#token });
  }

  /** A class keeps its pupils' work. Anyone else's is deleted. */
  async abandon() {
    if (!pupilToken) {
      await this.#ask("DELETE", "").catch((error) => GONE.includes(error.status) || Promise.reject(error));
    }
    remember(SLOT, null);
  }

  #ask(method, path, options) {
    return ask(method, `v1/adventures/${this.view.id}${path}`, { ...options, token: this.#token });
  }
}
