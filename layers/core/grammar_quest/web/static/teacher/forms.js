// Forms and their fields.

/** @import {Attributes} from "../dom.js" */
/** @import {PupilRow} from "./views.js" */

import { el } from "../dom.js";
import { explain, t } from "../i18n.js";
import { nickname, reporting, row, smallButton } from "./parts.js";

/**
 * A refusal is shown beside the button, and all that was typed stays. So is any text that `action` returns.
 * @param {string} submit The button's phrase.
 * @param {(answers: FormData) => unknown} action
 * @param {unknown} fields
 * @param {...unknown} otherButtons
 */
export function form(submit, action, fields, ...otherButtons) {
  const refusal = el("p", { class: "notice bad", role: "alert", dir: "auto" });
  const outcome = el("p", { role: "status" });
  const send = async () => {
    const said = await action(new FormData(element));
    outcome.textContent = typeof said === "string" ? said : "";
  };
  const onsubmit = reporting(send, (error) => {
    refusal.textContent = error ? explain(error) : "";
  });
  /** @type {HTMLFormElement} */
  const element = el(
    "form",
    { class: "stack", onsubmit, oninput: () => outcome.replaceChildren() },
    fields,
    refusal,
    row(el("button", { class: "button primary" }, t(submit)), otherButtons, outcome),
  );
  return element;
}

/** @type {(phrase: string, control: Element) => HTMLElement} */
export const field = (phrase, control) => el("label", { class: "field" }, t(phrase), control);

/** @type {(phrase: string, name: string, attributes?: Attributes) => HTMLElement} */
export const textField = (phrase, name, attributes) =>
  field(phrase, el("input", { name, required: true, autocomplete: "off", dir: "auto", ...attributes }));

/** @type {(...fields: unknown[]) => HTMLElement} */
export const sideBySide = (...fields) => el("div", { class: "side-by-side" }, fields);

/** @type {(choices: string[][], chosen?: string | null) => HTMLElement[]} Each is a value and its label. */
export const options = (choices, chosen) =>
  choices.map(([value, label = value]) => el("option", { value, selected: value === chosen }, label));

/** @type {(phrase: string, name: string, choices: string[][], chosen?: string | null) => HTMLElement} */
export const selectField = (phrase, name, choices, chosen) =>
  field(phrase, el("select", { name }, options(choices, chosen)));

/** @type {(attributes: Attributes, ...label: unknown[]) => HTMLElement} */
export const tick = (attributes, ...label) =>
  el("label", { class: "tick" }, el("input", { type: "checkbox", ...attributes }), el("span", {}, label));

/**
 * Many ticks, with buttons for all and for none.
 * @param {string} legend
 * @param {HTMLElement[]} ticks
 */
export function tickList(legend, ticks) {
  /** @param {boolean} checked */
  const setAll = (checked) => () => {
    for (const each of ticks) Object.assign(each.querySelector("input") ?? {}, { checked });
  };
  return el(
    "fieldset",
    { class: "stack tight" },
    el("legend", {}, t(legend)),
    row(smallButton("tick_all", setAll(true)), smallButton("tick_none", setAll(false))),
    el("div", { class: "ticks" }, ticks),
  );
}

/**
 * The whole class, or some of it. `chosenPupils` reads the answer.
 * @param {PupilRow[]} pupils
 * @param {string[] | null} [chosen]
 */
export function pupilChooser(pupils, chosen) {
  const ticks = pupils.map(({ id, nickname: name }) =>
    tick({ name: "pupils", value: id, checked: chosen?.includes(id) }, nickname(name)),
  );
  return el(
    "fieldset",
    { class: "chooser" },
    el("legend", {}, t("for_whom")),
    tick({ type: "radio", name: "who", value: "all", checked: !chosen }, t("whole_class")),
    tick({ type: "radio", name: "who", value: "some", checked: Boolean(chosen) }, t("chosen_pupils")),
    tickList("pupils", ticks),
  );
}

/** @param {FormData} answers */
export function chosenPupils(answers) {
  if (answers.get("who") === "all") return null;
  if (!answers.has("pupils")) throw new Error(t("choose_a_pupil"));
  return answers.getAll("pupils");
}

/**
 * Text to take elsewhere. `execCommand`, because a school's plain HTTP has no `navigator.clipboard`.
 * @param {string} phrase
 * @param {string} value
 */
export function copyable(phrase, value) {
  // It wraps, so that a code which is copied by hand has no hidden end.
  const box = el("textarea", { rows: 2, readonly: true, dir: "ltr", onfocus: () => box.select() });
  box.value = value;
  const outcome = el("span", { role: "status" });
  const copy = () => {
    box.select();
    if (document.execCommand("copy")) outcome.textContent = t("copied");
  };
  return el("div", { class: "copyable" }, field(phrase, box), row(smallButton("copy", copy), outcome));
}
