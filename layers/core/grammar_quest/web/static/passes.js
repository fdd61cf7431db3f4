// A class's join code or a pupil's card: something to scan, and the same thing to type.

import { el, english } from "./dom.js";

const CLASS_PAGE = new URL("class", document.baseURI);

/** The query that tells the server where a pass's link should lead. */
export const TO_CLASS_PAGE = `?page=${encodeURIComponent(CLASS_PAGE.href)}`;

/**
 * @param {import("./views.js").Pass} pass
 * @param {string} [holder]
 */
export function pass({ code, qr }, holder) {
  const address = CLASS_PAGE.protocol === "http:" ? CLASS_PAGE.href : CLASS_PAGE.host + CLASS_PAGE.pathname;
  return el(
    "figure",
    { class: "pass" },
    holder && el("b", { dir: "auto", translate: "no" }, holder),
    el("img", { src: qr, alt: "QR" }),
    english("figcaption", {}, el("p", {}, address), el("p", { class: "code" }, code)),
  );
}
