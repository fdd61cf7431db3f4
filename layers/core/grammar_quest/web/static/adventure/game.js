// One adventure: its routes, and what this browser keeps so that a reload loses nothing.

import { call, newKey } from "../api.js";
import { ask } from "../connection.js";
import { card, cardToPlay, isInClass, ME, readMe } from "../learner.js";
import { recall, remember } from "../memory.js";
import { Rulings } from "../rulings.js";

const GONE = [401, 403, 404];

/** An adventure from before learners had cards has a token of its own, and is played to its end. */
const slot = () => (!isInClass() && recall("adventure") ? "adventure" : "class-adventure");
const kept = () => recall(slot()) ?? {};
const keep = (changes) => remember(slot(), { ...kept(), ...changes });

/** The card's newest adventure, wherever it was begun, unless the player has left it here. */
async function newest() {
  const me = await readMe().catch((error) => (GONE.includes(error.status) ? null : Promise.reject(error)));
  const id = me?.games.find(({ activity }) => activity === "adventure")?.game_id;
  if (id !== kept().id) remember(slot(), { id });
  return kept().isLeft ? undefined : id;
}

export class Adventure {
  static async start({ story, level, language }) {
    const token = await cardToPlay();
    const body = isInClass() ? { story } : { story, level, language };
    const view = await call("POST", `${ME}/adventures`, { body, token });
    remember(slot(), { id: view.id });
    return new Adventure(view, token);
  }

  /** The adventure that is under way, if there is one. */
  static async resume() {
    const { token } = kept();
    const id = token ? kept().id : await newest();
    if (!id) return null;
    const adventure = new Adventure({ id }, token ?? card());
    try {
      await adventure.refresh();
      await adventure.rulings?.read();
      return adventure;
    } catch (error) {
      if (!GONE.includes(error.status)) throw error;
      remember(slot(), null);
      return null;
    }
  }

  #token;

  constructor(view, token) {
    this.view = view;
    this.#token = token;
    this.rulings = isInClass() ? new Rulings(view.id) : null;
  }

  async refresh() {
    this.view = await this.#ask("GET", "");
  }

  get draft() {
    return kept().draft ?? "";
  }

  set draft(draft) {
    keep({ draft });
  }

  /** The text of a turn that was sent and never answered. */
  get unanswered() {
    return kept().unanswered?.text;
  }

  /** Sending the unanswered text again repeats its key, so it can't cost hit points twice. */
  async play(text) {
    const key = text === this.unanswered ? kept().unanswered.key : newKey();
    keep({ unanswered: { text, key } });
    const turn = await this.#ask("POST", "/turns", { body: { text }, key }).catch((error) => {
      if (error.status < 500) keep({ unanswered: null });
      throw error;
    });
    keep({ unanswered: null, draft: turn.accepted ? "" : text });
    if (turn.number === this.view.turns.length + 1) {
      this.view.turns.push(turn);
      this.view.situation = turn.situation;
    } else {
      await this.refresh(); // Another tab has played turns that this one hasn't seen.
    }
    return turn;
  }

  /** The address of the picture after that turn, or before the first for 0. */
  async picture(number) {
    return (await call("GET", `v1/adventures/${this.view.id}/pictures/${number}`, { token: this.#token })).image_url;
  }

  transcript() {
    return this.#ask("GET", "/transcript");
  }

  /** What was played with a card stays in its record. Any other is deleted. */
  async abandon() {
    if (!kept().token) return remember(slot(), { id: this.view.id, isLeft: true });
    await this.#ask("DELETE", "").catch((error) => GONE.includes(error.status) || Promise.reject(error));
    remember(slot(), null);
  }

  #ask(method, path, options) {
    return ask(method, `v1/adventures/${this.view.id}${path}`, { ...options, token: this.#token });
  }
}
