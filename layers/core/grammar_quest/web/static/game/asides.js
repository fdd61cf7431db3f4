// What is shown over a game for a moment: a point's lesson, or the answer to a panel that was skipped.

/** @import {Panel} from "../views.js" */

import { byId, el, english, fill } from "../dom.js";
import { t } from "../i18n.js";
import { contrast } from "./contrast.js";
import { readLesson } from "./course.js";
import { modelAnswer, translatedPrompt } from "./feedback.js";
import { HEIGHT, WIDTH } from "./geometry.js";

const aside = /** @type {HTMLDialogElement} */ (byId("aside"));
addEventListener("hashchange", () => aside.close());

/**
 * Resolves once it is closed.
 * @param {unknown[]} heading
 * @param {unknown[]} content
 * @param {string} onward What its button says.
 */
function show(heading, content, onward) {
  const title = el("h2", { id: "aside-title", tabindex: -1, autofocus: true }, heading);
  const close = el("button", { class: "button go", type: "button", onclick: () => aside.close() }, onward);
  fill(aside, el("div", { class: "stack" }, title, content, close)).showModal();
  return new Promise((resolve) => aside.addEventListener("close", resolve, { once: true }));
}

/**
 * @param {string} point
 * @param {{isNew?: boolean}} [options]
 */
export async function showRule(point, { isNew = false } = {}) {
  const lesson = await readLesson(point);
  const heading = [isNew && el("span", { class: "tag" }, t("new_today")), lesson.title];
  return show(heading, contrast(lesson), t(isNew ? "try_it" : "got_it"));
}

/** @param {Panel} panel */
export async function showSkipped(panel) {
  const { prompt, canonical_url, example } = panel;
  if (!example) return;
  const picture = el("img", { class: "framed", src: canonical_url, alt: "", width: WIDTH, height: HEIGHT });
  await show(
    [english("span", {}, prompt)],
    [translatedPrompt(panel), picture, modelAnswer(example)],
    t("got_it"),
  );
}
