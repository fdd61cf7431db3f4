// The banner that calls a pupil to their class's live round, on whichever screen they are.

import { call, pause } from "./api.js";
import { ask } from "./connection.js";
import { el, fragment } from "./dom.js";
import { card, isInClass, ME } from "./learner.js";
import { ignoreSecondTaps } from "./second-tap.js";

const POLL_MS = 4000;

/** @type {() => Promise<string>} Resolves to the id of the pupil's game in it, which is always the same. */
export const joinRound = async () => (await ask("POST", `${ME}/round`, { token: card() })).game_id;

export async function announceRounds() {
  const link = el("a", { id: "live-round", href: "./#round", "data-t": "live_round" });
  const banner = el("div", { class: "live-round no-print", role: "status" }, link);
  link.hidden = true;
  document.body.prepend(banner);

  async function look() {
    // A failure is not worth a word: the next look is a moment away.
    const answer = isInClass() && (await call("GET", `${ME}/round`, { token: card() }).catch(() => null));
    if (answer === null) return;
    const { part } = answer;
    link.hidden = !part || part.finished || part.game_id === fragment().game;
  }
  ignoreSecondTaps("#live-round");
  link.addEventListener("click", () => (link.hidden = true));
  addEventListener("hashchange", () => "round" in fragment() || look());
  document.addEventListener("visibilitychange", () => document.hidden || look());
  for (; ; await pause(POLL_MS)) if (!document.hidden) await look();
}
