// What can be tapped in a picture, and which thing is meant where several overlap.

/** @import {Box, Entity, Panel} from "../views.js" */

import { isBackground } from "./geometry.js";

/** @typedef {{name: string, box: Box, entity: Entity}} Target An entity, or a part of its drawing. */

/**
 * Later ones lie on top: the background, its parts, then figures and their parts from the largest down.
 * So a hat beats its wearer, and nothing is wholly covered.
 * @param {Panel} panel
 * @returns {Target[]}
 */
export function tapTargets({ entities, parts }) {
  /** @param {Entity} entity */
  const withParts = (entity) => [
    { name: entity.name, box: entity.box, entity },
    ...parts
      .filter((part) => part.entity === entity.id)
      .map(({ name, box }) => ({ name, box, entity }))
      .reverse(),
  ];
  const shown = entities.filter((entity) => entity.count > 0);
  const figures = shown.filter((entity) => !isBackground(entity)).flatMap(withParts);
  return [
    ...shown.filter(isBackground).flatMap(withParts),
    ...figures.sort((one, other) => area(other) - area(one)),
  ];
}

/**
 * The same for the story's picture. The parts that a panel lists hold there only for what has not moved.
 * @param {Panel} panel
 */
export function storyTapTargets(panel) {
  const entities = panel.entities.flatMap((entity) =>
    entity.story_box ? [{ ...entity, box: entity.story_box, count: 1 }] : [],
  );
  const unmoved = panel.entities.filter((entity) => !hasMoved(entity)).map((entity) => entity.id);
  return tapTargets({
    ...panel,
    entities,
    parts: panel.parts.filter((part) => unmoved.includes(part.entity)),
  });
}

/** @param {Entity} entity */
const hasMoved = ({ box, story_box }) => JSON.stringify(box) !== JSON.stringify(story_box);

/** @param {Target} target */
const area = ({ box }) => box.width * box.height;
