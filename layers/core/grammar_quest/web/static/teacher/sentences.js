// Pupils' sentences, each of which can be marked, under the totals of just those that are listed.

/** @import {SchoolClass} from "./school.js" */
/** @import {Sheet, Writing} from "./views.js" */

import { el, english, fill } from "../dom.js";
import { t } from "../i18n.js";
import { hasFix, markedSentence } from "../marks.js";
import { dayAndTime } from "./dates.js";
import { markingForm, rule } from "./marking.js";
import { button, keepInStep, nickname, openSheet, quiet, row, smallButton, tag } from "./parts.js";

/**
 * @param {SchoolClass} school
 * @param {Record<string, string>} search Any of `pupil`, `game`, `point` and `type`.
 * @param {() => unknown} [onRuled]
 */
export async function sentenceList(school, search, onRuled) {
  const list = el("ul", { class: "writings plain" });
  const totals = el("p", { class: "caption totals" });
  let pages = 1;
  const showOlder = () => {
    pages += 1;
    return load();
  };
  const older = smallButton("older", showOlder);
  const reload = () => Promise.all([load(), onRuled?.()]);

  async function load() {
    /** @type {Sheet[]} */
    const sheets = [await school.read(`/sheet?${new URLSearchParams(search)}`)];
    while (sheets.length < pages && sheets[sheets.length - 1].more > 0) {
      const before = String(sheets[sheets.length - 1].sentences.at(-1)?.written_at);
      sheets.push(await school.read(`/sheet?${new URLSearchParams({ ...search, before })}`));
    }
    /** @param {"written" | "counted"} kind */
    const sum = (kind) => ({
      words: sheets.reduce((total, sheet) => total + sheet[kind].words, 0),
      marks: sheets.reduce((total, sheet) => total + sheet[kind].mistakes, 0),
    });
    const sentences = sheets.flatMap((sheet) => sheet.sentences);
    const [written, counted] = [sum("written"), sum("counted")];
    const isAllCounted = written.words === counted.words && written.marks === counted.marks;
    if (sentences.length === 0) fill(totals, t("no_sentences"));
    else fill(totals, t("totals_written", written), !isAllCounted && ` ${t("totals_counted", counted)}`);
    older.hidden = sheets[sheets.length - 1].more === 0;
    keepInStep(list, sentences, (each) => markable(school, each, reload));
  }
  await load();
  return [totals, list, row(older)];
}

/** @type {(school: SchoolClass, title: unknown, search: Record<string, string>) => Promise<void>} */
export const openSentences = async (school, title, search) =>
  openSheet(title, await sentenceList(school, search));

/**
 * Who wrote it, where and when.
 * @param {SchoolClass} school
 * @param {Writing} writing
 */
export const byline = (school, writing) =>
  quiet(
    el("b", {}, nickname(school.pupil(writing.pupil_id)?.nickname)),
    " · ",
    nickname(school.catalogue.title(writing)),
    writing.panel ? ` · ${t("panel_n", { n: writing.panel })}` : "",
    ` · ${dayAndTime(writing.written_at, school.overview.time_zone)}`,
  );

/**
 * A sentence as it is marked now. One that awaits a ruling is shown as it was written.
 * @param {Writing} writing
 */
export function asMarked({ text, mistakes, findings, decision, dispute, evidence, withdrawn, concern }) {
  const untrue = decision?.untrue ?? findings.untrue;
  const corrections = dispute !== "open";
  const tags = [
    evidence.left_out && concern !== "self_harm" && t(`left_out.${evidence.left_out}`),
    (decision?.answers ?? findings.answers) === false && t("does_not_answer"),
    untrue.length > 0 && t("untrue"),
    corrections && !mistakes.every(hasFix) && t("wavy_line"),
    withdrawn.length > 0 && [
      `${t("withdrawn")} `,
      english("span", {}, withdrawn.map((each) => each.fragment).join(", ")),
    ],
    dispute && dispute !== "open" && t(`dispute.${dispute}`),
  ].filter(Boolean);
  return [
    markedSentence(text, mistakes, { corrections, untrue }),
    concern && row(tag(t(`concern.${concern}`), "bad")),
    tags.length > 0 && row(tags.map((words) => tag(words))),
    decision?.comment ? el("p", { class: "notice comment", dir: "auto" }, decision.comment) : null,
  ];
}

/**
 * @param {SchoolClass} school
 * @param {Writing} writing
 * @param {() => unknown} onRuled
 * @param {unknown} [offer] What else can be done with it.
 */
export function markable(school, writing, onRuled, offer) {
  const id = `mark-${writing.turn_id}`;
  const done = async () => {
    await onRuled();
    document.getElementById(id)?.focus();
  };
  const undo = () => rule(school, "DELETE", `/sentences/${writing.turn_id}/ruling`).then(done);
  const close = () => {
    fill(work, choices);
    // A colleague may have ruled meanwhile.
    return done();
  };
  const open = () => {
    fill(work, markingForm(school, writing, done, close));
    /** @type {HTMLElement | null} */ (work.querySelector("input, .word, textarea"))?.focus();
  };
  /** @type {HTMLElement} */
  const opener = button({ id, class: "link" }, open, t("mark_or_comment"));
  const choices = [
    offer ?? (writing.dispute === "open" && row(tag(t("disputes"), "learning"))),
    row(opener, canBeUndone(writing) && button({ class: "link" }, undo, t("undo_ruling"))),
  ];
  const work = el("div", { class: "stack tight work" }, choices);
  const look = writing.concern ? "not-for-paper" : writing.evidence.left_out && "left-out";
  return el("li", { class: `stack tight ${look ?? ""}` }, byline(school, writing), asMarked(writing), work);
}

/**
 * An undo leaves the comment, so a ruling that is only a comment has nothing to undo.
 * @param {Writing} writing
 */
function canBeUndone({ decision, dispute }) {
  if (!decision) return false;
  const { withdrawn, added, answers, untrue } = decision;
  const changesMarks = withdrawn.length + added.length > 0;
  return changesMarks || answers !== null || untrue !== null || Boolean(dispute && dispute !== "open");
}
