// Building and showing elements. Strings always become text, never markup.

export const byId = (id) => document.getElementById(id);

/** `el("button", {class: "button", onclick: go}, "Go")`. False and missing values are left out. */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "style") Object.assign(element.style, value);
    else if (isPresent(value)) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, ...children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(isPresent));
  return element;
}

const isPresent = (value) => value !== false && value !== null && value !== undefined;

/** English to practise: it stays English and left to right, even when the browser translates the page. */
export const english = (tag, attributes, ...children) =>
  el(tag, { lang: "en", dir: "ltr", translate: "no", ...attributes }, ...children);

/** Shows one `.screen` and hides the others. Keyboard and screen reader start again at its heading. */
export function showScreen(id) {
  const isFirst = !document.querySelector(".screen:not([hidden])");
  for (const screen of document.querySelectorAll(".screen")) screen.hidden = screen.id !== id;
  scrollTo(0, 0);
  if (!isFirst) byId(id).querySelector("h1")?.focus({ preventScroll: true });
}

/** Offers a Blob as a download. */
export function saveFile(name, blob) {
  el("a", { href: URL.createObjectURL(blob), download: name }).click();
}

/** The address's `#name=value` pairs. */
export const fragment = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
