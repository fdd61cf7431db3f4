// What leaves the page: a report to print for each pupil, and the spreadsheets.

/** @import {SchoolClass} from "./school.js" */
/** @import {Report, Result, ReadAndShow, Show, Task} from "./views.js" */

import { el } from "../dom.js";
import { t } from "../i18n.js";
import { outcome } from "./assignment.js";
import { dueDate, momentOf, today } from "./dates.js";
import { form, selectField, sideBySide, textField } from "./forms.js";
import { button, card, nickname, quiet, row, smallButton, table, tag } from "./parts.js";
import { goTo } from "./school.js";
import { asMarked } from "./sentences.js";

/** @typedef {Report & {id: string, assignments: (Task & Result)[]}} Standing */

const SAMPLES = 5;

/** @type {(school: SchoolClass, id: string) => Promise<Standing>} */
export async function readStanding(school, id) {
  const [report, { assignments }] = await Promise.all(
    ["report", "assignments"].map((part) => school.read(`/pupils/${id}/${part}`)),
  );
  return { ...report, id, assignments };
}

/**
 * A pupil's record and homework, for the screen and for paper.
 * @param {SchoolClass} school
 * @param {Standing} standing
 */
export function standing(school, { id, record, strong, weak, assignments }) {
  const { words, overall, points, types } = record;
  const learning = Object.keys(points).filter((point) => points[point].standing === "learning");
  /** @param {number} number */
  const local = (number) => number.toLocaleString(document.documentElement.lang);
  const figures = {
    marked_at: school.pupil(id)?.level ?? school.overview.level,
    words: local(words),
    "section.mistakes": local(overall.mistakes),
    per_hundred: words > 0 ? local(overall.per_100_words) : "–",
    repaired: local(overall.repaired_unaided),
    trend: overall.trend ? t(`trend.${overall.trend}`) : "–",
  };
  /** @type {(title: string, ...content: unknown[]) => Element} */
  const part = (title, ...content) => el("div", { class: "stack tight" }, el("h3", {}, t(title)), content);
  const groups = Object.entries({ strong, learning, weak }).map(([look, ids]) => {
    const tags = ids.map((point) => {
      const { right, wrong } = points[point];
      return tag([el("bdi", {}, school.catalogue.point(point)), ` ${right}/${right + wrong}`], look);
    });
    return tags.length > 0 && part(`standing.${look}`, row(tags));
  });
  const commonest = Object.entries(types).sort(([, one], [, other]) => other.mistakes - one.mistakes);
  const homework = assignments.map((each) => [
    [nickname(school.catalogue.title(each)), quiet(dueDate(each))],
    ...outcome(school, each),
  ]);
  return [
    el(
      "dl",
      { class: "figures" },
      Object.entries(figures).map(([phrase, figure]) =>
        el("div", {}, el("dt", {}, t(phrase)), el("dd", {}, figure)),
      ),
    ),
    groups,
    groups.some(Boolean) && quiet(t("tries_about")),
    commonest.length > 0 &&
      part(
        "section.mistakes",
        row(commonest.map(([type, { mistakes }]) => tag(`${t(`type.${type}`)}: ${mistakes}`))),
      ),
    homework.length > 0 && table(["tab.homework", "status", "score"], homework),
  ];
}

/** @type {ReadAndShow} With no `pupil` in the address, everyone's, each on a page of its own. */
export async function showReports(school, { pupil }) {
  const pupils = school.pupils.filter(({ id }) => !pupil || id === pupil);
  const standings = await Promise.all(pupils.map(({ id }) => readStanding(school, id)));
  const printing = row(button({ class: "button primary" }, () => print(), t("print")));
  return {
    content: el(
      "div",
      { class: "column stack reports" },
      printing,
      standings.map((each) => report(school, each)),
    ),
  };
}

/**
 * It may go home to parents, so it has no disputes and nothing that was turned back.
 * @param {SchoolClass} school
 * @param {Standing} pupil
 */
function report(school, pupil) {
  const { name, time_zone: zone } = school.overview;
  const counted = pupil.sheet.sentences.filter((each) => each.accepted && !each.evidence.left_out);
  const commented = counted.filter((each) => each.decision?.comment);
  const samples = [...new Set([...commented, ...counted])]
    .slice(0, SAMPLES)
    .map((each) => ({ ...each, dispute: null, withdrawn: [] }));
  return el(
    "article",
    { class: "card stack report" },
    el(
      "header",
      { class: "row spread" },
      el("h2", {}, nickname(pupil.nickname)),
      el("p", {}, nickname(name), ` · ${today(zone)}`),
    ),
    standing(school, pupil),
    samples.length > 0 && [
      el("h3", {}, t("some_sentences")),
      el(
        "ul",
        { class: "writings plain" },
        samples.map((each) => el("li", { class: "stack tight" }, asMarked(each))),
      ),
    ],
    quiet(t("report_about")),
  );
}

/** @type {Show} */
export function showDownloads(school) {
  const who = () =>
    selectField("for_whom", "pupil", [
      ["", t("whole_class")],
      ...school.pupils.map(({ id, nickname }) => [id, nickname]),
    ]);
  /** @param {FormData} answers */
  const open = (answers) => goTo(school.address("report", { pupil: String(answers.get("pupil")) }));
  /** @param {FormData} answers */
  const sentences = (answers) => {
    const { pupil, first, last } = /** @type {Record<string, string>} */ (Object.fromEntries(answers));
    const zone = school.overview.time_zone;
    const search = new URLSearchParams({
      ...(pupil && { pupil }),
      ...(first && { since: String(momentOf(first, "00:00", zone)) }),
      ...(last && { before: String(momentOf(last, "24:00", zone)) }),
    });
    return school.download(`sentences.csv?${search}`, `${t("sentences")}.csv`);
  };
  /** @type {(phrase: string, name: string) => Element} */
  const day = (phrase, name) => textField(phrase, name, { type: "date", required: false });
  /** @type {(phrase: string, name: string) => Element} */
  const file = (phrase, name) => smallButton(phrase, () => school.download(name, `${t(phrase)}.csv`));
  const content = el(
    "div",
    { class: "halves" },
    card(t("reports"), quiet(t("reports_about")), form("open_reports", open, who())),
    card(
      t("spreadsheets"),
      row(
        file("tab.homework", "assignments.csv"),
        file("section.points", "points.csv"),
        file("section.mistakes", "records.csv"),
      ),
      el("h3", {}, t("sentences")),
      form("download", sentences, [who(), sideBySide(day("first_day", "first"), day("last_day", "last"))]),
      el(
        "p",
        { class: "quiet" },
        button(
          { id: "export-cases", class: "link" },
          () => school.download("cases.jsonl"),
          t("export_cases"),
        ),
      ),
    ),
  );
  return { content };
}
