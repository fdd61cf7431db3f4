// The finished comic, to keep as a picture or to print, and what to practise next.

import { byId, el, fill, saveFile, showScreen } from "../dom.js";
import { explain, t } from "../i18n.js";
import { markedSentence } from "../marks.js";
import { describePicture } from "./damage.js";
import { withEnglish } from "./feedback.js";

export async function showEnding(game, signal) {
  const { title, ending, practise } = game.view;
  const panels = await Promise.all(game.panelNumbers.map((number) => firstOf(game.watch(number))));
  const clean = game.panelNumbers.filter((number) => !game.hasMistakes(number));

  document.title = `${title} · Grammar Quest`;
  byId("comic-title").textContent = title;
  byId("last-word").textContent = byId("printed-last-word").textContent = ending;
  byId("score").textContent = t("score", { n: clean.length, total: panels.length });
  fill(
    byId("stars"),
    game.panelNumbers.map((number) => el("i", { class: clean.includes(number) && "won" })),
  );
  fill(
    byId("strip"),
    panels.map((panel) => frame(panel, game.turn(panel.panel))),
  );
  fill(
    byId("practise"),
    practise.length ? practise.map((type) => advice(game, type)) : el("li", {}, t("flawless")),
  );
  byId("onward").href = game.home;
  byId("ending-problem").textContent = "";
  byId("save").addEventListener("click", () => savePicture(game), { signal });
  byId("print").addEventListener("click", () => print(), { signal });
  showScreen("ending");
}

async function firstOf(views) {
  for await (const view of views) return view;
}

function frame(panel, turn) {
  return el(
    "li",
    {},
    el("img", {
      src: panel.image_url,
      alt: describePicture(panel),
      width: 960,
      height: 720,
      translate: "no",
    }),
    markedSentence(turn.text, turn.mistakes, { corrections: true }),
  );
}

/** A type's hint, with the player's own latest example of it put right. */
function advice(game, type) {
  const isOfType = (mistake) => mistake.type === type;
  const example = game.view.turns.findLast((turn) => turn.mistakes.some(isOfType));
  return el(
    "li",
    {},
    el("h3", {}, t(`type.${type}`)),
    el("p", {}, withEnglish(t(`hint.${type}`))),
    example && markedSentence(example.text, example.mistakes, { corrections: true, only: type }),
  );
}

async function savePicture(game) {
  try {
    const [, type, base64] = (await game.comic()).image.match(/^data:(.+?);base64,(.*)$/);
    const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    saveFile(`${game.view.quest}.${type.split("/")[1]}`, new Blob([bytes], { type }));
  } catch (error) {
    byId("ending-problem").textContent = explain(error);
  }
}
