// A game from where it stands to its ending, which a teacher's ruling can still change.

import { showEnding } from "./ending.js";
import { addressOf, Game } from "./game.js";
import { play } from "./play.js";
import { showResults } from "./results.js";

/**
 * @param {string} id
 * @param {number} panel Of a finished comic, to mend.
 * @param {(language: string) => Promise<void>} speakIn A game keeps the language that it began in.
 * @param {AbortSignal} signal
 */
export async function showGame(id, panel, speakIn, signal) {
  const game = await Game.open(id, signal);
  await speakIn(game.view.language);
  if (!game.isFinished) await play(game, game.view.panel, signal);
  else if (!game.isDrill && game.turn(panel)) await play(game, panel, signal);
  signal.throwIfAborted();
  history.replaceState(null, "", addressOf(id));
  const showEnd = game.isDrill ? showResults : showEnding;
  await showEnd(game);
  await game.rulings?.watch(async () => {
    await game.refresh();
    await showEnd(game);
    return true;
  }, signal);
}
