// What this browser knows of its games: their tokens, drafts, and a turn that may not have arrived.

import { recall, remember } from "../memory.js";

/**
 * @typedef {object} Save
 * @property {string} id
 * @property {string} [token]
 * @property {string} [quest]
 * @property {string} [level]
 * @property {boolean} [isFinished]
 * @property {Record<number, string | undefined>} drafts By panel.
 * @property {{key: string, body: {text: string, panel: number, helped: boolean}} | null} unanswered
 */

const BLANK = { drafts: {}, unanswered: null };

/** @returns {Record<string, Save>} */
const all = () => recall("games") ?? {};

/** @type {(id: string) => Save} */
export const saved = (id) => ({ ...BLANK, ...all()[id], id });

/** @type {(id: string, changes: Partial<Save>) => void} */
export const save = (id, changes) => remember("games", { ...all(), [id]: { ...saved(id), ...changes } });

/** @param {string} id */
export const forget = (id) => remember("games", { ...all(), [id]: undefined });

/** Those played outside a class, oldest first. A pupil's games open with the pupil's token instead. */
export const ownGames = () => Object.values(all()).filter((game) => game?.token);

/** So that the next pupil at a shared computer finds no drafts. */
export const forgetClassGames = () =>
  remember("games", Object.fromEntries(ownGames().map((game) => [game.id, game])));
