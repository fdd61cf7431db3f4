// "Try an answer": how any sentence would be marked, judged and drawn.

/** @import {Turn} from "../views.js" */
/** @import {Desk} from "./desk.js" */

import { byId, el, fill } from "../dom.js";
import { t } from "../i18n.js";
import { markedSentence } from "../marks.js";
import { MOST_ANSWERS, tidy, vouchFor } from "./changes.js";
import { remedy } from "./checks.js";
import { field } from "./parts.js";
import { upTo } from "./previews.js";
import { persist } from "./server.js";

/** @param {Desk} desk */
export function setUpTrying(desk) {
  let triedOn = "";

  /** @param {Turn} turn */
  function accept({ text, stars }) {
    desk.edit((panel) => {
      const answers = panel.answers.filter(tidy);
      panel.answers = answers.map(tidy).includes(text) ? answers : [...answers, text];
      if (!(stars.includes("answer") && stars.includes("grammar"))) vouchFor(panel, text);
    });
    field("tried").value = "";
    field("tried").focus();
    fill(byId("trial"), el("p", { class: "check good" }, t("accepted")));
  }

  /** @type {(trial: {turn: Turn & {objection: string | null}, picture: string}) => unknown[]} */
  function verdict({ turn, picture }) {
    const { panel } = desk;
    const offered = ["answer", "grammar", ...(panel.points?.length ? ["point"] : [])];
    const star = (/** @type {string} */ name) => {
      const isWon = /** @type {string[]} */ (turn.stars).includes(name);
      return el("li", { class: isWon && "won" }, t(`${isWon ? "won" : "lost"}.${name}`));
    };
    const reasons = [
      turn.hint,
      ...[...turn.mistakes, ...turn.meaning.untrue].map((each) => each.explanation),
    ];
    const hasRoom = panel.answers.filter(tidy).length < MOST_ANSWERS;
    return [
      markedSentence(turn.text, turn.mistakes, { corrections: true, untrue: turn.meaning.untrue }),
      el(
        "div",
        { class: "verdict" },
        el("img", { src: picture, alt: t("trial_picture"), width: 960, height: 720 }),
        el(
          "ul",
          { class: "earned plain" },
          turn.accepted ? offered.map(star) : el("li", {}, t("turned_away")),
        ),
      ),
      reasons.filter(Boolean).map((reason) => el("p", { class: "quiet" }, reason)),
      hasRoom &&
        turn.objection !== "unfit" &&
        el(
          "p",
          {},
          remedy(t("accept"), () => accept(turn)),
        ),
    ];
  }

  desk.on("try", "submit", async () => {
    const { key } = desk.panel;
    const sentence = { text: tidy(field("tried").value), language: document.documentElement.lang };
    const trial = await persist("POST", "trials", {
      ...upTo(desk.draft.manuscript, desk.index),
      ...sentence,
    });
    if (desk.panel.key === key) fill(byId("trial"), verdict(trial));
  });

  return () => {
    if (triedOn === desk.panel.key) return;
    triedOn = desk.panel.key;
    field("tried").value = "";
    fill(byId("trial"));
  };
}
