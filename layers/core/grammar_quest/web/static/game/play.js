// The playing screen: write a sentence, watch what it does, repair it, go on.

import { byId, el, english, fill, showScreen } from "../dom.js";
import { explain, t } from "../i18n.js";
import { feedback } from "./feedback.js";
import { mendButton, Picture } from "./picture.js";

const sentence = byId("sentence");

/** Resolves when the game is finished, and rejects if it cannot go on. */
export function play(game, signal) {
  return new Promise((finish, fail) => new Table(game, signal, finish, fail).sitDown());
}

class Table {
  #game;
  #picture;
  #finish;
  #fail;
  /** The panel in the picture. */
  #panel = null;
  /** The earlier panel whose sentence is in the box, while one is being mended. */
  #mending = null;
  #isBusy = false;
  #isRewriting = false;
  #watcher = null;

  constructor(game, signal, finish, fail) {
    this.#game = game;
    this.#finish = finish;
    this.#fail = fail;
    this.#picture = new Picture((number) => this.#act(() => this.#mend(number)), signal);

    const on = (id, event, listener) => byId(id).addEventListener(event, listener, { signal });
    on("sentence", "input", () => game.keepDraft(this.#subject, sentence.value));
    on("sentence", "keydown", submitOnEnter);
    on("composer", "submit", (event) => {
      event.preventDefault();
      this.#act(() => this.#write());
    });
    on("rewrite", "click", () => this.#rewrite());
    on("next", "click", () => this.#act(() => this.#advance()));
    on("restart", "click", () => this.#act(async () => location.replace(await game.restart())));
  }

  async sitDown() {
    const game = this.#game;
    document.title = `${game.view.title} · Grammar Quest`;
    byId("quest-title").textContent = game.view.title;
    byId("leave").href = game.home;
    await this.#enterPanel().catch(this.#fail);
    if (!this.#panel) return;
    showScreen("play");
    if (!game.unanswered) return;
    if (game.unanswered.panel !== game.view.panel) await this.#act(() => this.#mend(game.unanswered.panel));
    await this.#act(() => this.#answer(game.deliver()));
  }

  /** The panel that the sentence in the box describes. */
  get #subject() {
    return (this.#mending ?? this.#panel).panel;
  }

  /** One thing at a time. A refusal may mean that the game moved on elsewhere, so it is read again. */
  async #act(action) {
    if (this.#isBusy) return;
    this.#setBusy(true);
    byId("objection").textContent = "";
    try {
      await action();
    } catch (error) {
      await this.#recover(error).catch(this.#fail);
    } finally {
      this.#setBusy(false);
    }
  }

  async #recover(error) {
    if (error.code !== "offline") await this.#game.refresh();
    if (this.#game.isFinished) return this.#finish();
    if (this.#game.view.panel !== this.#panel.panel) await this.#enterPanel();
    byId("objection").textContent = explain(error);
  }

  async #write() {
    const text = sentence.value.trim();
    if (text) return this.#answer(this.#game.write(this.#subject, text));
    byId("objection").textContent = t("write_first");
    sentence.focus();
  }

  async #answer(delivery) {
    const turn = await delivery;
    if (!turn.accepted) {
      byId("objection").textContent = turn.hint;
      return;
    }
    await this.#redraw();
    await this.#game.refresh();
    const isMended = this.#mending && turn.mistakes.length === 0;
    this.#turnTo(isMended ? null : this.#mending);
    // Leaving the box puts a phone's keyboard away, so that the picture is in sight.
    byId(byId("feedback").hidden ? "prompt" : "feedback").focus({ preventScroll: true });
    byId("stage").scrollIntoView({ block: "nearest" });
    byId("news").textContent = `${this.#panel.narration} ${this.#picture.description}`;
  }

  async #advance() {
    await this.#game.advance();
    if (this.#game.isFinished) return this.#finish();
    await this.#enterPanel();
    scrollTo(0, 0);
    byId("prompt").focus({ preventScroll: true });
    byId("news").textContent = this.#picture.description;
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
  }

  #rewrite() {
    this.#isRewriting = true;
    this.#render();
    sentence.focus();
  }

  /** Resolves once play may go on. A painting that is still under way is shown when it comes. */
  #redraw() {
    return new Promise((resolve, reject) => {
      const watcher = (this.#watcher = this.#game.watch(this.#game.view.panel));
      const follow = async () => {
        for await (const panel of watcher) {
          if (watcher !== this.#watcher) return;
          if (!panel.ready) continue;
          await this.#picture.show(panel);
          this.#panel = panel;
          resolve();
        }
      };
      follow().catch(reject);
    });
  }

  #turnTo(earlierPanel) {
    this.#mending = earlierPanel;
    this.#isRewriting = false;
    sentence.value = this.#game.draft(this.#subject);
    this.#render();
  }

  #setBusy(isBusy) {
    this.#isBusy = isBusy;
    sentence.readOnly = isBusy;
    byId("play").classList.toggle("busy", isBusy);
    for (const id of ["send", "next"]) byId(id).setAttribute("aria-disabled", isBusy);
  }

  #render() {
    const game = this.#game;
    renderProgress(game);
    fill(byId("prompt"), prompt(this.#panel));
    byId("narration").textContent = this.#panel.narration;
    byId("collapse").hidden = !game.isCollapsed;
    byId("picture").classList.toggle("collapsed", game.isCollapsed);
    this.#renderMending();
    this.#renderFeedback();
    this.#renderComposer();
  }

  #renderMending() {
    const earlier = this.#mending;
    const mend = (number) => this.#act(() => this.#mend(number));
    const broken = this.#game.panelNumbers.filter((n) => n < this.#panel.panel && this.#game.hasMistakes(n));
    fill(byId("to-mend"), !earlier && broken.map((number) => mendButton(number, mend)));
    byId("mending").hidden = !earlier;
    if (!earlier) return;
    const leave = () => {
      this.#turnTo(null);
      byId("prompt").focus();
    };
    fill(
      byId("mending"),
      el("img", { src: earlier.canonical_url, alt: "", width: 960, height: 720 }),
      el("div", {}, el("h2", {}, t("mend", { n: earlier.panel })), english("p", {}, earlier.prompt)),
      el("button", { class: "button small", type: "button", onclick: leave }, t("not_now")),
    );
  }

  #renderFeedback() {
    const reveal = () => {
      this.#game.revealCorrection(this.#subject);
      this.#renderFeedback();
      byId("feedback").focus();
    };
    const turn = this.#game.turn(this.#subject);
    byId("feedback").hidden = !turn;
    byId("feedback").classList.toggle("good", turn?.mistakes.length === 0);
    fill(byId("feedback"), turn && feedback(this.#game, this.#subject, reveal));
  }

  #renderComposer() {
    const game = this.#game;
    const turn = game.turn(this.#subject);
    const isClean = turn?.mistakes.length === 0 && !game.isCollapsed;
    const isSettled = isClean && !this.#isRewriting && sentence.value === turn.text;
    const task = game.hasMistakes(this.#subject) ? "task.repair" : `task.${(this.#mending ?? this.#panel).tense}`;
    byId("task").textContent = t(task);
    byId("writing").hidden = byId("send").hidden = isSettled;
    byId("rewrite").hidden = !isSettled;
    byId("send").textContent = t(game.hasMistakes(this.#subject) ? "fix_it" : "draw_it");
    byId("next").hidden = !turn || game.isCollapsed || Boolean(this.#mending);
    byId("next").textContent = t(game.view.panel === game.view.panels ? "finish" : "next");
    byId("next").classList.toggle("go", isSettled);
  }
}

function submitOnEnter(event) {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  byId("send").click();
}

function prompt(panel) {
  const translation = panel.prompt_translation !== panel.prompt && panel.prompt_translation;
  return [english("h2", {}, panel.prompt), translation && el("p", { dir: "auto" }, translation)];
}

function renderProgress(game) {
  const state = (number) => (game.hasMistakes(number) ? "marred" : game.turn(number) ? "starred" : "");
  const pip = (number) => el("i", { class: `${state(number)} ${number === game.view.panel ? "here" : ""}` });
  fill(byId("progress"), game.panelNumbers.map(pip));
  byId("progress").setAttribute("aria-label", t("panel_of", { n: game.view.panel, total: game.view.panels }));
}
