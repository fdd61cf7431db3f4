// Small pieces that the teacher's tabs share.

import { byId, el, fill } from "../dom.js";
import { explain } from "../i18n.js";
import { markedSentence } from "../marks.js";

const SPANS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

export function complain(error) {
  byId("problem").textContent = error ? explain(error) : "";
}

/** An event listener that tells the teacher if `action` fails. */
export const reporting = (action) => async (event) => {
  event.preventDefault();
  complain(null);
  try {
    await action(event);
  } catch (error) {
    if (error.name === "AbortError") return;
    byId("sheet").close();
    complain(error);
  }
};

export const button = (attributes, action, ...label) =>
  el("button", { type: "button", onclick: reporting(action), ...attributes }, label);

export function openSheet(title, ...content) {
  fill(byId("sheet-title"), title);
  fill(byId("sheet-body"), content);
  if (!byId("sheet").open) byId("sheet").showModal();
}

export const nickname = (text) => el("bdi", { translate: "no" }, text);

export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

export const orElse = (items, nothing) => (items.length > 0 ? items : el("li", { class: "quiet" }, nothing));

export function ago(time) {
  const seconds = Date.now() / 1000 - time;
  const [unit, length] = SPANS.find(([, length]) => seconds >= length) ?? [];
  return unit ? `${counted(Math.floor(seconds / length), unit)} ago` : "just now";
}

/** A pupil's sentence under their nickname. One that awaits a ruling is shown as it was written. */
export function writing(school, { pupil_id, activity, written_at, text, mistakes, dispute }, ...more) {
  return el(
    "li",
    { class: "stack tight" },
    el(
      "p",
      { class: "quiet" },
      el("b", {}, nickname(school.nickname(pupil_id))),
      ` · ${activity} · ${ago(written_at)}`,
    ),
    markedSentence(text, mistakes, { corrections: dispute !== "open" }),
    more,
  );
}
