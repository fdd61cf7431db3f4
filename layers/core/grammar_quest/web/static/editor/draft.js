// The quest that is being edited: its changes, undoing them, and saving them without ever losing one.

/** @import {Manuscript, OwnQuest} from "./views.js" */

import { newKey, Problem } from "../api.js";
import { recall, remember } from "../memory.js";
import { merge, same } from "./merge.js";
import { report } from "./parts.js";
import { persist } from "./server.js";

const SAVE_AFTER_MS = 600;
const ONE_STEP_MS = 1500;
const MOST_STEPS = 200;

/** @typedef {{base: Manuscript, sent: Manuscript, manuscript: Manuscript}} Unsaved */

/** It sends `change` whenever there is something new to show. */
export class Draft extends EventTarget {
  /** @type {Manuscript[]} */
  past = [];
  /** @type {Manuscript[]} */
  future = [];
  /** @type {"merged" | "clashed" | null} What came of another tab's changes, until the teacher has read it. */
  news = null;
  /** As the server last had it. */
  #base;
  /** The server may have it, though its answer never came. */
  #sent;
  #tab = newKey();
  #lastStep = { name: "", time: 0 };
  #timer = 0;
  #queue = Promise.resolve();

  /** @param {string} id */
  static async open(id) {
    const path = `quests/${encodeURIComponent(id)}`;
    return new Draft(path, await persist("GET", path));
  }

  /**
   * @param {string} path
   * @param {OwnQuest & {manuscript: Manuscript}} stored
   */
  constructor(path, { manuscript, ...quest }) {
    super();
    this.path = path;
    this.quest = quest;
    this.manuscript = this.#base = this.#sent = manuscript;
    for (const left of Object.values(this.#unsaved)) {
      const base = same(left.sent, manuscript) ? left.sent : left.base;
      this.#takeIn(base, left.manuscript, this.manuscript);
    }
    remember(this.path, null);
    this.#changed();
  }

  get isSaved() {
    return same(this.manuscript, this.#base);
  }

  /**
   * @param {(manuscript: Manuscript) => unknown} edit Changes a copy.
   * @param {string} [step] Changes of this name in quick succession are undone together.
   */
  change(edit, step = "") {
    const edited = structuredClone(this.manuscript);
    edit(edited);
    if (same(edited, this.manuscript)) return;
    const goesOn = step && step === this.#lastStep.name && Date.now() - this.#lastStep.time < ONE_STEP_MS;
    if (!goesOn) this.past = [...this.past.slice(-MOST_STEPS), this.manuscript];
    this.#lastStep = { name: step, time: Date.now() };
    this.future = [];
    this.manuscript = edited;
    this.#changed();
  }

  undo() {
    this.#step(this.past, this.future);
  }

  redo() {
    this.#step(this.future, this.past);
  }

  /** Resolves once the server has every change so far. */
  save() {
    clearTimeout(this.#timer);
    return this.#inTurn(async () => {
      while (!this.isSaved) await this.#push();
    });
  }

  /** Takes in what was saved elsewhere. */
  refresh() {
    return this.#inTurn(() => this.#pull());
  }

  async #push() {
    const manuscript = this.manuscript;
    this.#sent = manuscript;
    this.#keep();
    try {
      this.quest = await persist("PUT", this.path, { manuscript, revision: this.quest.revision });
      this.#base = manuscript;
      this.#changed();
    } catch (error) {
      if (!(error instanceof Problem && error.code === "changed-elsewhere")) throw error;
      await this.#pull();
    }
  }

  async #pull() {
    const { manuscript: theirs, ...quest } = await persist("GET", this.path);
    if (!same(theirs, this.#base) && !same(theirs, this.#sent)) {
      this.news = "merged";
      // A step back from here would also undo what the other tab did.
      this.past = [];
      this.future = [];
      this.#takeIn(this.#base, this.manuscript, theirs);
    }
    this.quest = quest;
    this.#base = this.#sent = theirs;
    this.#changed();
  }

  /** @type {(base: Manuscript, mine: Manuscript, theirs: Manuscript) => void} */
  #takeIn(base, mine, theirs) {
    const { merged, clashed } = merge(base, mine, theirs);
    this.manuscript = merged;
    if (!clashed) return;
    this.past.push(merge(base, theirs, mine).merged);
    this.news = "clashed";
  }

  /** @type {(from: Manuscript[], to: Manuscript[]) => void} */
  #step(from, to) {
    const manuscript = from.pop();
    if (!manuscript) return;
    to.push(this.manuscript);
    this.manuscript = manuscript;
    this.#lastStep.name = "";
    this.#changed();
  }

  #changed() {
    this.#keep();
    clearTimeout(this.#timer);
    if (!this.isSaved) this.#timer = setTimeout(() => this.save().catch(report), SAVE_AFTER_MS);
    this.dispatchEvent(new Event("change"));
  }

  /** @returns {Record<string, Unsaved>} By tab. */
  get #unsaved() {
    return recall(this.path) ?? {};
  }

  /** The browser holds what the server doesn't, in case the tab is closed first. */
  #keep() {
    const tabs = this.#unsaved;
    if (this.isSaved) delete tabs[this.#tab];
    else tabs[this.#tab] = { base: this.#base, sent: this.#sent, manuscript: this.manuscript };
    remember(this.path, Object.keys(tabs).length ? tabs : null);
  }

  /** @param {() => Promise<void>} job */
  #inTurn(job) {
    this.#queue = this.#queue.then(job, job);
    return this.#queue;
  }
}
