// Keeps every panel drawn and checked: the open one first, and one request at a time.

/** @import {Draft} from "./draft.js" */
/** @import {Manuscript, Panel, Preview} from "./views.js" */

import { pause } from "../api.js";
import { report } from "./parts.js";
import { persist } from "./server.js";

const TYPING_MS = 350;
const OTHERS_MS = 1200;
const GLANCE_MS = 40;

/**
 * All that a panel's picture and checks depend on.
 * @param {Manuscript} manuscript
 * @param {number} index
 */
export function upTo({ meta, ending, panels, ...rest }, index) {
  const before = panels.slice(0, index).map(({ prompt, adjust, points, vouched, ...panel }) => panel);
  return {
    manuscript: { ...rest, meta: { level: meta.level }, panels: [...before, panels[index]] },
    panel: index + 1,
  };
}

export class Previews {
  /** @type {Map<string, {asked: string, panel: Panel, preview?: Preview}>} By the panel's key. */
  #known = new Map();
  #typedAt = 0;
  /** @type {Promise<void> | null} */
  #work = null;

  /**
   * @param {Draft} draft
   * @param {() => number} openIndex
   * @param {() => void} onDrawn
   * @param {AbortSignal} signal
   */
  constructor(draft, openIndex, onDrawn, signal) {
    this.draft = draft;
    this.openIndex = openIndex;
    this.onDrawn = onDrawn;
    this.signal = signal;
    addEventListener("input", () => (this.#typedAt = Date.now()), { signal, capture: true });
  }

  /**
   * The newest, with the panel as it was then.
   * @param {Panel} panel
   */
  of(panel) {
    return this.#known.get(panel.key);
  }

  /** @param {number} index */
  isFresh(index) {
    const { manuscript } = this.draft;
    return this.of(manuscript.panels[index])?.asked === JSON.stringify(upTo(manuscript, index));
  }

  /** Resolves once all are fresh. */
  update() {
    this.#work ??= this.#drawAll().finally(() => (this.#work = null));
    return this.#work;
  }

  async #drawAll() {
    while (!this.signal.aborted) {
      const open = this.openIndex();
      const index = [open, ...this.draft.manuscript.panels.keys()].find((each) => !this.isFresh(each));
      if (index === undefined) return;
      const isNew = !this.of(this.draft.manuscript.panels[index]);
      const quiet = isNew ? 0 : index === open ? TYPING_MS : OTHERS_MS;
      await (Date.now() - this.#typedAt < quiet ? pause(GLANCE_MS) : this.#draw(index));
    }
  }

  /** @param {number} index */
  async #draw(index) {
    const body = upTo(this.draft.manuscript, index);
    const panel = this.draft.manuscript.panels[index];
    const preview = await persist("POST", "previews", body).catch(report);
    this.#known.set(panel.key, { asked: JSON.stringify(body), panel, preview });
    if (!this.signal.aborted) this.onDrawn();
  }
}
