// One standing request, by which a pupil in a class hears of a live round or a ruling.

/** @import {News} from "./views.js" */

import { call, pause } from "./api.js";
import { card, isInClass, ME } from "./learner.js";

const WAIT_SECONDS = 20;
/** From one request to the next, where the server answers at once: on AWS, or when it is in trouble. */
const POLL_MS = 8000;

/** @type {Set<(news: News | null) => void>} */
const listeners = new Set();
/** @type {News | null} */
let latest = null;
let asking = new AbortController();

/**
 * @param {(news: News | null) => void} listener Is told at once what is known. Outside a class that is null.
 * @param {AbortSignal} [signal]
 */
export function onNews(listener, signal) {
  if (signal?.aborted) return;
  listeners.add(listener);
  signal?.addEventListener("abort", () => listeners.delete(listener));
  listener(latest);
}

/** @param {AbortSignal} signal */
async function follow(signal) {
  for (let seen = ""; !signal.aborted; ) {
    const paused = pause(POLL_MS);
    const path = `${ME}/news?seen=${seen}&wait=${WAIT_SECONDS}`;
    // A failure is not worth a word: the next request is a moment away.
    const news = isInClass() ? await call("GET", path, { token: card(), signal }).catch(() => latest) : null;
    if (signal.aborted) return;
    latest = news;
    for (const listener of listeners) listener(news);
    if (!news || news.version === seen) await paused;
    seen = news?.version ?? "";
  }
}

/** A hidden tab asks nothing, since a browser keeps only six connections to a server. */
function askAfresh() {
  asking.abort();
  asking = new AbortController();
  if (!document.hidden) follow(asking.signal);
}

// The pupil's own moves are no news to their class, and they end on another screen.
addEventListener("hashchange", askAfresh);
addEventListener("signin", askAfresh);
document.addEventListener("visibilitychange", askAfresh);
askAfresh();
