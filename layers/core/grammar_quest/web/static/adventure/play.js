// The screen on which an adventure is played.

import { byId, el, english, fill, showScreen } from "../dom.js";
import { explain, t } from "../i18n.js";
import { audible, listenButton } from "../listen.js";
import { Adventure } from "./game.js";
import { endingCard, openingEntry, turnEntry } from "./log.js";

const LOW_HEALTH = 0.3;
const box = byId("turn");

let adventure;
let onLeave;
let isSending = false;
let watching = new AbortController();

export async function showPlay(chosen, whenLeft) {
  [adventure, onLeave] = [chosen, whenLeft];
  box.value = adventure.draft;
  fill(byId("log"), openingEntry(adventure));
  showScreen("play");
  const newest = draw();
  watching.abort();
  watching = new AbortController();
  adventure.rulings?.watch(showRuling, watching.signal).catch((error) => fill(byId("objection"), explain(error)));
  if (adventure.unanswered !== undefined) await send(adventure.unanswered);
  else newest?.scrollIntoView();
}

/** A ruling gives hit points back and changes marks, and leaves what is being typed alone. */
async function showRuling() {
  if (isSending) return false;
  await adventure.refresh();
  for (const entry of byId("log").querySelectorAll(".turn")) entry.remove();
  draw();
  return true;
}

/** Adds the turns that the log lacks, so that a screen reader reads only those. Returns the newest. */
function draw() {
  const { turns, situation, began } = adventure.view;
  const accepted = turns.filter((turn) => turn.accepted);
  const entry = (turn, index) => turnEntry(turn, accepted[index - 1]?.situation ?? began, adventure);
  const shown = byId("log").children.length - 1;
  const added = accepted.slice(shown).map((turn, offset) => entry(turn, shown + offset));
  byId("log").append(...added);

  drawStatus(situation);
  fill(byId("clue"));
  fill(byId("objection"), turns.at(-1)?.accepted === false && reasons(turns.at(-1)));
  byId("composer").hidden = Boolean(situation.ending);
  byId("ending").hidden = !situation.ending;
  fill(byId("ending"), situation.ending && endingCard(adventure.view, leave));
  return added.at(-1);
}

function drawStatus({ hp, max_hp, location, things, inventory, spells, clue }) {
  byId("location").textContent = location;
  byId("health").setAttribute("aria-valuenow", hp);
  byId("health").setAttribute("aria-valuemax", max_hp);
  byId("health").classList.toggle("low", hp / max_hp <= LOW_HEALTH);
  byId("health-bar").style.width = `${(100 * hp) / max_hp}%`;
  byId("health-count").textContent = `♥ ${hp}/${max_hp}`;
  byId("ask-clue").hidden = !clue;
  fill(byId("at-hand"), wordBank("here", things), wordBank("bag", inventory), wordBank("spells", spells));
}

function reasons({ feedback, concern, feedback_summary }) {
  if (concern === "self_harm") return el("span", { class: "comfort", dir: "auto" }, feedback_summary);
  const lines = feedback.filter(({ blocks }) => blocks).flatMap(({ explanation, suggestion }) => [explanation, suggestion]);
  return [el("span", { dir: "auto", translate: "no" }, lines.filter(Boolean).join(" ")), " ", el("i", {}, t("no_cost"))];
}

function wordBank(name, words) {
  const chip = (word) => english("button", { class: "tag", type: "button", onclick: () => insert(word) }, word);
  return words.length > 0 && [el("dt", {}, t(name)), el("dd", {}, words.map(chip), listenButton("words", words.join(", ")))];
}

function insert(word) {
  const needsSpace = /\S$/.test(box.value.slice(0, box.selectionStart));
  box.setRangeText(needsSpace ? ` ${word}` : word, box.selectionStart, box.selectionEnd, "end");
  adventure.draft = box.value;
  box.focus();
}

async function send(text) {
  if (isSending) return;
  setSending(true);
  try {
    const turn = await adventure.play(text);
    box.value = adventure.draft;
    const newest = draw();
    if (turn.situation.ending) byId("ending").querySelector("h2").focus({ preventScroll: true });
    (newest ?? byId("objection")).scrollIntoView({ block: newest ? "start" : "nearest" });
  } catch (error) {
    // Another tab played on, or the game is gone: show what is true now.
    if ([404, 409].includes(error.status)) await catchUp();
    fill(byId("objection"), explain(error));
  } finally {
    setSending(false);
  }
}

function setSending(value) {
  isSending = value;
  box.readOnly = value;
  byId("send").setAttribute("aria-disabled", value);
}

async function catchUp() {
  const current = await Adventure.resume();
  await (current ? showPlay(current, onLeave) : onLeave());
}

async function leave() {
  if (!adventure.view.situation.ending && !confirm(t("really_new_game"))) return;
  watching.abort();
  await adventure.abandon();
  await onLeave();
}

async function saveTranscript() {
  const file = new Blob([JSON.stringify(await adventure.transcript(), null, 2)], { type: "application/json" });
  const href = URL.createObjectURL(file);
  el("a", { href, download: `${adventure.view.story.id}.json` }).click();
  URL.revokeObjectURL(href);
}

byId("composer").addEventListener("submit", (event) => {
  event.preventDefault();
  send(box.value);
});
box.addEventListener("input", () => (adventure.draft = box.value));
box.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  byId("composer").requestSubmit();
});
byId("ask-clue").addEventListener("click", () => {
  const { clue } = adventure.view.situation;
  fill(byId("clue"), audible("clue", clue, english("p", {}, clue)));
  byId("send").scrollIntoView({ block: "nearest" }); // The clue has pushed it down.
});
byId("export").addEventListener("click", saveTranscript);
byId("restart").addEventListener("click", leave);
