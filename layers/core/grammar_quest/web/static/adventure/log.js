// The story so far: what the narrator told, and each of the player's sentences with its marks.

import { el, english } from "../dom.js";
import { t } from "../i18n.js";
import { audibleSentence, listenButton } from "../listen.js";
import { markedSentence, noFixNote } from "../marks.js";
import { picture } from "./picture.js";

const GRAMMAR = 1;

export function openingEntry(adventure) {
  const { story, opening, began } = adventure.view;
  const title = english("h2", { class: "chapter" }, story.title);
  return el("article", { class: "stack tight" }, title, picture(adventure, 0, began), telling(opening));
}

/** `before` is the situation that the turn found. */
export function turnEntry(turn, before, adventure) {
  return el(
    "article",
    { class: "stack tight turn" },
    playersWords(turn, adventure.rulings),
    turn.fainted && el("p", { class: "notice bad fainted" }, t("fainted")),
    telling(turn.narration),
    picture(adventure, turn.number, turn.situation),
    changes(turn, before),
    turn.hint && el("p", { class: "notice example", translate: "no" }, turn.hint),
  );
}

const telling = (text) =>
  english(
    "div",
    { class: "caption telling" },
    listenButton("story", text),
    text.split("\n\n").map((paragraph) => el("p", {}, paragraph)),
  );

function playersWords(turn, rulings) {
  const isClean = turn.errors.length === 0;
  return el(
    "div",
    { class: "card stack tight said" },
    audibleSentence(turn, markedSentence(turn.text, turn.mistakes, { corrections: true })),
    noFixNote(turn.mistakes),
    !isClean && el("ul", { class: "plain feedback" }, turn.feedback.map(finding)),
    el(
      "p",
      { class: "row" },
      el("span", { class: `tag ${isClean ? "good" : "bad"}` }, isClean ? `✓ ${t("clean")}` : hearts(turn.hp_damage)),
      rulings?.mayDispute(turn) && disputeButton(() => rulings.dispute(turn.id)),
    ),
    rulings?.notes(turn),
  );
}

function finding({ layer, category, explanation, suggestion }) {
  const name = t(layer === GRAMMAR ? `type.${category}` : `category.${category}`);
  return el("li", {}, el("b", {}, `${name}: `), el("span", { dir: "auto", translate: "no" }, explanation, " ", suggestion));
}

/** What the story itself gave or took, as against what the grammar cost. */
function changes(turn, before) {
  const { inventory } = turn.situation;
  const gained = inventory.filter((item) => !before.inventory.includes(item));
  const lost = before.inventory.filter((item) => !inventory.includes(item));
  const health = turn.hp_change;
  const tags = [
    ...gained.map((item) => english("span", { class: "tag good" }, `+ ${item}`)),
    ...lost.map((item) => english("span", { class: "tag" }, `− ${item}`)),
    health !== 0 && el("span", { class: `tag ${health > 0 ? "good" : "bad"}` }, hearts(health)),
  ].filter(Boolean);
  return tags.length > 0 && el("p", { class: "row" }, tags);
}

const hearts = (change) => el("bdi", { dir: "ltr" }, `${change > 0 ? "+" : "−"}${Math.abs(change)} ♥`);

function disputeButton(send) {
  const onclick = async () => {
    await send();
    button.replaceWith(el("span", { class: "quiet", role: "status" }, t("ruling.open")));
  };
  const button = el("button", { class: "link", type: "button", onclick }, t("dispute"));
  return button;
}

export function endingCard({ story, situation, turns }, playAgain) {
  const accepted = turns.filter((turn) => turn.accepted);
  const clean = accepted.filter((turn) => turn.errors.length === 0);
  const practise = commonest(accepted.flatMap((turn) => turn.mistakes.map(({ type }) => type)));
  return [
    el("img", { src: "static/adventure/dawn.svg", width: 640, height: 220, alt: "" }),
    el("h2", { tabindex: -1 }, t("you_win"), " ", english("span", {}, situation.ending)),
    el("p", {}, t("clean_turns", { n: clean.length, total: accepted.length })),
    practise.length > 0 && el("p", {}, el("b", {}, `${t("practise")} `), practise.map((type) => t(`type.${type}`)).join(" · ")),
    story.endings > 1 && el("p", { class: "quiet" }, t("endings", { n: story.endings })),
    el("p", {}, el("button", { class: "button primary", type: "button", onclick: playAgain }, t("play_again"))),
  ];
}

function commonest(types) {
  const count = (type) => types.filter((each) => each === type).length;
  return [...new Set(types)].sort((one, other) => count(other) - count(one)).slice(0, 3);
}
