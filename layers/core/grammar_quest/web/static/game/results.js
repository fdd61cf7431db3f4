// The end of practice, Today or placement: how it went, what to do next, and each answer.

/** @import {Panel, Point, Progress} from "../views.js" */
/** @import {Game} from "./game.js" */

import { byId, el, english, fill, showScreen } from "../dom.js";
import { t } from "../i18n.js";
import { audibleSentence } from "../listen.js";
import { markedSentence, noFixNote } from "../marks.js";
import { addressOfLesson, ROUND, readPoints, readProgress, starsIn, TODAY } from "./course.js";
import { modelAnswer, translatedPrompt } from "./feedback.js";
import { HEIGHT, WIDTH } from "./geometry.js";
import { isFlawless } from "./judgement.js";
import { scoreBurst, starRow } from "./stars.js";
import { startButton } from "./starting.js";

/** With this score a learner is led on to the next point, and with less to the same one again. */
const GOOD_SCORE = 70;
const GREAT_SCORE = 90;

/** @param {Game} game */
export async function showResults(game) {
  const reached = game.panelNumbers.slice(0, game.view.panel);
  const [points, progress] = await Promise.all([readPoints(), readProgress()]);
  const panels = await Promise.all(reached.map((number) => game.panel(number)));
  const practised = points.filter(({ id }) => panels.some((panel) => panel.points[0]?.id === id));
  const { score, placed_level: level } = game.view;

  document.title = `${game.title} · Grammar Quest`;
  byId("verdict").textContent = t(verdict(score));
  fill(byId("outcome"), level ? placed(level) : scoreBurst(score ?? 0));
  fill(
    byId("practised"),
    !level &&
      practised.map(({ id, title }) => el("li", {}, el("b", {}, title), starRow(starsIn(progress, id)))),
  );
  fill(byId("next-steps"), nextSteps(game, panels, points, progress));
  fill(
    byId("answers"),
    panels.map((panel) => answer(game, panel)),
  );
  if (byId("results").hidden) showScreen("results");
}

/** @param {number | null} score */
function verdict(score) {
  if (score === null) return "verdict.placed";
  return score >= GREAT_SCORE ? "verdict.great" : score >= GOOD_SCORE ? "verdict.good" : "verdict.again";
}

/** @param {string} level */
const placed = (level) => [
  el("p", { class: "medal" }, el("b", {}, level)),
  el("p", { class: "balloon" }, t(`placed.${level}`)),
];

/**
 * The obvious one comes first.
 * @param {Game} game
 * @param {Panel[]} panels
 * @param {Point[]} points
 * @param {Progress} progress
 */
function nextSteps(game, panels, points, progress) {
  /** @type {(href: string, label: string, style?: string) => Element} */
  const link = (href, label, style = "") => el("a", { class: `button ${style}`, href }, label);
  const { kind, quest, score } = game.view;
  if (quest === ROUND) return [link("./#", t("home"), "go")];
  if (kind === "placement")
    return [startButton(TODAY, t("start_today"), { style: "go" }), link("./#", t("home"))];
  const missed = panels.find((panel) => !isRight(game, panel));
  const point = points.find(({ id }) => id === (missed ?? panels[0]).points[0].id) ?? points[0];
  if (kind === "today")
    return [
      link("./#", t("home"), "go"),
      missed && link(addressOfLesson(point.id), t("practise_point", { ...point })),
    ];

  const isGood = (score ?? 0) >= GOOD_SCORE;
  const next = points.slice(points.indexOf(point) + 1).find(({ id }) => starsIn(progress, id) < 2);
  const leadsOn = isGood && next;
  return [
    leadsOn && link(addressOfLesson(next.id), t("next_point", { title: next.title }), "go"),
    startButton(quest, t("practise_again"), { style: leadsOn ? "" : "go" }),
    !isGood && link(addressOfLesson(point.id), t("see_rule")),
    link("./#", t("home")),
  ];
}

/**
 * Placement counts only the point that it tests, so a slip elsewhere leaves an answer right.
 * @type {(game: Game, panel: Panel) => boolean}
 */
function isRight(game, panel) {
  const turn = game.turn(panel.panel);
  return Boolean(turn && (game.isPlacement ? turn.stars.includes("point") : isFlawless(turn, panel)));
}

/** @type {(game: Game, panel: Panel) => Element} */
function answer(game, panel) {
  const turn = game.turn(panel.panel);
  const written = turn && [
    audibleSentence(
      turn,
      markedSentence(turn.text, turn.mistakes, { corrections: true, untrue: turn.meaning.untrue }),
    ),
    noFixNote(turn.mistakes),
  ];
  return el(
    "li",
    { class: `card ${isRight(game, panel) ? "good" : ""}` },
    el("img", { class: "framed", src: panel.canonical_url, alt: "", width: WIDTH, height: HEIGHT }),
    el(
      "div",
      {},
      english("p", { class: "quiet" }, panel.prompt),
      translatedPrompt(panel),
      written ?? el("p", { class: "quiet" }, el("i", {}, t("skipped"))),
    ),
    turn &&
      isRight(game, panel) &&
      el("p", { class: "right" }, t(turn.mistakes.length > 0 ? "right_but_slips" : "right")),
    !isRight(game, panel) && panel.example && modelAnswer(panel.example),
    game.teachersNotes(panel.panel),
  );
}
