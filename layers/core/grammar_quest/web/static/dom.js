// Building and showing elements. Strings always become text, never markup.

/** @typedef {Record<string, unknown>} Attributes */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * `el("button", {class: "button", onclick: go}, "Go")`. False and missing values are left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...unknown} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (!isPresent(value)) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (name === "style") setStyle(element, /** @type {Record<string, string>} */ (value));
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  return fill(element, ...children);
}

/**
 * @template {Element} Parent
 * @param {Parent} element
 * @param {...unknown} children
 */
export function fill(element, ...children) {
  element.replaceChildren(.../** @type {Node[]} */ (children.flat(Infinity).filter(isPresent)));
  return element;
}

/** @param {unknown} value */
const isPresent = (value) => value !== false && value !== null && value !== undefined;

/**
 * @param {HTMLElement} element
 * @param {Record<string, string>} style
 */
function setStyle(element, style) {
  for (const [name, value] of Object.entries(style)) {
    if (name.startsWith("--")) element.style.setProperty(name, value);
    else Object.assign(element.style, { [name]: value });
  }
}

/**
 * English to practise: it stays English and left to right, even when the browser translates the page.
 * @type {typeof el}
 */
export const english = (tag, attributes, ...children) =>
  el(tag, { lang: "en", dir: "ltr", translate: "no", ...attributes }, ...children);

/**
 * Shows one `.screen` and hides the others. Keyboard and screen reader start again at its heading.
 * @param {string} id
 */
export function showScreen(id) {
  const isFirst = !document.querySelector(".screen:not([hidden])");
  for (const screen of document.querySelectorAll(".screen"))
    screen.toggleAttribute("hidden", screen.id !== id);
  scrollTo(0, 0);
  if (!isFirst) byId(id).querySelector("h1")?.focus({ preventScroll: true });
}

/**
 * Offers a Blob as a download.
 * @param {string} name
 * @param {Blob} blob
 */
export function saveFile(name, blob) {
  el("a", { href: URL.createObjectURL(blob), download: name }).click();
}

/** The address's `#name=value` pairs. */
export const fragment = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
