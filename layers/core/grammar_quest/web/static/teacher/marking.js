// A teacher's ruling on one sentence: marks withdrawn and added, the judgement, and a comment.

/** @import {Span} from "../views.js" */
/** @import {SchoolClass} from "./school.js" */
/** @import {Mark, Untrue, Writing} from "./views.js" */

import { Problem, pause } from "../api.js";
import { el, english, fill } from "../dom.js";
import { t } from "../i18n.js";
import { field, form, options, sideBySide, tick } from "./forms.js";
import { nickname, quiet, row, smallButton } from "./parts.js";
import { wordPicker } from "./word-picker.js";

/** @typedef {Span & {type: string, correction: string | null, point: string | null, explanation?: string}} NewMark */

export const TYPES = [
  "article",
  "tense",
  "agreement",
  "number",
  "preposition",
  "word_order",
  "verb_form",
  "pronoun",
  "word_choice",
  "spelling",
  "punctuation",
  "capitalization",
  "fragment",
  "run_on",
];
const UNTRUE_KINDS = ["place", "number", "colour", "size", "action", "actor", "thing"];
const UNTRUE = "untrue.";
const WHILE_PLAYING = ["still-mutating", "overtaken"];
const RULING_ATTEMPTS = 5;

/**
 * Sends a ruling, and waits for its turn if the pupil is playing just then.
 * @param {SchoolClass} school
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 */
export async function rule(school, method, path, body) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await school.change(method, path, body);
    } catch (error) {
      const isPlaying = error instanceof Problem && WHILE_PLAYING.includes(error.code ?? "");
      if (!isPlaying || attempt === RULING_ATTEMPTS) throw error;
      await pause(500 * attempt);
    }
  }
}

/** @type {(text: string, span: Span) => string} */
const wordsAt = (text, { start, end }) => Array.from(text).slice(start, end).join("");

/**
 * @param {SchoolClass} school
 * @param {string} text
 * @param {NewMark} mark
 */
export function describeMark(school, text, mark) {
  const words = wordsAt(text, mark);
  const isHint = mark.correction === null || mark.correction === words;
  return [
    english("b", {}, words, !isHint && ` → ${mark.correction || "∅"}`),
    isHint && ` (${t("only_a_hint")})`,
    ` · ${t(`type.${mark.type}`)}`,
    mark.point && ` · ${school.catalogue.point(mark.point)}`,
    mark.explanation && [" · ", nickname(mark.explanation)],
  ];
}

/** @type {(text: string, span: Untrue) => unknown[]} */
const describeUntrue = (text, span) => [
  english("b", {}, wordsAt(text, span)),
  ` · ${t("untrue")}: ${t(UNTRUE + span.kind)}`,
];

/** @type {(one: Untrue, other: Untrue) => boolean} */
const isSame = (one, other) => one.start === other.start && one.end === other.end && one.kind === other.kind;

/**
 * A ruling replaces the last one, so the form begins with all of that.
 * @param {SchoolClass} school
 * @param {Writing} writing
 * @param {() => unknown} onSaved
 * @param {() => unknown} onCancel
 */
export function markingForm(school, writing, onSaved, onCancel) {
  const { text, findings, decision, revision } = writing;
  const isJudged = writing.accepted && findings.answers !== null;
  const untrueNow = decision?.untrue ?? findings.untrue;
  const games = [...writing.mistakes, ...writing.withdrawn]
    .filter((mark) => !decision?.added.some(({ id }) => id === mark.id))
    .sort((one, other) => one.start - other.start);
  const ticks = [
    ...games.map((mark) =>
      tick(
        { name: "withdrawn", value: mark.id, checked: decision?.withdrawn.includes(mark.id) },
        describeMark(school, text, mark),
      ),
    ),
    ...findings.untrue.map((span, value) =>
      tick(
        { name: "true", value, checked: !untrueNow.some((each) => isSame(each, span)) },
        describeUntrue(text, span),
      ),
    ),
  ];
  const own = ownMarks(school, text, isJudged, [
    ...(decision?.added ?? []).map(asNewMark),
    ...untrueNow.filter((span) => !findings.untrue.some((each) => isSame(each, span))),
  ]);

  /** @param {FormData} answers */
  async function save(answers) {
    const added = own.take();
    const stillUntrue = findings.untrue.filter((_, place) => !answers.getAll("true").includes(String(place)));
    const untrue = [...stillUntrue, ...added.filter((each) => "kind" in each)];
    const isAsJudged = stillUntrue.length === findings.untrue.length && untrue.length === stillUntrue.length;
    await rule(school, "PUT", `/sentences/${writing.turn_id}/ruling`, {
      withdrawn: answers.getAll("withdrawn"),
      added: added.filter((each) => "type" in each),
      answers: isJudged && answers.has("answers") !== findings.answers ? answers.has("answers") : null,
      untrue: isAsJudged ? null : untrue,
      comment: answers.get("comment"),
      revision,
    });
    await onSaved();
  }
  const fields = [
    ticks.length > 0 && el("fieldset", {}, el("legend", {}, t("tick_to_withdraw")), ticks),
    writing.accepted && own.content,
    isJudged && tick({ name: "answers", checked: decision?.answers ?? findings.answers }, t("answers")),
    field(
      "comment",
      el("textarea", { name: "comment", rows: 2, maxlength: 1000, dir: "auto" }, decision?.comment),
    ),
    writing.concern && el("p", { class: "notice" }, t("comment_on_concern")),
  ];
  return el("div", { class: "marking" }, form("save", save, fields, smallButton("cancel", onCancel)));
}

/** @type {(mark: Mark) => NewMark} */
const asNewMark = ({ start, end, type, correction, hint_only, point, explanation }) => ({
  start,
  end,
  type,
  correction: hint_only ? null : correction,
  point,
  explanation,
});

/**
 * The marks that the teacher adds.
 * @param {SchoolClass} school
 * @param {string} text
 * @param {boolean} isJudged
 * @param {(NewMark | Untrue)[]} marks
 */
function ownMarks(school, text, isJudged, marks) {
  const list = el("ul", { class: "plain stack tight" });
  const kind = el(
    "select",
    { required: true },
    options([["", "…"], ...TYPES.map((type) => [type, t(`type.${type}`)])]),
    isJudged &&
      el(
        "optgroup",
        { label: t("untrue") },
        options(UNTRUE_KINDS.map((each) => [UNTRUE + each, t(UNTRUE + each)])),
      ),
  );
  const correction = english("input", { maxlength: 1000, autocomplete: "off", autocapitalize: "off" });
  const point = el(
    "select",
    {},
    options([
      ["", "–"],
      ...school.catalogue.points.map(({ id, level, title }) => [id, `${level} · ${title}`]),
    ]),
  );
  const details = el(
    "fieldset",
    { class: "stack tight", hidden: true, disabled: true },
    sideBySide(field("kind_of_mistake", kind), field("correction", correction), field("its_point", point)),
    row(smallButton("add_mark", () => kind.reportValidity() && take())),
  );
  /** @type {Span | null} */
  let chosen = null;
  const picker = wordPicker(text, (span) => {
    chosen = span;
    details.hidden = details.disabled = !span;
    correction.value = span ? wordsAt(text, span) : "";
  });

  /** All of them, with the one that is being written. */
  function take() {
    if (chosen && kind.value.startsWith(UNTRUE))
      marks.push({ ...chosen, kind: kind.value.slice(UNTRUE.length) });
    else if (chosen)
      marks.push({
        ...chosen,
        type: kind.value,
        correction: correction.value.trim(),
        point: point.value || null,
      });
    kind.value = point.value = "";
    picker.clear();
    show();
    return marks;
  }
  function show() {
    const items = marks.map((mark, place) =>
      el(
        "li",
        { class: "row spread" },
        el("span", {}, "type" in mark ? describeMark(school, text, mark) : describeUntrue(text, mark)),
        smallButton("remove", () => {
          marks.splice(place, 1);
          show();
        }),
      ),
    );
    fill(list, items);
  }
  show();
  const legend = el("legend", {}, t("add_a_mark"));
  return {
    content: el(
      "fieldset",
      { class: "stack tight" },
      legend,
      quiet(t("choose_words")),
      picker.content,
      details,
      list,
    ),
    take,
  };
}
