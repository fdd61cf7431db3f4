// A quest open for editing: which panel is open, and what belongs to the whole quest.

/** @import {Manuscript, Panel} from "./views.js" */

import { ask } from "../connection.js";
import { byId, el, fill, saveFile, showScreen } from "../dom.js";
import { t } from "../i18n.js";
import { LEVELS } from "../levels.js";
import { recall, remember } from "../memory.js";
import { setUpAnswers } from "./answers.js";
import { Draft } from "./draft.js";
import { setUpGiving } from "./giving.js";
import { same } from "./merge.js";
import { enable, field, listener, refill, report, show } from "./parts.js";
import { Previews } from "./previews.js";
import { setUpQuestion } from "./question.js";
import { persist } from "./server.js";
import { setUpStage } from "./stage.js";
import { setUpStrip } from "./strip.js";
import { setUpTrying } from "./trying.js";

const OPEN_PANEL = "editor-panel";

export class Desk {
  #key = "";
  #index = 0;
  /** @type {(() => void)[]} Each brings its part of the screen up to date. */
  parts = [];

  /**
   * @param {Draft} draft
   * @param {{id: string, title: string, level: string}[]} points
   * @param {AbortSignal} signal
   */
  constructor(draft, points, signal) {
    this.draft = draft;
    this.#key = recall(OPEN_PANEL)?.[draft.path] ?? "";
    this.points = points;
    this.signal = signal;
    this.on = listener(signal);
    this.previews = new Previews(
      draft,
      () => this.index,
      () => this.render(),
      signal,
    );
    draft.addEventListener("change", () => this.render(), { signal });
  }

  get panels() {
    return this.draft.manuscript.panels;
  }

  /** If the open panel has gone, its neighbour is open. */
  get index() {
    const found = this.panels.findIndex((panel) => panel.key === this.#key);
    this.#index = found >= 0 ? found : Math.min(this.#index, this.panels.length - 1);
    this.#key = this.panels[this.#index].key;
    return this.#index;
  }

  get panel() {
    return this.panels[this.index];
  }

  get preview() {
    return this.previews.of(this.panel)?.preview;
  }

  /** @param {number} index */
  open(index) {
    this.#key = this.panels[index].key;
    this.render();
  }

  /**
   * @param {(panel: Panel, manuscript: Manuscript) => unknown} edit Changes the open panel.
   * @param {string} [step]
   */
  edit(edit, step) {
    const { index } = this;
    this.draft.change(
      (manuscript) => edit(manuscript.panels[index], manuscript),
      step && `${this.#key} ${step}`,
    );
  }

  render() {
    for (const part of this.parts) part();
    remember(OPEN_PANEL, { [this.draft.path]: this.panel.key });
    this.previews.update();
  }
}

/**
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function showDesk(id, signal) {
  const course = ask("GET", `v1/course?language=${document.documentElement.lang}`);
  const [draft, { points }] = await Promise.all([Draft.open(id), course]);
  signal.throwIfAborted();
  const desk = new Desk(draft, points, signal);
  const parts = [
    setUpQuest,
    setUpHistory,
    setUpStrip,
    setUpAnswers,
    setUpStage,
    setUpQuestion,
    setUpTrying,
    setUpGiving,
  ];
  desk.parts = parts.map((setUp) => setUp(desk));
  addEventListener("focus", () => draft.refresh().catch(report), { signal });
  showScreen("desk");
  desk.render();
  if (!desk.panel.answers[0]) byId("answer-0").focus();
}

/** @param {Desk} desk */
function setUpQuest({ draft, on }) {
  // A translation of the old words would be wrong, so each text is now in English alone.
  on("title", "input", ({ target }) =>
    draft.change(({ meta }) => (meta.title = { en: target.value }), "title"),
  );
  on("summary", "input", ({ target }) =>
    draft.change(({ meta }) => (meta.summary = { en: target.value }), "summary"),
  );
  on("ending", "input", ({ target }) => draft.change((all) => (all.ending = { en: target.value }), "ending"));
  on("level", "change", ({ target }) => draft.change(({ meta }) => (meta.level = target.value)));
  on("export", "click", async () => {
    await draft.save();
    const { name, data } = await persist("GET", `${draft.path}/archive`);
    saveFile(
      name,
      new Blob([Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0))], { type: "application/zip" }),
    );
  });
  on("delete-quest", "click", async () => {
    if (!confirm(t("delete_quest_sure"))) return;
    await draft.save();
    await persist("DELETE", draft.path);
    location.assign("editor#");
  });
  fill(
    byId("level"),
    LEVELS.map((level) => el("option", {}, level)),
  );
  field("title").placeholder = t("title");

  return () => {
    const { meta, ending } = draft.manuscript;
    show(field("title"), meta.title?.en);
    show(field("summary"), meta.summary?.en);
    show(field("ending"), ending?.en);
    show(field("level"), meta.level ?? "B1");
    byId("saved").textContent = t(draft.isSaved ? "saved" : "saving");
  };
}

/** @param {Desk} desk */
function setUpHistory(desk) {
  const { draft, on, signal } = desk;

  /** Opens the panel that the step changes, so that it is seen. */
  function step(/** @type {"undo" | "redo"} */ way) {
    const before = new Map(desk.panels.map((panel) => [panel.key, panel]));
    draft[way]();
    const changed = desk.panels.findIndex((panel) => !same(panel, before.get(panel.key)));
    if (changed >= 0) desk.open(changed);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const key = event.key.toLowerCase();
    const hasItsOwnUndo = document.querySelector("dialog[open]") || event.target === byId("tried");
    if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || hasItsOwnUndo) return;
    event.preventDefault();
    step(key === "y" || event.shiftKey ? "redo" : "undo");
  }

  for (const way of /** @type {const} */ (["undo", "redo"])) {
    byId(way).title = t(way);
    on(way, "click", () => step(way));
  }
  on("merge-read", "click", () => {
    draft.news = null;
    desk.render();
    byId("undo").focus();
  });
  addEventListener("keydown", onKey, { signal });
  return () => {
    byId("merging").hidden = !draft.news;
    refill(byId("merged"), draft.news, () => draft.news && t(draft.news));
    enable("undo", draft.past.length > 0);
    enable("redo", draft.future.length > 0);
  };
}
