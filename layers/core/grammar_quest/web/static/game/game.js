// One game: its routes, and the rules of repair that the page keeps.

import { call, newKey, pause, Problem } from "../api.js";
import { ask } from "../connection.js";
import { recall } from "../memory.js";
import { forget, save, saved } from "./saves.js";

/** Ink is ready well within this. A generated painting takes longer, and play goes on without it. */
const PATIENCE_MS = 1500;
const GONE = [401, 403, 404];

/** Starts a game of one's own, or of one's class when given the pupil's token, and resolves to its address. */
export async function startGame({ quest, level, language }, pupilToken) {
  const game = pupilToken
    ? await call("POST", "v1/pupils/me/games", { body: { quest }, token: pupilToken })
    : await call("POST", "v1/games", { body: { quest, level, language } });
  if (!pupilToken) save(game.id, { token: game.token, quest });
  return addressOf(game.id);
}

export const addressOf = (id) => `./#game=${id}`;

export class Game {
  view;
  /** A pupil's disputes by turn: `open`, `upheld` or `rejected`. */
  disputes = {};
  #id;
  #token;
  #signal;

  /** Once `signal` aborts, the game's calls throw instead of answering a screen that has been left. */
  static async open(id, signal) {
    const game = new Game(id, signal);
    await game.refresh();
    if (game.isInClass) await game.readDisputes();
    return game;
  }

  constructor(id, signal) {
    const { token } = saved(id);
    this.#id = id;
    this.#signal = signal;
    this.#token = token ?? recall("pupil")?.token;
    this.isInClass = !token;
  }

  get isFinished() {
    return this.view.status === "finished";
  }

  get isCollapsed() {
    return this.view.status === "collapsed";
  }

  /** Where the player came from. */
  get home() {
    return this.isInClass ? "class" : "#";
  }

  get panelNumbers() {
    return Array.from({ length: this.view.panels }, (_, index) => index + 1);
  }

  attempts(panel) {
    return this.view.turns.filter((turn) => turn.accepted && turn.panel === panel);
  }

  /** The sentence that counts on a panel, if it has one. */
  turn(panel) {
    return this.attempts(panel).at(-1);
  }

  hasMistakes(panel) {
    return this.turn(panel)?.mistakes.length > 0;
  }

  /** The correction is held back until it is asked for, or a second try in a row has mistakes. */
  showsCorrection(panel) {
    const [last, before] = this.attempts(panel).reverse();
    if (!last?.mistakes.length) return false;
    return before?.mistakes.length > 0 || saved(this.#id).revealed.includes(last.id);
  }

  revealCorrection(panel) {
    save(this.#id, { revealed: [...saved(this.#id).revealed, this.turn(panel).id] });
  }

  draft(panel) {
    return saved(this.#id).drafts[panel] ?? this.turn(panel)?.text ?? "";
  }

  keepDraft(panel, text) {
    save(this.#id, { drafts: { ...saved(this.#id).drafts, [panel]: text } });
  }

  /** A turn that was sent before a reload and got no answer. */
  get unanswered() {
    return saved(this.#id).unanswered?.body;
  }

  /** The turn is saved with its key before it is sent, so that sending it again never plays it twice. */
  write(panel, text) {
    const body = { text, panel, helped: this.showsCorrection(panel) };
    save(this.#id, { unanswered: { key: newKey(), body } });
    return this.deliver();
  }

  async deliver() {
    const { unanswered } = saved(this.#id);
    try {
      const turn = await this.#ask("POST", "/turns", unanswered);
      if (turn.accepted) this.keepDraft(turn.panel, undefined);
      return turn;
    } finally {
      save(this.#id, { unanswered: null });
    }
  }

  async advance() {
    this.#learn(await this.#ask("POST", "/advance", { key: newKey() }));
  }

  async refresh() {
    try {
      this.#learn(await this.#ask("GET", ""));
    } catch (error) {
      if (!GONE.includes(error.status)) throw error;
      forget(this.#id);
      throw new Problem({ status: error.status, code: "game-gone" });
    }
  }

  restart() {
    return startGame(this.view, this.isInClass && this.#token);
  }

  panel(number) {
    return this.#ask("GET", `/panels/${number}`);
  }

  /** Yields a panel when its picture is finished and, if that takes long, as it stands meanwhile. */
  async *watch(number) {
    const since = performance.now();
    for (let wait = 60; ; wait = Math.min(wait * 1.3, 1000)) {
      const panel = await this.panel(number);
      if (panel.status !== "mutating") return yield panel;
      if (performance.now() - since > PATIENCE_MS) yield panel;
      await pause(wait);
    }
  }

  comic() {
    return this.#ask("GET", "/comic");
  }

  async dispute(panel) {
    const body = { turn_id: this.turn(panel).id };
    this.disputes = (await ask("POST", "v1/pupils/me/disputes", { body, token: this.#token })).disputes;
  }

  async readDisputes() {
    this.disputes = (await ask("GET", "v1/pupils/me", { token: this.#token })).disputes;
  }

  get openDisputes() {
    return this.view.turns.filter((turn) => this.disputes[turn.id] === "open").length;
  }

  #learn(view) {
    this.view = view;
    save(this.#id, { isFinished: this.isFinished });
  }

  async #ask(method, path, options) {
    const url = `v1/games/${encodeURIComponent(this.#id)}${path}`;
    const answer = await ask(method, url, { ...options, token: this.#token });
    this.#signal.throwIfAborted();
    return answer;
  }
}
