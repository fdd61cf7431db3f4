// A row of stars, some of them won.

import { el } from "../dom.js";
import { t } from "../i18n.js";

/** A grammar point has this many. */
export const POINT_STARS = 3;

/** @type {(won: number, total?: number) => Element} */
export const starRow = (won, total = POINT_STARS) =>
  el(
    "span",
    { class: "stars", role: "img", "aria-label": t("score", { n: won, total }) },
    Array.from({ length: total }, (_, index) => el("i", { class: index < won && "won" })),
  );

/**
 * An activity's score out of 100.
 * @param {number} score
 */
export const scoreBurst = (score) =>
  el("p", { class: "medal", dir: "ltr" }, el("b", {}, score), el("small", {}, "/100"));
