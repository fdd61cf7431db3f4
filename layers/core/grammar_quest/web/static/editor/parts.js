// What the editor's screens share.

import { isRefusal } from "../api.js";
import { byId, fill } from "../dom.js";
import { explain } from "../i18n.js";
import { remember } from "../memory.js";

const NOTICE_MS = 7000;

/** @param {string} id */
export const field = (id) => /** @type {HTMLInputElement} */ (byId(id));

let fading = 0;

/**
 * @param {string} text
 * @param {"news" | "problem"} [kind]
 */
export function announce(text, kind = "news") {
  clearTimeout(fading);
  for (const id of ["news", "problem"]) byId(id).textContent = id === kind ? text : "";
  if (text) fading = setTimeout(() => announce(""), NOTICE_MS);
}

/** @param {unknown} error */
export function report(error) {
  if (error instanceof DOMException && error.name === "AbortError") return;
  announce(explain(error), "problem");
  if (isRefusal(error, 401) && byId("door").hidden) {
    remember("teacher", null);
    dispatchEvent(new Event("hashchange"));
  }
}

/**
 * Listens until the visit ends. Failures are reported, and a press that is still at work is not repeated.
 * @param {AbortSignal} signal
 * @returns {(id: string, type: string, action: (event: any) => unknown) => void}
 */
export const listener = (signal) => (id, type, action) => {
  const element = byId(id);
  const handle = async (/** @type {Event} */ event) => {
    if (type === "submit") event.preventDefault();
    if (element.ariaBusy || element.ariaDisabled === "true") return;
    try {
      const work = action(event);
      if (!(work instanceof Promise)) return;
      element.ariaBusy = "true";
      await work.finally(() => (element.ariaBusy = null));
    } catch (error) {
      report(error);
    }
  };
  element.addEventListener(type, handle, { signal });
};

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/**
 * Builds the children anew only if `gist` has changed, and keeps the focus on the one with the same `data-key`.
 * @param {Element} element
 * @param {unknown} gist
 * @param {() => unknown} build
 */
export function refill(element, gist, build) {
  const now = JSON.stringify([gist, document.documentElement.lang, visits]);
  if (shown.get(element) === now) return;
  shown.set(element, now);
  const focused =
    element.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
  fill(element, build());
  if (focused) withKey(element, focused)?.focus({ preventScroll: true });
}

let visits = 0;

/** What was built for the last visit has its listeners, and must not be kept. */
export const beginVisit = () => visits++;

/** @type {(element: Element, key: string) => HTMLElement | null} */
export const withKey = (element, key) => element.querySelector(`[data-key="${CSS.escape(key)}"]`);

/**
 * Leaves the caret alone where the value is the same.
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 * @param {string} [value]
 */
export function show(input, value = "") {
  if (input.value !== value) input.value = value;
}

/**
 * Unlike `disabled`, it keeps the focus.
 * @type {(id: string, isEnabled: boolean) => void}
 */
export const enable = (id, isEnabled) => byId(id).setAttribute("aria-disabled", String(!isEnabled));
