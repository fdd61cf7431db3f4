// What a panel asks of a pupil: its prompt, its grammar points and its tense.

/** @import {Desk} from "./desk.js" */

import { byId, el, fill } from "../dom.js";
import { t } from "../i18n.js";
import { checkNote } from "./checks.js";
import { field, refill, show } from "./parts.js";

const MOST_POINTS = 4;
const TENSES = ["past", "present", "future"];

/** @param {Desk} desk */
export function setUpQuestion(desk) {
  const { on, points } = desk;

  /** One too many takes the place of the oldest. */
  const toggle = (/** @type {string} */ id) =>
    desk.edit((panel) => {
      const others = panel.points?.filter((each) => each !== id) ?? [];
      panel.points = panel.points?.includes(id) ? others : [...others, id].slice(-MOST_POINTS);
    });

  /** @type {(id: string, isChosen: boolean) => Element} */
  const chip = (id, isChosen) =>
    el(
      "button",
      {
        class: "chip",
        type: "button",
        "data-key": id,
        "aria-pressed": String(isChosen),
        onclick: () => toggle(id),
      },
      points.find((point) => point.id === id)?.title ?? id,
    );

  on("prompt", "input", ({ target }) =>
    desk.edit((panel) => (panel.prompt = { en: target.value }), "prompt"),
  );
  on("draw-instead", "input", ({ target }) =>
    desk.edit((panel) => (panel.picture = target.value), "picture"),
  );
  on("tense", "change", ({ target }) => desk.edit((panel) => (panel.tense = target.value)));
  on("other-point", "change", ({ target }) => {
    if (target.value) toggle(target.value);
    target.value = "";
  });
  const option = (/** @type {string} */ value, /** @type {string} */ label) => el("option", { value }, label);
  fill(
    byId("other-point"),
    option("", "…"),
    points.map(({ id, level, title }) => option(id, `${level} · ${title}`)),
  );
  fill(
    byId("tense"),
    option("", t("automatic")),
    TENSES.map((tense) => option(tense, t(`tense.${tense}`))),
  );

  return () => {
    const { panel, preview } = desk;
    show(field("prompt"), panel.prompt.en);
    field("prompt").placeholder = preview?.prompt ?? "";
    show(field("draw-instead"), panel.picture);
    show(field("tense"), !panel.tense || TENSES.includes(panel.tense) ? panel.tense : preview?.tense);
    const chosen = panel.points ?? [];
    const offered = [...new Set([...(preview?.points ?? []), ...chosen])];
    refill(byId("points"), [offered, chosen], () => offered.map((id) => chip(id, chosen.includes(id))));
    const checks = preview?.checks.filter((check) => check.field === "points") ?? [];
    refill(byId("points-checks"), checks, () => checks.map((check) => checkNote(check)));
  };
}
