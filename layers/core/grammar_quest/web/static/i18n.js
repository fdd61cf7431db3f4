// The interface in the player's language. A folder of phrases has one flat JSON file for each language.

import { call, insist } from "./api.js";
import { el, fill } from "./dom.js";
import { recall, remember } from "./memory.js";

export const LANGUAGES = {
  en: "English",
  es: "Español",
  pt: "Português",
  fr: "Français",
  de: "Deutsch",
  uk: "Українська",
  zh: "中文",
  ar: "العربية",
};
const SHARED_PHRASES = "static/locales";

/** @type {Record<string, string>} */
let phrases = {};
let [choices, shownChoice] = [0, 0];

/** @param {string} tag */
const primary = (tag) => tag.toLowerCase().split(/[-_]/)[0];
/** @param {...string} tags */
const closest = (...tags) => tags.map(primary).find((tag) => Object.hasOwn(LANGUAGES, tag)) ?? "en";

export const preferredLanguage = () => closest(recall("language") ?? "", ...navigator.languages);

/**
 * Loads the shared phrases and those in `folders`, then fills in every `data-t` and `data-t-label`.
 * @param {string} tag
 * @param {...string} folders
 */
export async function speak(tag, ...folders) {
  const language = closest(tag);
  /** @param {string} folder */
  const load = (folder) => insist(() => call("GET", `${folder}/${language}.json`));
  const choice = ++choices;
  const loaded = await Promise.all([SHARED_PHRASES, ...folders].map(load));
  // A language that was only passed in the picker may arrive after the one that was wanted.
  if (choice < shownChoice) return;
  shownChoice = choice;
  phrases = Object.assign({}, ...loaded);
  Object.assign(document.documentElement, { lang: language, dir: language === "ar" ? "rtl" : "ltr" });
  for (const node of document.querySelectorAll("[data-t]"))
    node.textContent = t(node.getAttribute("data-t") ?? "");
  for (const node of document.querySelectorAll("[data-t-label]")) {
    node.setAttribute("aria-label", t(node.getAttribute("data-t-label") ?? ""));
  }
}

/**
 * `t("panel_of", {n: 2, total: 5})` fills the phrase "Panel {n} of {total}".
 * @param {string} key
 * @param {Record<string, unknown>} [words]
 */
export const t = (key, words = {}) =>
  (phrases[key] ?? key).replace(/\{(\w+)\}/g, (_, name) => String(words[name]));

/**
 * "A, B and C", as the page's language joins them.
 * @param {string[]} items
 */
export const listed = (items) => new Intl.ListFormat(document.documentElement.lang).format(items);

/**
 * What to tell the player about an error: our phrase for its code, or else the server's own words.
 * What the browser says of a fault in a script means nothing to a player.
 * @param {any} error
 */
export function explain(error) {
  const isScriptFault = [TypeError, RangeError, ReferenceError].some((kind) => error instanceof kind);
  if (isScriptFault) console.error(error);
  return phrases[`error.${error.code}`] ?? ((!isScriptFault && error.message) || t("error.unknown"));
}

/**
 * Makes `select` the language picker. The choice holds for every page.
 * @param {HTMLSelectElement} select
 * @param {(language: string) => void} onChange
 */
export function offerLanguages(select, onChange) {
  const options = Object.entries(LANGUAGES).map(([value, name]) =>
    el("option", { value, lang: value, translate: "no" }, name),
  );
  fill(select, options);
  select.value = preferredLanguage();
  select.addEventListener("change", () => {
    remember("language", select.value);
    onChange(select.value);
  });
}
