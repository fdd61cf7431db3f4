// One row of the review: a cast, the lines around it, and the buttons that correct it.

import { el, fill } from "../dom.js";
import { action } from "./actions.js";
import { ask, otherTabs } from "./extractions.js";
import { excerpt, place } from "./lines.js";

/** @import {Cast, Correction, Extraction} from "./views.js" */

const REACHES = [3, 10, 30];
const VERDICTS = { doubtful: "Doubtful", checked: "Checked", removed: "Removed", unchecked: "" };

export class Row {
  element = el("li");

  /**
   * @param {Extraction} extraction
   * @param {Cast} cast As it was found.
   * @param {Correction | undefined} correction
   * @param {() => void} onChange
   */
  constructor(extraction, cast, correction, onChange) {
    this.extraction = extraction;
    this.cast = cast;
    this.correction = correction;
    this.onChange = onChange;
    this.lines = this.#linesAround();
    this.#show();
  }

  get state() {
    if (this.correction) return this.correction.removed ? "removed" : "checked";
    return this.cast.doubtful ? "doubtful" : "unchecked";
  }

  get caster() {
    return this.correction?.caster ?? this.cast.caster;
  }

  get effect() {
    return this.correction?.effect ?? this.cast.effect;
  }

  #show() {
    this.element.className = `card stack tight ${this.state}`;
    if (this.state === "removed") {
      const restore = this.#button("Put back", () => this.#save({ removed: false }));
      fill(this.element, this.#heading(), el("p", {}, restore));
      return;
    }
    const buttons = [
      this.state === "doubtful" && this.#button("Keep", () => this.#save({})),
      this.#button("Change", () => this.#edit()),
      this.#button("Remove", () => this.#save({ removed: true })),
    ];
    fill(
      this.element,
      this.#heading(),
      el("p", { class: "caster", translate: "no" }, this.caster),
      el("p", { translate: "no" }, this.effect),
      this.lines,
      el("div", { class: "row" }, buttons),
    );
  }

  #heading() {
    const verdict = VERDICTS[this.state];
    const tags = [
      verdict !== "" && el("span", { class: "tag verdict" }, verdict),
      el("span", { class: "tag", translate: "no" }, place(this.cast.source_refs[0])),
    ];
    const name = el("h2", { tabindex: -1, translate: "no" }, this.cast.spell);
    return el("div", { class: "row spread" }, name, el("div", { class: "row" }, tags));
  }

  #edit() {
    const caster = el("input", { value: this.caster, required: true, maxlength: 120, list: "casters" });
    const effect = el("textarea", { rows: 3, required: true, maxlength: 600 }, this.effect);
    const form = el(
      "form",
      {
        class: "stack tight",
        onsubmit: action(() => this.#save({ caster: caster.value, effect: effect.value })),
      },
      el("label", { class: "field" }, "Cast by", caster),
      el("label", { class: "field" }, "Effect", effect),
      el(
        "div",
        { class: "row" },
        el("button", { class: "button small primary" }, "Save"),
        this.#button("Cancel", () => this.#showAndFocus()),
      ),
    );
    fill(this.element, this.#heading(), form, this.lines);
    caster.focus();
  }

  /** @param {Correction} changes */
  async #save(changes) {
    const path = `/casts/${this.cast.id}/correction`;
    this.correction = await ask("PUT", this.extraction, path, { ...this.correction, ...changes });
    otherTabs.postMessage({ id: this.extraction.id, cast: this.cast.id, correction: this.correction });
    this.#showAndFocus();
    this.onChange();
  }

  /** Takes a correction from another tab, without closing a form that is being filled in here. */
  adopt(/** @type {Correction} */ correction) {
    this.correction = correction;
    if (!this.element.querySelector("form")) this.#show();
    this.onChange();
  }

  /** The button that was pressed is gone, so the keyboard goes on from the row's heading. */
  #showAndFocus() {
    this.#show();
    this.element.querySelector("h2")?.focus();
  }

  /** Opens with the cited lines, which the report has, and then fetches those around them. */
  #linesAround() {
    const cited = this.cast.source_refs;
    const body = el("div");
    const reaches = [...REACHES];
    const widen = action(async () => {
      const { lines } = await ask("GET", this.extraction, `/casts/${this.cast.id}/lines?reach=${reaches[0]}`);
      reaches.shift();
      fill(body, excerpt(lines, cited));
      more.hidden = !reaches.length;
    });
    const more = el("button", { class: "link", onclick: widen }, "More lines");
    const ontoggle = () => {
      if (body.hasChildNodes()) return;
      fill(body, excerpt(cited, cited));
      widen();
    };
    return el("details", { ontoggle }, el("summary", {}, "Lines around it"), body, more);
  }

  /**
   * @param {string} label
   * @param {() => unknown} work
   */
  #button(label, work) {
    const name = `${label} ${this.cast.spell} at ${place(this.cast.source_refs[0])}`;
    return el(
      "button",
      { type: "button", class: "button small", "aria-label": name, onclick: action(work) },
      label,
    );
  }
}
