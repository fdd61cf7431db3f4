// The comic game's page. `#game=ID` shows a game, so that reloading and going back both work, and
// `&panel=N` opens a panel of a finished one for mending.

import { fragment } from "../dom.js";
import { explain, preferredLanguage, speak } from "../i18n.js";
import { showEnding } from "./ending.js";
import { addressOf, Game } from "./game.js";
import { showHome } from "./home.js";
import { play } from "./play.js";

const PHRASES = "static/game/locales";

let visit = new AbortController();

async function route() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const { game: id, panel } = fragment();
  await speak(preferredLanguage(), PHRASES);
  try {
    await (id ? showGame(id, Number(panel), signal) : showHome(signal));
  } catch (error) {
    if (signal.aborted) return;
    history.replaceState(null, "", location.pathname);
    await speak(preferredLanguage(), PHRASES);
    await showHome(signal, explain(error));
  }
}

/**
 * @param {string} id
 * @param {number} panel
 * @param {AbortSignal} signal
 */
async function showGame(id, panel, signal) {
  const game = await Game.open(id, signal);
  await speak(game.view.language, PHRASES);
  if (!game.isFinished) await play(game, game.view.panel, signal);
  else if (game.turn(panel)) await play(game, panel, signal);
  history.replaceState(null, "", addressOf(id));
  await showEnding(game, signal);
}

addEventListener("hashchange", route);
addEventListener("languagechange", route);
route();
