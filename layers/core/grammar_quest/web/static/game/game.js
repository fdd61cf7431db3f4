// One game: its routes, and what the page reads from its turns.

/** @import {CallOptions} from "../api.js" */
/** @import {GameView, Panel, Turn} from "../views.js" */

import { isRefusal, newKey, Problem, pause } from "../api.js";
import { ask } from "../connection.js";
import { t } from "../i18n.js";
import { card, isInClass } from "../learner.js";
import { hasFix } from "../marks.js";
import { Rulings } from "../rulings.js";
import { OWN_COMIC, readProgress } from "./course.js";
import { forget, save, saved } from "./saves.js";

/** Ink is ready well within this. A generated painting takes longer, and play goes on without it. */
const PATIENCE_MS = 1500;
/** From one request to the next, where the server answers at once, as on AWS. A redraw there takes longer. */
const POLL_MS = { first: 400, growth: 1.5, longest: 2000 };
const GONE = [401, 403, 404];

/**
 * @param {string} id
 * @param {number} [panel] Of a finished comic, to mend.
 */
export const addressOf = (id, panel) => `./#game=${id}${panel ? `&panel=${panel}` : ""}`;

export class Game {
  view = /** @type {GameView} */ ({});
  /** @type {Rulings | null} Only in a class. */
  rulings = null;
  /** @type {string | null} The point that Today introduces. */
  #newPoint = null;
  #id;
  #token;
  #signal;

  /**
   * @param {string} id
   * @param {AbortSignal} signal Once it aborts, calls throw instead of answering a screen that has been left.
   */
  static async open(id, signal) {
    const game = new Game(id, signal);
    await game.refresh();
    await game.rulings?.read();
    if (game.view.kind === "today") game.#newPoint = (await readProgress()).today.new;
    return game;
  }

  /**
   * @param {string} id
   * @param {AbortSignal} signal
   */
  constructor(id, signal) {
    const { token } = saved(id);
    this.#id = id;
    this.#signal = signal;
    this.#token = token ?? card();
    if (!token && isInClass()) this.rulings = new Rulings(id);
  }

  get isFinished() {
    return this.view.status === "finished";
  }

  get isCollapsed() {
    return this.view.status === "collapsed";
  }

  get isOwnComic() {
    return this.view.quest === OWN_COMIC;
  }

  get title() {
    return this.isOwnComic ? t("own_title") : this.view.title;
  }

  /** Practice, Today and placement are separate pictures, and no comic. */
  get isDrill() {
    return ["practice", "today", "placement"].includes(this.view.kind);
  }

  get isPlacement() {
    return this.view.kind === "placement";
  }

  get isTooShort() {
    const { story } = this.view;
    return Boolean(story && story.words < story.least_words);
  }

  /**
   * Whether Today's new point comes up here for the first time. It says so only once.
   * @param {Panel} panel
   */
  introduces({ points }) {
    const isFirst = points[0]?.id === this.#newPoint && !saved(this.#id).isIntroduced;
    if (isFirst) save(this.#id, { isIntroduced: true });
    return isFirst;
  }

  /** One's own comic is only as long as it has grown. */
  get panelNumbers() {
    const length = this.isOwnComic ? this.view.panel : this.view.panels;
    return Array.from({ length }, (_, index) => index + 1);
  }

  /** @param {number} panel */
  attempts(panel) {
    return this.view.turns.filter((turn) => turn.accepted && turn.panel === panel);
  }

  /**
   * The sentence that counts on a panel, if it has one.
   * @param {number} panel
   */
  turn(panel) {
    return this.attempts(panel).at(-1);
  }

  /** @param {number} panel */
  hasMistakes(panel) {
    return Boolean(this.turn(panel)?.mistakes.length);
  }

  /** @param {number} panel */
  showsCorrection(panel) {
    const turn = this.turn(panel);
    return Boolean(turn?.mistakes.some(hasFix) && !turn.withheld);
  }

  /** @param {Turn} turn */
  async revealCorrection(turn) {
    await this.#ask("POST", `/turns/${turn.id}/reveal`);
  }

  /** @param {number} panel */
  draft(panel) {
    return saved(this.#id).drafts[panel] ?? this.turn(panel)?.text ?? "";
  }

  /**
   * @param {number} panel
   * @param {string | undefined} text
   */
  keepDraft(panel, text) {
    save(this.#id, { drafts: { ...saved(this.#id).drafts, [panel]: text } });
  }

  /** A turn that was sent before a reload and got no answer. */
  get unanswered() {
    return saved(this.#id).unanswered?.body;
  }

  /**
   * The turn is saved with its key before it is sent, so that sending it again never plays it twice.
   * It names its panel, since the game may have moved on in another tab.
   * The server needs `helped` only for a game that was started with whole mistakes.
   * @param {number} panel
   * @param {string} text
   */
  write(panel, text) {
    const body = { text, panel, helped: this.showsCorrection(panel) };
    save(this.#id, { unanswered: { key: newKey(), body } });
    return this.deliver();
  }

  /** @returns {Promise<Turn>} */
  async deliver() {
    const { unanswered } = saved(this.#id);
    try {
      const turn = await this.#ask("POST", "/turns", { ...unanswered });
      if (turn.accepted) this.keepDraft(turn.panel, undefined);
      return turn;
    } finally {
      save(this.#id, { unanswered: null });
    }
  }

  /** @param {number} panel Where the player is. If the game has moved on from there, this is refused. */
  async advance(panel) {
    this.#learn(await this.#ask("POST", `/advance?from_panel=${panel}`, { key: newKey() }));
  }

  async finishEarly() {
    this.#learn(await this.#ask("POST", "/finish", { key: newKey() }));
  }

  async refresh() {
    try {
      this.#learn(await this.#ask("GET", ""));
    } catch (error) {
      if (!isRefusal(error, ...GONE)) throw error;
      forget(this.#id);
      throw new Problem({ code: "game-gone" });
    }
  }

  /**
   * @param {number} number
   * @returns {Promise<Panel>}
   */
  panel(number) {
    return this.#ask("GET", `/panels/${number}`);
  }

  /**
   * Yields a panel when its picture is finished and, if that takes long, as it stands meanwhile.
   * @param {number} number
   * @returns {AsyncGenerator<Panel, void, void>}
   */
  async *watch(number) {
    const since = performance.now();
    for (let ms = POLL_MS.first; ; ms = Math.min(ms * POLL_MS.growth, POLL_MS.longest)) {
      const paused = pause(ms);
      const panel = await this.#ask("GET", `/panels/${number}?wait=${PATIENCE_MS / 1000}`);
      if (panel.status !== "mutating") return yield panel;
      if (performance.now() - since >= PATIENCE_MS) yield panel;
      await paused;
    }
  }

  /**
   * A panel as soon as it can be shown.
   * @param {number} number
   */
  async drawnPanel(number) {
    return /** @type {Panel} */ ((await this.watch(number).next()).value);
  }

  /**
   * Resolves once the last turn is stored, so that the game can go on.
   * @param {number} number
   */
  async untilReady(number) {
    for await (const panel of this.watch(number)) if (panel.ready) return;
  }

  /** @returns {Promise<{image: string}>} */
  comic() {
    return this.#ask("GET", "/comic");
  }

  /**
   * What the teacher said of a panel's sentences, whether or not they have been rewritten since.
   * @param {number} panel
   */
  teachersNotes(panel) {
    const turn = this.turn(panel);
    const earlier = this.attempts(panel).slice(0, -1);
    return turn && [this.rulings?.notes(turn), earlier.map((each) => this.rulings?.earlierComment(each))];
  }

  /** @param {GameView} view */
  #learn(view) {
    this.view = view;
    if (saved(this.#id).token) save(this.#id, { isFinished: this.isFinished });
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {CallOptions} [options]
   */
  async #ask(method, path, options) {
    const url = `v1/games/${encodeURIComponent(this.#id)}${path}`;
    const answer = await ask(method, url, { ...options, token: this.#token });
    this.#signal.throwIfAborted();
    return answer;
  }
}
