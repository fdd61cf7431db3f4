// What this browser knows of its games: their tokens, drafts, and a turn that may not have arrived.

import { recall, remember } from "../memory.js";

const BLANK = { drafts: {}, revealed: [], unanswered: null };

const all = () => recall("games") ?? {};

export const saved = (id) => ({ ...BLANK, ...all()[id] });

export const save = (id, changes) => remember("games", { ...all(), [id]: { ...saved(id), ...changes, id } });

export const forget = (id) => remember("games", { ...all(), [id]: undefined });

/** Those played outside a class, oldest first. A pupil's games open with the pupil's token instead. */
export const ownGames = () => Object.values(all()).filter((game) => game?.token);

/** So that the next pupil at a shared computer finds no drafts. */
export const forgetClassGames = () =>
  remember("games", Object.fromEntries(ownGames().map((game) => [game.id, game])));
