// Places in a picture, as shares of its width and height, so that they hold at any size.

/** @import {Box, Entity} from "../views.js" */

export const WIDTH = 960;
export const HEIGHT = 720;

/** @type {(part: number, whole: number) => string} */
export const percent = (part, whole) => `${(100 * part) / whole}%`;

/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** @param {Entity} entity */
export const isBackground = (entity) => entity.z < 0;

/**
 * The style of an element that covers the box. `left` and `top` are its centre.
 * @param {Box} box
 */
export const covering = ({ x, y, width, height }) => ({
  left: percent(x + width / 2, WIDTH),
  top: percent(y + height / 2, HEIGHT),
  width: percent(width, WIDTH),
  height: percent(height, HEIGHT),
});

/**
 * A point at a share of the box's height, far enough from the edges for a word to fit there.
 * @type {(box: Box, depth: number) => Record<string, string>}
 */
export const spot = (box, depth) => ({
  left: percent(clamp(box.x + box.width / 2, 170, WIDTH - 170), WIDTH),
  top: percent(clamp(box.y + box.height * depth, 90, HEIGHT - 60), HEIGHT),
});
