// Lines of a transcript, and their places in it.

import { el } from "../dom.js";

/** @import {Line} from "./views.js" */

export const counted = (/** @type {number} */ count, /** @type {string} */ noun) =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Its time or, without one, its number. */
export function moment(/** @type {Pick<Line, "start_seconds" | "segment">} */ { start_seconds, segment }) {
  if (start_seconds === null) return `#${segment}`;
  const twoDigits = (/** @type {number} */ number) => String(Math.floor(number % 60)).padStart(2, "0");
  return `${Math.floor(start_seconds / 3600)}:${twoDigits(start_seconds / 60)}:${twoDigits(start_seconds)}`;
}

/** Its moment, after its file's name when there are several files. */
export const place = (/** @type {Line} */ line) =>
  line.file ? `${line.file} · ${moment(line)}` : moment(line);

/**
 * @param {Line} line
 * @param {string} where
 */
export const quoted = (line, where) => [
  el("span", { class: "quiet" }, `${where} `),
  line.speaker && el("b", {}, `${line.speaker}: `),
  line.text,
];

/**
 * @param {Line[]} lines
 * @param {Line[]} cited Those among them that are marked.
 */
export function excerpt(lines, cited) {
  const items = lines.map((line, at) => {
    const item = el("li", {}, quoted(line, moment(line)));
    item.classList.toggle("after-a-gap", at > 0 && line.segment > lines[at - 1].segment + 1);
    item.classList.toggle(
      "cited",
      cited.some(({ segment }) => segment === line.segment),
    );
    return item;
  });
  return el("ol", { class: "lines plain", translate: "no" }, items);
}
