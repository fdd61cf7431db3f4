// What has happened to the things in a panel, in the player's words.

import { t } from "../i18n.js";

const WITH_DIRECTIONS = { tense: "earlier", number: "more", capitalization: "smaller" };

export const isDamaged = (entity) => entity.deleted || entity.fallen || entity.causes.length > 0;

function effectPhrase({ type, direction }) {
  return type in WITH_DIRECTIONS ? `effect.${type}.${direction ?? WITH_DIRECTIONS[type]}` : `effect.${type}`;
}

/** Every way in which the entity differs from its own art. */
export function conditions(entity) {
  if (entity.deleted) return [t("effect.deleted")];
  const phrases = entity.signature.map(effectPhrase);
  if (entity.dimmed) phrases.push("effect.omission");
  if (entity.fallen) phrases.push("effect.fallen");
  return [...new Set(phrases)].map((phrase) => t(phrase));
}

/** The entities that are the worse, and those that are the better, for what happened between two views. */
export function changes(before, after) {
  const was = (entity) => conditions(before.entities.find(({ id }) => id === entity.id) ?? entity);
  const hurt = after.entities.filter((entity) =>
    conditions(entity).some((now) => !was(entity).includes(now)),
  );
  const healed = after.entities.filter((entity) => conditions(entity).length < was(entity).length);
  return { hurt, healed: healed.filter((entity) => !hurt.includes(entity)) };
}

export const listed = (items) => new Intl.ListFormat(document.documentElement.lang).format(items);

/** The picture's text: what is in it, what is wrong with each thing, and what has just healed. */
export function describePicture(panel, healed = []) {
  const names = (entities) => listed(entities.map((entity) => entity.name));
  const troubles = panel.entities
    .filter((entity) => conditions(entity).length > 0)
    .map((entity) => `${entity.name}: ${listed(conditions(entity))}.`);
  return [
    t("picture_of", { n: panel.panel, things: names(panel.entities.filter((entity) => !entity.deleted)) }),
    ...(healed.length > 0 ? [t("healed_things", { things: names(healed) })] : []),
    ...(troubles.length > 0 ? troubles : [t("nothing_damaged")]),
  ].join(" ");
}
