// The banner that calls a pupil to their class's live round, on whichever screen they are.

import { ask } from "./connection.js";
import { el, fragment } from "./dom.js";
import { card, ME } from "./learner.js";
import { onNews } from "./news.js";
import { ignoreSecondTaps } from "./second-tap.js";

/** @type {() => Promise<string>} Resolves to the id of the pupil's game in it, which is always the same. */
export const joinRound = async () => (await ask("POST", `${ME}/round`, { token: card() })).game_id;

export function announceRounds() {
  const link = el("a", { id: "live-round", href: "./#round", "data-t": "live_round" });
  document.body.prepend(el("div", { class: "live-round no-print", role: "status" }, link));
  ignoreSecondTaps("#live-round");
  link.addEventListener("click", () => (link.hidden = true));
  onNews((news) => {
    const [part, here] = [news?.part, fragment()];
    link.hidden = !part || part.finished || part.game_id === here.game || "round" in here;
  });
}
