// Running what the game master asks for, and saying why when it fails.

import { Problem } from "../api.js";
import { byId } from "../dom.js";

export const UNREACHABLE = "The server can't be reached.";

/** @param {string} message Empty to clear it. */
export function complain(message) {
  byId("problem").textContent = message;
}

/**
 * An event's handler that does `work`, and ignores further presses until that is done.
 * @param {() => unknown} work
 */
export function action(work) {
  let isBusy = false;
  return async (/** @type {Event | null} */ event = null) => {
    event?.preventDefault();
    if (isBusy) return;
    isBusy = true;
    complain("");
    try {
      await work();
    } catch (error) {
      const isOffline = error instanceof Problem && error.code === "offline";
      complain(isOffline ? UNREACHABLE : /** @type {Error} */ (error).message);
    } finally {
      isBusy = false;
    }
  };
}
