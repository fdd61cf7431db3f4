// What this browser knows of its games: their tokens, drafts, and a turn that may not have arrived.

import { recall, remember } from "../memory.js";

/**
 * @typedef {object} Save
 * @property {string} id
 * @property {string} [token] Only a game from before learners had cards has its own, with the next three.
 * @property {string} [quest]
 * @property {string} [level]
 * @property {boolean} [isFinished]
 * @property {boolean} [isIntroduced] Today has shown its new point.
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

/** Those that open with a token of their own, oldest first. Every other opens with the player's card. */
export const ownGames = () => Object.values(all()).filter((game) => game?.token);

/** Forgets all that was typed with a card, in comics and in the adventure. */
export function forgetDrafts() {
  remember("games", Object.fromEntries(ownGames().map((game) => [game.id, game])));
  remember("class-adventure", null);
}
