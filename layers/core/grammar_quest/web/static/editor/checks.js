// What the server has found wrong, in a teacher's words.

/** @import {Check} from "./views.js" */

import { el } from "../dom.js";
import { t } from "../i18n.js";

/** Isolated, so that English keeps its order inside Arabic. */
export const quoted = (/** @type {string} */ words) => `\u2066“${words}”\u2069`;

/**
 * @param {Check} check
 * @param {...unknown} remedies Buttons.
 */
export function checkNote({ code, words, cause, is_warning }, ...remedies) {
  const [word, other] = words.map(quoted);
  const text = code ? t(`check.${code}`, { word, other, words: words.map(quoted).join(", ") }) : cause;
  return el(
    "div",
    { class: `check ${is_warning ? "warning" : "bad"}` },
    el("p", { dir: "auto" }, text),
    remedies,
  );
}

/** @type {(label: string, onclick: () => unknown) => Element} */
export const remedy = (label, onclick) =>
  el("button", { class: "button small", type: "button", onclick }, label);
