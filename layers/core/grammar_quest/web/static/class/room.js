// What a pupil has in class: quests to play, a record, and a card to come back with.

/** @import {Pupil, QuestList, Tally} from "../views.js" */

import { ask } from "../connection.js";
import { byId, el, fill, showScreen } from "../dom.js";
import { startGame } from "../game/game.js";
import { questCards } from "../game/quest-cards.js";
import { forgetClassGames } from "../game/saves.js";
import { t } from "../i18n.js";
import { remember } from "../memory.js";
import { pass, TO_CLASS_PAGE } from "../passes.js";

/**
 * @param {Pupil} pupil
 * @param {string} token
 */
export async function showRoom(pupil, token) {
  const chosen = pupil.school_class;
  const [list, card] = await Promise.all([
    ask("GET", `v1/quests?language=${document.documentElement.lang}`),
    ask("GET", `v1/pupils/me/card${TO_CLASS_PAGE}`, { token }),
  ]);
  const { quests, own_comic } = /** @type {QuestList} */ (list);
  const offered = [...quests, own_comic].filter(
    ({ id }) => chosen.quests.length === 0 || chosen.quests.includes(id),
  );
  const games = pupil.games
    .filter((game) => game.activity === "comic")
    .map(({ game_id, quest, finished }) => ({ id: game_id, quest, isFinished: finished }))
    .reverse();
  const cards = questCards(offered, games, {
    levelOf: () => chosen.level,
    start: (quest) => startGame({ quest: quest.id }, token),
    problem: byId("problem"),
  });
  fill(byId("quests"), cards);
  fill(byId("record"), record(pupil.record));
  fill(byId("card"), pass(card, pupil.nickname));
  showCard(false);
  byId("hello").textContent = t("hello", { name: pupil.nickname });
  byId("class-name").textContent = `${chosen.name} · ${chosen.level}`;
  byId("adventure").hidden = !chosen.adventures;
  if (byId("room").hidden) showScreen("room");
}

/** @param {Pupil["record"]} record */
function record({ words, overall, types }) {
  if (words === 0) return el("p", {}, t("no_record"));
  /** @param {number} value */
  const number = (value) => value.toLocaleString(document.documentElement.lang);
  /** @type {(value: number, phrase: string) => Element} */
  const figure = (value, phrase) => el("li", {}, el("b", {}, number(value)), t(phrase));
  /** @param {[string, Tally]} entry */
  const row = ([type, tally]) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, t(`type.${type}`), " ", trend(tally)),
      el("td", {}, number(tally.per_100_words)),
      el("td", {}, `${tally.repaired_unaided}/${tally.mistakes}`),
    );
  const commonestFirst = Object.entries(types).sort(([, one], [, other]) => other.mistakes - one.mistakes);
  const headings = ["practise_next", "per_100", "unaided"].map((phrase) =>
    el("th", { scope: "col" }, t(phrase)),
  );
  return [
    el(
      "ul",
      { class: "figures plain" },
      figure(words, "words"),
      figure(overall.per_100_words, "per_100"),
      figure(overall.repaired_unaided, "unaided"),
    ),
    overall.trend && el("p", {}, trend(overall)),
    overall.mistakes > 0 &&
      el("table", {}, el("thead", {}, el("tr", {}, headings)), el("tbody", {}, commonestFirst.map(row))),
  ];
}

/** @param {Tally} tally */
const trend = (tally) =>
  tally.trend && el("span", { class: `tag ${tally.trend}` }, t(`trend.${tally.trend}`));

/**
 * The card is a password, so it stays out of a neighbour's sight until it is wanted.
 * @param {boolean} isShown
 */
function showCard(isShown) {
  byId("card").hidden = byId("print").hidden = !isShown;
  byId("show-card").hidden = isShown;
}

byId("show-card").addEventListener("click", () => {
  showCard(true);
  byId("print").focus();
});
byId("print").addEventListener("click", () => print());
byId("sign-out").addEventListener("click", () => {
  if (!confirm(t("sign_out_warning"))) return;
  remember("pupil", null);
  forgetClassGames();
  location.reload();
});
