// A class's join code or a pupil's card: something to scan, and the same thing to type.

import { el, english } from "./dom.js";

const CLASS_PAGE = new URL("class", document.baseURI);

/** The query that tells the server where a pass's link should lead. */
export const TO_CLASS_PAGE = `?page=${encodeURIComponent(CLASS_PAGE.href)}`;

/**
 * @param {import("./views.js").Pass} pass
 * @param {string} [holder]
 */
export function pass({ code, link, qr }, holder) {
  // The link has the server's public address, which may not be this browser's.
  const page = new URL(link);
  const address = (page.protocol === "http:" ? page.origin : page.host) + page.pathname;
  return el(
    "figure",
    { class: "pass" },
    holder && el("b", { dir: "auto", translate: "no" }, holder),
    el("img", { src: qr, alt: "QR" }),
    english("figcaption", {}, el("p", {}, address), el("p", { class: "code" }, code)),
  );
}
