// The learner's picture beside the story's. What differs flies across to where the story has it.

/** @import {Entity, Panel} from "../views.js" */

import { el } from "../dom.js";
import { t } from "../i18n.js";
import { covering, HEIGHT, isBackground, percent, WIDTH } from "./geometry.js";
import { hasMoved } from "./tap-targets.js";

/** @param {Panel} panel */
export function comparison(panel) {
  const cutouts = panel.entities.filter(differs).map((entity) => cutout(entity, panel.image_url));
  return el(
    "div",
    { class: "comparison" },
    figure(panel.image_url, t("your_picture"), cutouts),
    figure(panel.canonical_url, t("story_picture")),
  );
}

/** @type {(src: string, caption: string, cutouts?: Element[]) => Element} */
const figure = (src, caption, cutouts) =>
  el(
    "figure",
    {},
    el("div", { class: "small-picture" }, el("img", { src, alt: "", width: WIDTH, height: HEIGHT }), cutouts),
    el("figcaption", {}, caption),
  );

/** @param {Entity} entity */
function differs(entity) {
  if (isBackground(entity) || entity.deleted || entity.count === 0) return false;
  return hasMoved(entity) || entity.count > 1 || Boolean(entity.colour ?? entity.size ?? entity.action);
}

/**
 * The entity's piece of the picture. One that the story lacks has nowhere to land, and fades on the way.
 * @param {Entity} entity
 * @param {string} src
 */
function cutout({ box, story_box }, src) {
  const landing = Object.entries(covering(story_box ?? box)).map(([side, value]) => [`--${side}`, value]);
  const crop = {
    left: percent(-box.x, box.width),
    top: percent(-box.y, box.height),
    width: percent(WIDTH, box.width),
    height: percent(HEIGHT, box.height),
  };
  const style = { ...covering(box), ...Object.fromEntries(landing) };
  return el(
    "span",
    { class: `cutout ${story_box ? "lands" : "fades"}`, style },
    el("img", { src, alt: "", style: crop }),
  );
}

/**
 * Puts a picture that came late into the comparison, if one is showing.
 * @param {Panel} panel
 */
export function updateComparison(panel) {
  document.querySelector(".comparison")?.replaceWith(comparison(panel));
}
