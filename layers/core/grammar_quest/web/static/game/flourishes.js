// The noise of damage, and the sparkle of healing.

/** @import {Entity, Panel} from "../views.js" */

import { el, english } from "../dom.js";
import { t } from "../i18n.js";
import { isDamaged } from "./damage.js";
import { spot } from "./geometry.js";

const NOISES = ["POOF!", "ZAP!", "BOING!", "SPLAT!", "WHOOPS!"];

/**
 * @param {Panel} panel
 * @param {{hurt: Entity[], healed: Entity[]}} changes
 */
export function flourishes(panel, { hurt, healed }) {
  const isCollapsed = panel.scene_state === "collapsed";
  const victim = highest(hurt.filter(isDamaged));
  const noise = isCollapsed ? "CRASH!" : NOISES[Math.floor(Math.random() * NOISES.length)];
  const isFixed = !victim && !isCollapsed && healed.length > 0;
  return [
    healed.map(sparkles),
    victim && burst("ouch", victim, english("span", {}, noise)),
    isFixed && burst("hooray", highest(healed), el("span", {}, t("fixed"))),
  ];
}

/** @param {Entity[]} entities */
const highest = (entities) => [...entities].sort((one, other) => one.box.y - other.box.y)[0];

/** @type {(kind: string, entity: Entity, word: Element) => Element} */
const burst = (kind, { box }, word) => el("span", { class: `burst ${kind}`, style: spot(box, -0.3) }, word);

/** @param {Entity} entity */
const sparkles = ({ box }) =>
  el(
    "span",
    { class: "sparkles", style: spot(box, 0.5) },
    Array.from({ length: 8 }, () => el("i")),
  );
