// The first screen: a language, a level and a quest.

/** @import {Quest, QuestList} from "../views.js" */

import { ask } from "../connection.js";
import { byId, el, fill, showScreen } from "../dom.js";
import { offerLanguages, preferredLanguage, t } from "../i18n.js";
import { LEVELS } from "../levels.js";
import { recall, remember } from "../memory.js";
import { startGame } from "./game.js";
import { questCards } from "./quest-cards.js";
import { ownGames } from "./saves.js";

const languages = /** @type {HTMLSelectElement} */ (byId("language"));
offerLanguages(languages, () => dispatchEvent(new Event("languagechange")));

/** @param {AbortSignal} signal */
export async function showHome(signal, problem = "") {
  const language = preferredLanguage();
  /** @type {QuestList} */
  const { quests, own_comic, default_level } = await ask("GET", `v1/quests?language=${language}`);
  if (signal.aborted) return;

  function showQuests() {
    const chosen = recall("level");
    /** @param {Quest} quest */
    const levelOf = (quest) => chosen ?? (quest === own_comic ? default_level : quest.level);
    const cards = questCards([...quests, own_comic], ownGames(), {
      levelOf,
      start: (quest) => startGame({ quest: quest.id, level: levelOf(quest), language }),
      problem: byId("home-problem"),
    });
    fill(byId("quests"), cards);
    byId("level-rule").textContent = t(`level.${chosen ?? "auto"}`);
  }

  showQuests();
  offerLevels(showQuests);
  byId("my-class").hidden = !recall("pupil");
  byId("home-problem").textContent = problem;
  document.title = "Grammar Quest";
  if (byId("home").hidden) showScreen("home");
}

/** @param {() => void} onChange */
function offerLevels(onChange) {
  const choices = [null, ...LEVELS].map((level) => {
    const onchange = () => {
      remember("level", level);
      onChange();
    };
    const input = el("input", { type: "radio", name: "level", checked: level === recall("level"), onchange });
    return el("label", {}, input, el("span", {}, level ?? t("auto")));
  });
  fill(byId("levels"), choices);
}
