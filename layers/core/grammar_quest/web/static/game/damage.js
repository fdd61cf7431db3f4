// What has happened to the things in a panel, in the player's words.

/** @import {Entity, Panel} from "../views.js" */

import { listed, t } from "../i18n.js";

/** @type {Record<string, string>} */
const WITH_DIRECTIONS = { tense: "earlier", number: "more", capitalization: "smaller" };

/** @param {Entity} entity */
export const isDamaged = (entity) => entity.deleted || entity.fallen || entity.causes.length > 0;

/** @param {Entity["signature"][number]} effect */
function effectPhrase({ type, direction }) {
  return type in WITH_DIRECTIONS ? `effect.${type}.${direction ?? WITH_DIRECTIONS[type]}` : `effect.${type}`;
}

/**
 * All its damage, though only the newest is drawn.
 * @param {Entity} entity
 */
export function conditions(entity) {
  if (entity.deleted) return [t("effect.deleted")];
  const phrases = entity.signature.map(effectPhrase);
  if (entity.dimmed) phrases.push("effect.omission");
  if (entity.fallen) phrases.push("effect.fallen");
  return [...new Set(phrases)].map((phrase) => t(phrase));
}

/**
 * The entities that are the worse, and those that are the better, for what happened between two views.
 * @param {Panel} before
 * @param {Panel} after
 */
export function changes(before, after) {
  /** @param {Entity} entity */
  const was = (entity) => before.entities.filter(({ id }) => id === entity.id).flatMap(conditions);
  const hurt = after.entities.filter((entity) =>
    conditions(entity).some((now) => !was(entity).includes(now)),
  );
  const healed = after.entities.filter((entity) => conditions(entity).length < was(entity).length);
  return { hurt, healed: healed.filter((entity) => !hurt.includes(entity)) };
}

/**
 * The picture's text: what is in it, what is wrong with each thing, and what has just healed.
 * @param {Panel} panel
 * @param {Entity[]} [healed]
 */
export function describePicture(panel, healed = []) {
  const shown = panel.entities.filter((entity) => !entity.deleted && entity.count > 0);
  const troubles = panel.entities
    .filter((entity) => conditions(entity).length > 0)
    .map((entity) => `${entity.name}: ${listed(conditions(entity))}.`);
  return [
    t("picture_of", { n: panel.panel, things: listed(shown.map(asDrawn)) }),
    ...(healed.length > 0 ? [t("healed_things", { things: listed(healed.map(({ name }) => name)) })] : []),
    ...(troubles.length > 0 ? troubles : [t("nothing_damaged")]),
  ].join(" ");
}

/**
 * Such as "big purple elephant ×3 (dance)".
 * @param {Entity} entity
 */
function asDrawn({ name, noun, count, size, colour, action, mood }) {
  const doing = [action, mood].filter(Boolean).join(", ");
  return [size, colour, count > 1 ? `${noun} ×${count}` : name, doing && `(${doing})`]
    .filter(Boolean)
    .join(" ");
}
