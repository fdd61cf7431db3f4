// The adventure page: carry on with the game in progress, or choose a story.

import { ask } from "../connection.js";
import { byId, el, english, fill, showScreen } from "../dom.js";
import { explain, offerLanguages, preferredLanguage, speak, t } from "../i18n.js";
import { isInClass, needsLaunch, readMe } from "../learner.js";
import { LEVELS } from "../levels.js";
import { recall, sendToCourse } from "../memory.js";
import { announceRounds } from "../round.js";
import { Adventure } from "./game.js";
import { showPlay } from "./play.js";

const PHRASES = "static/adventure/locales";

async function showStart() {
  if (needsLaunch()) return sendToCourse();
  const me = isInClass() ? await readMe().catch(() => null) : null;
  await speak(recall("language") ?? me?.school_class?.language ?? preferredLanguage(), PHRASES);
  byId("language").value = document.documentElement.lang;
  const { stories } = await ask("GET", "v1/adventures/stories");
  const level = chosenLevel() ?? "";
  const option = (value, label) =>
    el("label", {}, el("input", { type: "radio", name: "level", value, checked: value === level }), el("span", {}, label));
  fill(byId("levels"), option("", t("storys_level")), LEVELS.map((each) => option(each, each)));
  fill(byId("stories"), stories.map(storyCard));
  showScreen("start");
}

const chosenLevel = () => document.querySelector("[name=level]:checked")?.value || undefined;

const storyCard = ({ id, title, summary, level }) =>
  el(
    "li",
    { class: "card stack tight" },
    el("div", { class: "row spread" }, english("h2", {}, title), el("span", { class: "tag" }, level)),
    english("p", {}, summary),
    el("p", {}, el("button", { class: "button primary", onclick: ({ target }) => begin(id, target) }, t("begin"))),
  );

async function begin(story, button) {
  button.disabled = true;
  try {
    await enter(await Adventure.start({ story, level: chosenLevel(), language: preferredLanguage() }));
    fill(byId("start-problem"));
  } catch (error) {
    fill(byId("start-problem"), explain(error));
  } finally {
    button.disabled = false;
  }
}

/** A game explains itself in the language that it began with, and the page keeps to the same. */
async function enter(adventure) {
  await speak(adventure.view.language, PHRASES);
  await showPlay(adventure, showStart);
}

announceRounds();
byId("level-choice").hidden = isInClass();
offerLanguages(byId("language"), showStart);
const adventure = await Adventure.resume();
await (adventure ? enter(adventure) : showStart());
