// Starting a game from a button.

import { call } from "../api.js";
import { el } from "../dom.js";
import { explain, t } from "../i18n.js";
import { cardToPlay, isInClass, ME } from "../learner.js";
import { addressOf } from "./game.js";

const problem = el("p", { id: "start-problem", class: "notice floating bad", role: "alert" });
document.body.append(problem);

// It stays set after a start, since buttons can still be tapped while the game loads.
let isStarting = false;
addEventListener("hashchange", () => {
  isStarting = false;
  problem.textContent = "";
});
addEventListener("click", () => problem.replaceChildren(), { capture: true });

/**
 * Resolves to the new game's address. In a class, the teacher has chosen the level and the language.
 * @param {{quest: string, level?: string}} choices
 */
export async function startGame({ quest, level }) {
  const token = await cardToPlay();
  const own = !isInClass() && { level, language: document.documentElement.lang };
  const game = await call("POST", `${ME}/games`, {
    body: { quest, withhold_corrections: true, ...own },
    token,
  });
  return addressOf(game.id);
}

/**
 * Goes to a new game, or says why there is none.
 * @param {Parameters<typeof startGame>[0]} choices
 */
export async function begin(choices) {
  if (isStarting) return;
  isStarting = true;
  try {
    location.assign(await startGame(choices));
  } catch (error) {
    isStarting = false;
    problem.textContent = explain(error);
  }
}

/**
 * A button that starts an activity, or a link to the game of it that is under way.
 * @param {string} quest
 * @param {string} label
 * @param {{style?: string, level?: string, games?: import("../views.js").PlayedGame[]}} [options] `games` are newest first.
 */
export function startButton(quest, label, { style = "primary", level, games = [] } = {}) {
  const last = games.find((game) => game.quest === quest);
  const attributes = { class: `button ${style}` };
  return last && !last.finished
    ? el("a", { ...attributes, href: addressOf(last.game_id) }, t("continue"))
    : el("button", { ...attributes, type: "button", onclick: () => begin({ quest, level }) }, label);
}

export const agreesToStartAgain = () => confirm(t("start_again_warning"));
