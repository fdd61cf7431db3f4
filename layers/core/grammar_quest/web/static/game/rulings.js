// Waiting for a teacher to rule on a pupil's disputes.

import { pause } from "../api.js";

const POLL_MS = 2000;

/**
 * @param {import("./game.js").Game} game
 * @param {() => Promise<boolean>} onRuling Resolves to false if it is a bad moment, and is called again.
 * @param {AbortSignal} signal
 */
export async function watchRulings(game, onRuling, signal) {
  for (let awaited = game.openDisputes; !signal.aborted; ) {
    await pause(POLL_MS);
    awaited = Math.max(awaited, game.openDisputes);
    if (awaited > 0) await game.readDisputes();
    if (game.openDisputes < awaited && (await onRuling())) awaited = game.openDisputes;
  }
}
