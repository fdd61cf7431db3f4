// Small pieces that the teacher's sections share.

/** @import {Attributes} from "../dom.js" */

import { byId, el, fill } from "../dom.js";
import { explain, t } from "../i18n.js";
import { ignoreSecondTaps } from "../second-tap.js";

const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));
const problem = byId("problem");

ignoreSecondTaps("button:not(.word)");
problem.addEventListener("click", () => complain(null));

/** @param {unknown} error */
export function complain(error) {
  // An open sheet covers all that is outside it.
  if (error) (sheet.open ? sheet : byId("main")).prepend(problem);
  problem.textContent = error ? explain(error) : "";
}

/**
 * An event listener that runs `action`, unless it is still running, and tells the teacher if it fails.
 * @param {() => unknown} action
 * @param {(error: unknown) => void} [tell]
 */
export function reporting(action, tell = complain) {
  let isRunning = false;
  return async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (isRunning) return;
    isRunning = true;
    tell(null);
    try {
      await action();
    } catch (error) {
      if (!(error instanceof Error && error.name === "AbortError")) tell(error);
    } finally {
      isRunning = false;
    }
  };
}

/** @type {(attributes: Attributes, action: () => unknown, ...label: unknown[]) => HTMLButtonElement} */
export const button = (attributes, action, ...label) =>
  el("button", { type: "button", onclick: reporting(action), ...attributes }, label);

/** @type {(phrase: string, action: () => unknown, look?: string) => HTMLButtonElement} */
export const smallButton = (phrase, action, look = "") =>
  button({ class: `button small ${look}` }, action, t(phrase));

/** @type {(phrase: string, href: string, look?: string) => HTMLAnchorElement} */
export const linkButton = (phrase, href, look = "small") =>
  el("a", { class: `button ${look}`, href }, t(phrase));

/** @type {(title: unknown, ...content: unknown[]) => HTMLElement} */
export const card = (title, ...content) =>
  el("section", { class: "card stack" }, title instanceof Element ? title : el("h2", {}, title), content);

/** @type {(title: unknown, ...actions: unknown[]) => HTMLElement} */
export const heading = (title, ...actions) =>
  el("div", { class: "row spread" }, el("h2", {}, title), row(actions));

/** @type {(...content: unknown[]) => HTMLElement} */
export const row = (...content) => el("div", { class: "row" }, content);

/** @type {(...words: unknown[]) => HTMLElement} */
export const quiet = (...words) => el("p", { class: "quiet" }, words);

/** @type {(summary: unknown, ...content: unknown[]) => HTMLDetailsElement} */
export const folded = (summary, ...content) =>
  el("details", {}, el("summary", {}, summary), el("div", { class: "stack" }, content));

/** @type {(words: unknown, look?: string) => HTMLElement} */
export const tag = (words, look = "") => el("span", { class: `tag ${look}` }, words);

/** @param {string} [text] */
export const nickname = (text) => el("bdi", { translate: "no" }, text);

/** @type {(items: Element[], nothing: string) => Element | Element[]} */
export const orElse = (items, nothing) => (items.length > 0 ? items : el("li", { class: "quiet" }, nothing));

/** @type {(headings: string[], rows: unknown[][]) => HTMLElement} Each row begins with its heading. */
export const table = (headings, rows) =>
  el(
    "table",
    { class: "list" },
    el(
      "thead",
      {},
      el(
        "tr",
        {},
        headings.map((phrase) => el("th", { scope: "col" }, t(phrase))),
      ),
    ),
    el(
      "tbody",
      {},
      rows.map(([first, ...cells]) =>
        el(
          "tr",
          {},
          el("th", { scope: "row" }, first),
          cells.map((cell) => el("td", {}, cell)),
        ),
      ),
    ),
  );

/** @type {(shares: Record<string, number>, whole: number) => HTMLElement} Its figures must stand beside it. */
export const bar = (shares, whole) =>
  el(
    "span",
    { class: "bar" },
    Object.entries(shares).map(([look, share]) =>
      el("span", { class: look, style: { width: `${(100 * share) / Math.max(whole, 1)}%` } }),
    ),
  );

/**
 * Brings a list up to date. An item that has not changed is left alone, with whatever is being typed in it.
 * @template Item
 * @param {HTMLElement} list
 * @param {Item[]} items
 * @param {(item: Item) => HTMLElement} build
 * @param {(item: Item) => string} [keyOf]
 */
export function keepInStep(list, items, build, keyOf = JSON.stringify) {
  const present = new Map([...list.children].map((child) => [keys.get(child), child]));
  const wanted = items.map((item) => {
    const child = present.get(keyOf(item)) ?? build(item);
    keys.set(child, keyOf(item));
    return child;
  });
  for (const child of present.values()) if (!wanted.includes(child)) child.remove();
  for (const [place, child] of wanted.entries())
    if (list.children[place] !== child) list.insertBefore(child, list.children[place] ?? null);
}

/** @type {WeakMap<Element, string>} */
const keys = new WeakMap();

/** @type {(title: unknown, ...content: unknown[]) => void} */
export function openSheet(title, ...content) {
  fill(byId("sheet-title"), title);
  fill(byId("sheet-body"), content);
  if (!sheet.open) sheet.showModal();
}

export function closeSheet() {
  sheet.close();
  fill(byId("sheet-body"));
}
