// The first screen: a language, a level and a quest.

import { ask } from "../connection.js";
import { byId, el, fill, showScreen } from "../dom.js";
import { explain, offerLanguages, preferredLanguage, t } from "../i18n.js";
import { LEVELS } from "../levels.js";
import { recall, remember } from "../memory.js";
import { cover } from "./cover.js";
import { startGame } from "./game.js";
import { ownGames } from "./saves.js";

offerLanguages(byId("language"), () => dispatchEvent(new Event("languagechange")));

export async function showShelf(signal, problem = "") {
  const language = preferredLanguage();
  const { quests, default_level } = await ask("GET", `v1/quests?language=${language}`);
  if (signal.aborted) return;
  const level = () => recall("level") ?? default_level;

  async function start(quest) {
    try {
      location.assign(await startGame({ quest: quest.id, level: level(), language }));
    } catch (error) {
      byId("shelf-problem").textContent = explain(error);
      byId("shelf-problem").scrollIntoView({ block: "center" });
    }
  }

  const lastGame = (quest) => ownGames().findLast((game) => game.quest === quest.id);
  fill(
    byId("quests"),
    quests.map((quest) => cover(quest, lastGame(quest), () => start(quest))),
  );
  offerLevels(level());
  byId("my-class").hidden = !recall("pupil");
  byId("shelf-problem").textContent = problem;
  document.title = "Grammar Quest";
  if (byId("shelf").hidden) showScreen("shelf");
}

function offerLevels(chosen) {
  const describe = (level) => (byId("level-rule").textContent = t(`level.${level}`));
  const choice = (level) => {
    const onchange = () => {
      remember("level", level);
      describe(level);
    };
    const input = el("input", { type: "radio", name: "level", checked: level === chosen, onchange });
    return el("label", {}, input, el("span", {}, level));
  };
  fill(byId("levels"), LEVELS.map(choice));
  describe(chosen);
}
