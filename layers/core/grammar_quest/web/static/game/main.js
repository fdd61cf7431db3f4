// The comic game's page. `#game=ID` shows a game, so that reloading and going back both work.

import { fragment } from "../dom.js";
import { explain, preferredLanguage, speak } from "../i18n.js";
import { showEnding } from "./ending.js";
import { Game } from "./game.js";
import { play } from "./play.js";
import { showShelf } from "./shelf.js";

const PHRASES = "static/game/locales";

let visit = new AbortController();

async function route() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const id = fragment().game;
  await speak(preferredLanguage(), PHRASES);
  try {
    await (id ? showGame(id, signal) : showShelf(signal));
  } catch (error) {
    if (signal.aborted) return;
    history.replaceState(null, "", location.pathname);
    await speak(preferredLanguage(), PHRASES);
    await showShelf(signal, explain(error));
  }
}

async function showGame(id, signal) {
  const game = await Game.open(id, signal);
  await speak(game.view.language, PHRASES);
  if (!game.isFinished) await play(game, signal);
  await showEnding(game, signal);
}

addEventListener("hashchange", route);
addEventListener("languagechange", route);
route();
