// The playing screen: write a sentence, watch what it does, repair it, go on.

import { pause } from "../api.js";
import { byId, fill, showScreen } from "../dom.js";
import { explain, t } from "../i18n.js";
import { withEnglish } from "./feedback.js";
import { Picture } from "./picture.js";
import { layTable, showBusy } from "./table.js";

const RULING_POLL_MS = 2000;

const sentence = byId("sentence");

/** Resolves when the game is finished, and rejects if it cannot go on. */
export function play(game, signal) {
  return new Promise((finish, fail) => new PlaySession(game, signal, finish, fail).begin().catch(fail));
}

class PlaySession {
  #game;
  #picture;
  #finish;
  #fail;
  #panel = null;
  /** The earlier panel whose sentence is in the box, while one is being mended. */
  #mending = null;
  #isBusy = false;
  #isRewriting = false;
  #watcher = null;

  #actions = {
    mend: (number) => this.#act(() => this.#mend(number)),
    stopMending: () => {
      this.#turnTo(null);
      byId("prompt").focus();
    },
    reveal: () => {
      this.#game.revealCorrection(this.#subject.panel);
      this.#render();
      byId("feedback").focus();
    },
    dispute: () =>
      this.#act(async () => {
        await this.#game.dispute(this.#subject.panel);
        this.#render();
        byId("feedback").focus();
      }),
  };

  constructor(game, signal, finish, fail) {
    this.#game = game;
    this.#finish = finish;
    this.#fail = fail;
    this.#picture = new Picture(this.#actions.mend, signal);

    const on = (id, event, listener) => byId(id).addEventListener(event, listener, { signal });
    on("sentence", "input", () => game.keepDraft(this.#subject.panel, sentence.value));
    on("sentence", "keydown", sendOnEnter);
    on("composer", "submit", (event) => {
      event.preventDefault();
      this.#act(() => this.#write());
    });
    on("rewrite", "click", () => this.#rewrite());
    on("next", "click", () => this.#act(() => this.#advance()));
    on("restart", "click", () => this.#act(async () => location.replace(await game.restart())));
    if (game.isInClass) this.#awaitRulings(signal).catch(fail);
  }

  async begin() {
    const { view, home, unanswered } = this.#game;
    await this.#enterPanel();
    document.title = `${view.title} · Grammar Quest`;
    byId("quest-title").textContent = view.title;
    byId("leave").href = home;
    showBusy(false);
    showScreen("play");
    if (!unanswered) return;
    await this.#act(async () => {
      if (unanswered.panel !== view.panel) await this.#mend(unanswered.panel);
      await this.#answer(await this.#game.deliver());
    });
  }

  get #subject() {
    return this.#mending ?? this.#panel;
  }

  /** One thing at a time. */
  async #act(action) {
    if (this.#isBusy) return;
    showBusy((this.#isBusy = true));
    byId("objection").textContent = "";
    try {
      await action();
    } catch (error) {
      await this.#recover(error).catch(this.#fail);
    } finally {
      showBusy((this.#isBusy = false));
    }
  }

  /** A refusal may mean that the game has moved on in another tab, so it is read again. */
  async #recover(error) {
    await this.#game.refresh();
    if (this.#game.isFinished) return this.#finish();
    await this.#redraw();
    this.#turnTo(this.#mending);
    byId("objection").textContent = explain(error);
  }

  async #write() {
    const text = sentence.value.trim();
    if (text) return this.#answer(await this.#game.write(this.#subject.panel, text));
    byId("objection").textContent = t("write_first");
    sentence.focus();
  }

  async #answer(turn) {
    if (!turn.accepted) {
      fill(byId("objection"), withEnglish(turn.hint));
      return;
    }
    await this.#redraw();
    await this.#game.refresh();
    const isMended = this.#mending && turn.mistakes.length === 0;
    this.#turnTo(isMended ? null : this.#mending);
    if (isMended) byId("narration").textContent = t("mended", { n: turn.panel });
    // Leaving the box puts a phone's keyboard away. Then as much is shown as fits below the picture.
    byId(isMended ? "prompt" : "feedback").focus({ preventScroll: true });
    for (const id of ["composer", "picture"]) byId(id).scrollIntoView({ block: "nearest" });
    this.#announce();
  }

  async #advance() {
    await this.#game.advance();
    if (this.#game.isFinished) return this.#finish();
    await this.#enterPanel();
    scrollTo(0, 0);
    byId("prompt").focus({ preventScroll: true });
    this.#announce();
  }

  async #enterPanel() {
    await this.#redraw();
    byId("objection").textContent = "";
    this.#turnTo(null);
  }

  async #mend(number) {
    this.#turnTo(await this.#game.panel(number));
    fill(byId("inspector"));
    byId("feedback").focus();
    byId("composer").scrollIntoView({ block: "nearest" });
  }

  /** When the teacher agrees with a dispute, the picture heals by itself, even while the pupil types. */
  async #awaitRulings(signal) {
    const game = this.#game;
    for (let awaited = game.openDisputes; !signal.aborted && !game.isFinished;) {
      await pause(RULING_POLL_MS);
      awaited = Math.max(awaited, game.openDisputes);
      if (awaited > 0) await game.readDisputes();
      if (game.openDisputes >= awaited || this.#isBusy) continue;
      awaited = game.openDisputes;
      await this.#redraw();
      await game.refresh();
      this.#render();
      this.#announce();
    }
  }

  #rewrite() {
    this.#isRewriting = true;
    this.#render();
    sentence.focus();
  }

  /** Resolves once play may go on. A painting that is still under way is shown when it comes. */
  #redraw() {
    const watcher = (this.#watcher = this.#game.watch(this.#game.view.panel));
    const follow = async (onShown) => {
      for await (const panel of watcher) {
        if (watcher !== this.#watcher) return;
        if (!panel.ready) continue;
        await this.#picture.show(panel);
        this.#panel = panel;
        onShown();
      }
    };
    return new Promise((resolve, reject) => follow(resolve).then(resolve, reject));
  }

  #turnTo(earlierPanel) {
    this.#mending = earlierPanel;
    this.#isRewriting = false;
    sentence.value = this.#game.draft(this.#subject.panel);
    this.#render();
  }

  #render() {
    const state = {
      game: this.#game,
      panel: this.#panel,
      subject: this.#subject,
      isRewriting: this.#isRewriting,
    };
    layTable(state, this.#actions);
  }

  #announce() {
    byId("news").textContent = `${byId("narration").textContent} ${this.#picture.description}`;
  }
}

function sendOnEnter(event) {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  byId("send").click();
}
