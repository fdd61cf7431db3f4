// What a sentence has earned on its panel, and what it still lacks.

/** @import {Panel, Turn} from "../views.js" */

/**
 * It says something untrue, or doesn't answer.
 * @param {Turn} turn
 */
export const missesStory = ({ meaning }) => meaning.answers === false || meaning.untrue.length > 0;

/**
 * Those that suffered because the panel's own sentence didn't name them.
 * @param {Panel} panel
 */
export const leftOut = (panel) => panel.entities.filter((entity) => entity.left_out_in === panel.panel);

/** @type {(turn: Turn, panel: Panel) => boolean} */
export const needsRepair = (turn, panel) =>
  turn.mistakes.length > 0 || leftOut(panel).length > 0 || panel.scene_state === "collapsed";

/** @type {(turn: Turn, panel: Panel) => boolean} */
const lacksPoint = (turn, panel) =>
  panel.stars.includes("point") && turn.meaning.answers === true && !turn.stars.includes("point");

/** @type {(turn: Turn, panel: Panel) => boolean} */
export const isFlawless = (turn, panel) =>
  !needsRepair(turn, panel) && !missesStory(turn) && !lacksPoint(turn, panel);

/**
 * A sentence whose meaning was never judged has not lost the stars that need a true answer.
 * @type {(turn: Turn, panel: Panel) => {name: string, isWon: boolean}[]}
 */
export const starsOf = (turn, panel) =>
  panel.stars
    .filter((name) => name === "grammar" || turn.meaning.answers !== null)
    .map((name) => ({ name, isWon: turn.stars.includes(name) }));
