// The learner's picture beside the story's. What differs flies across to where the story has it.

/** @import {Box, Entity, Panel} from "../views.js" */

import { el } from "../dom.js";
import { t } from "../i18n.js";
import { covering, HEIGHT, isBackground, percent, WIDTH } from "./geometry.js";

/** Things shift and shrink by less than this when they only make room. Lying down reshapes a box. */
const FAR = { across: WIDTH / 3, down: HEIGHT / 6, reshaped: 1.6 };

/** @param {Panel} panel */
export function comparison(panel) {
  const cutouts = differences(panel.entities).map((entity) => cutout(entity, panel.image_url));
  return el(
    "div",
    { class: "comparison" },
    figure(panel.image_url, t("your_picture"), cutouts),
    figure(panel.canonical_url, t("original_picture")),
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

/**
 * What was added or differs much. Failing that, the difference lies in what somebody does.
 * @param {Entity[]} entities
 */
function differences(entities) {
  const figures = entities.filter((entity) => !isBackground(entity) && !entity.deleted && entity.count > 0);
  const striking = figures.filter(differsMuch);
  return striking.length > 0 ? striking : figures.filter((entity) => entity.action);
}

/** @param {Entity} entity */
function differsMuch({ added, count, colour, size, box, story_box }) {
  if (added || count > 1 || colour || size) return true;
  return story_box !== null && isFarFrom(box, story_box);
}

/** @type {(one: Box, other: Box) => boolean} */
function isFarFrom(one, other) {
  const across = Math.abs(one.x + one.width / 2 - (other.x + other.width / 2));
  const down = Math.abs(one.y + one.height - (other.y + other.height));
  const reshaped = one.width / one.height / (other.width / other.height);
  return across > FAR.across || down > FAR.down || Math.max(reshaped, 1 / reshaped) > FAR.reshaped;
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
