// The flow of play: write a sentence, watch what it does, repair it, go on.

/** @import {Panel, Turn} from "../views.js" */
/** @import {Game} from "./game.js" */

import { byId, fill, showScreen } from "../dom.js";
import { explain, t } from "../i18n.js";
import { showRule, showSkipped } from "./asides.js";
import { updateComparison } from "./comparison.js";
import { box, showBusy, showWordCount } from "./composer.js";
import { objection } from "./feedback.js";
import { isFlawless } from "./judgement.js";
import { Picture } from "./picture.js";
import { scrollToOutcome, showPlay } from "./play-screen.js";
import { agreesToStartAgain, startGame } from "./starting.js";

/**
 * Resolves when it is time for the ending, and rejects if the game cannot go on.
 * @param {Game} game
 * @param {number} panel
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
export function play(game, panel, signal) {
  const session = new AbortController();
  signal.addEventListener("abort", () => session.abort());
  /** @type {Promise<void>} */
  const played = new Promise((finish, fail) =>
    new PlaySession(game, session.signal, finish, fail).begin(panel).catch(fail),
  );
  return played.finally(() => session.abort());
}

class PlaySession {
  #game;
  #picture;
  #finish;
  #fail;
  /** The panel in the picture. */
  #shown = /** @type {Panel} */ ({});
  /** The panel whose sentence is in the box. */
  #subject = this.#shown;
  #isBusy = false;
  #isRewriting = false;
  /** The last text that was turned back, which must not hold the player on the panel. */
  #refused = "";
  /** @type {AsyncGenerator<Panel> | null} */
  #watcher = null;
  /** The showing of a teacher's ruling, which the player's next action must not overtake. */
  #ruling = Promise.resolve();

  /** @type {import("./play-screen.js").PlayActions} */
  #actions = {
    mend: (number) => this.#act(() => this.#mend(number)),
    stopMending: () => {
      this.#turnTo(this.#shown);
      byId("prompt").focus();
    },
    showRule: (point) => showRule(point).catch(this.#fail),
    reveal: (turn) =>
      this.#act(async () => {
        await this.#game.revealCorrection(turn);
        await this.#catchUp(this.#subject.panel);
        this.#render();
        byId("feedback").focus();
      }),
    dispute: (turn) =>
      this.#act(async () => {
        await this.#game.rulings?.dispute(turn.id);
        this.#render();
        byId("feedback").focus();
      }),
  };

  /**
   * @param {Game} game
   * @param {AbortSignal} signal
   * @param {() => void} finish
   * @param {(error: unknown) => void} fail
   */
  constructor(game, signal, finish, fail) {
    this.#game = game;
    this.#finish = finish;
    this.#fail = fail;
    this.#picture = new Picture(
      { onMend: this.#actions.mend, hasStory: !game.isOwnComic && !game.isDrill },
      signal,
    );

    // The screen outlives a visit, and what was said in the last one is not about this one.
    for (const id of ["feedback", "news"]) fill(byId(id));

    /** @type {(id: string, event: string, listener: EventListener) => void} */
    const on = (id, event, listener) => byId(id).addEventListener(event, listener, { signal });
    on("sentence", "input", () => {
      game.keepDraft(this.#subject.panel, box.value);
      showWordCount({ game, subject: this.#subject });
    });
    on("composer", "submit", (event) => {
      event.preventDefault();
      this.#act(() => this.#write());
    });
    on("rewrite", "click", () => this.#rewrite());
    on("rescue", "click", () => this.#rewrite());
    on("next", "click", () => this.#act(() => this.#goOn((panel) => game.advance(panel))));
    on("skip", "click", () => this.#act(() => this.#skip()));
    on("finish", "click", () => this.#act(() => this.#goOn(() => this.#finishEarly())));
    on("restart", "click", () => this.#act(() => this.#restart()));
    game.rulings?.watch(() => this.#showRuling(), signal).catch(fail);
  }

  /** @param {number} panel */
  async begin(panel) {
    const { title, unanswered } = this.#game;
    await this.#enter(panel);
    document.title = `${title} · Grammar Quest`;
    byId("quest-title").textContent = title;
    showBusy(false);
    showScreen("play");
    if (this.#game.isPlacement && this.#game.turn(panel)) return this.#act(() => this.#skip());
    if (!unanswered) return this.#introduce();
    await this.#act(async () => {
      if (unanswered.panel !== panel) await this.#mend(unanswered.panel);
      await this.#answer(await this.#game.deliver());
    });
  }

  /**
   * One thing at a time.
   * @param {() => Promise<unknown>} action
   */
  async #act(action) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    showBusy(true);
    fill(byId("objection"));
    try {
      await this.#ruling;
      await action();
    } catch (error) {
      await this.#recover(error).catch(this.#fail);
    } finally {
      this.#isBusy = false;
      showBusy(false);
    }
  }

  /**
   * A refusal may mean that the game has moved on in another tab, so it is read again.
   * @param {unknown} error
   */
  async #recover(error) {
    const [game, { panel }] = [this.#game, this.#subject];
    const wasFinished = game.isFinished;
    // Asked first: once another tab's rewrite is known, the sentence played here would look unsent.
    const hasUnsentText = this.#hasUnsentText;
    await game.refresh();
    if (game.isFinished && !wasFinished && !hasUnsentText) return this.#finish();
    await this.#catchUp(panel);
    this.#turnTo(hasUnsentText ? this.#subject : this.#shown);
    byId("objection").textContent = explain(error);
    if (this.#subject.panel !== panel) this.#startAtPrompt();
  }

  get #hasUnsentText() {
    return !["", this.#refused, this.#game.turn(this.#subject.panel)?.text].includes(box.value.trim());
  }

  /** Resolves to whether the sentence was flawless. */
  async #write() {
    const text = box.value.trim();
    if (text) return this.#answer(await this.#game.write(this.#subject.panel, text));
    byId("objection").textContent = t("write_first");
    box.focus();
    return false;
  }

  /** @param {Turn} turn */
  async #answer(turn) {
    if (!turn.accepted) {
      this.#refused = box.value.trim();
      fill(byId("objection"), objection(turn));
      byId("objection").scrollIntoView({ block: "nearest" });
      return false;
    }
    if (this.#game.isPlacement) {
      await this.#skip();
      return false;
    }
    await this.#catchUp(turn.panel);
    const isDone = isFlawless(turn, this.#subject);
    const isMended = isDone && turn.panel !== this.#shown.panel;
    this.#turnTo(isMended ? this.#shown : this.#subject);
    if (isMended) byId("narration").textContent = t("mended", { n: turn.panel });
    // Leaving the box puts a phone's keyboard away.
    byId(isMended ? "prompt" : "feedback").focus({ preventScroll: true });
    scrollToOutcome();
    this.#announce();
    return isDone;
  }

  /**
   * What is typed is played first, and the player stays if there is something to see about it.
   * @param {(panel: number) => Promise<void>} move
   */
  async #goOn(move) {
    const { panel } = this.#subject;
    if (this.#hasUnsentText && !(await this.#write())) return;
    if (!this.#game.isFinished) await move(panel);
    await this.#arrive();
  }

  /** Leaves a panel without feedback. Practice shows what could have been said, and placement hurries on. */
  async #skip() {
    const [game, { panel }] = [this.#game, this.#subject];
    await game.untilReady(panel);
    await game.advance(panel);
    if (!game.isPlacement) await showSkipped(await game.panel(panel));
    await this.#arrive();
  }

  async #arrive() {
    if (this.#game.isFinished) return this.#finish();
    await this.#enter(this.#game.view.panel);
    this.#startAtPrompt();
    // A phone's keyboard would cover the new picture.
    if (this.#game.isPlacement && matchMedia("(pointer: fine)").matches) box.focus({ preventScroll: true });
    this.#introduce();
  }

  #introduce() {
    if (this.#game.introduces(this.#shown))
      showRule(this.#shown.points[0].id, { isNew: true }).catch(this.#fail);
  }

  #startAtPrompt() {
    scrollTo(0, 0);
    byId("prompt").focus({ preventScroll: true });
    this.#announce();
  }

  /** @param {number} panel */
  async #enter(panel) {
    await this.#redraw(panel);
    fill(byId("objection"));
    this.#turnTo(this.#shown);
  }

  /** @param {number} panel */
  async #mend(panel) {
    this.#turnTo(await this.#game.panel(panel));
    fill(byId("inspector"));
    byId("feedback").focus();
    byId("composer").scrollIntoView({ block: "nearest" });
  }

  #rewrite() {
    this.#isRewriting = true;
    this.#render();
    box.focus();
    byId("composer").scrollIntoView({ block: "nearest" });
  }

  async #finishEarly() {
    if (confirm(t("finish_warning"))) await this.#game.finishEarly();
  }

  async #restart() {
    if (agreesToStartAgain()) location.replace(await startGame(this.#game.view));
  }

  /** When the teacher withdraws a mark, the picture heals by itself, even while the pupil types. */
  async #showRuling() {
    if (this.#isBusy) return false;
    this.#ruling = this.#catchUp(this.#subject.panel);
    await this.#ruling;
    this.#render();
    this.#announce();
    return true;
  }

  /**
   * Shows the game as it now stands, wherever another tab has taken it.
   * @param {number} subject
   */
  async #catchUp(subject) {
    const game = this.#game;
    await this.#redraw(this.#shown.panel);
    await game.refresh();
    if (!game.isFinished && game.view.panel !== this.#shown.panel) await this.#redraw(game.view.panel);
    this.#subject = subject === this.#shown.panel ? this.#shown : await game.drawnPanel(subject);
  }

  /**
   * Resolves once play may go on. A painting that is still under way is shown when it comes.
   * @param {number} number
   * @returns {Promise<void>}
   */
  #redraw(number) {
    const watcher = this.#game.watch(number);
    this.#watcher = watcher;
    /** @param {() => void} onShown */
    const follow = async (onShown) => {
      for await (const panel of watcher) {
        if (watcher !== this.#watcher) return;
        if (!panel.ready) continue;
        await this.#picture.show(panel);
        this.#shown = panel;
        if (this.#subject.panel === panel.panel) this.#subject = panel;
        updateComparison(this.#subject);
        onShown();
      }
    };
    return new Promise((resolve, reject) => follow(resolve).then(resolve, reject));
  }

  /** @param {Panel} subject */
  #turnTo(subject) {
    this.#subject = subject;
    this.#isRewriting = false;
    box.value = this.#game.draft(subject.panel);
    this.#render();
  }

  #render() {
    const state = {
      game: this.#game,
      shown: this.#shown,
      subject: this.#subject,
      isRewriting: this.#isRewriting,
    };
    showPlay(state, this.#actions);
  }

  #announce() {
    byId("news").textContent = `${byId("narration").textContent} ${this.#picture.description}`;
  }
}
