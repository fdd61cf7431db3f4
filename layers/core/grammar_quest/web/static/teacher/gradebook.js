// For a class that a learning platform launched: which scores it has not got, and why.

/** @import {SchoolClass} from "./school.js" */
/** @import {Assignment, Gradebook} from "./views.js" */

import { el, english, fill } from "../dom.js";
import { t } from "../i18n.js";
import { button, folded, nickname, quiet, row, table, tag } from "./parts.js";

const REFRESH_MS = 10_000;

/**
 * @param {SchoolClass} school
 * @param {string} [only] The id of one assignment.
 */
export async function gradebook(school, only) {
  const content = el("section", { id: "gradebook", class: "card stack" });
  let shown = "";

  /** @param {Gradebook} book */
  async function show(book) {
    if (shown === JSON.stringify(book)) return;
    const scores = book.scores.filter((each) => !only || each.assignment_id === only);
    const failed = scores.filter((each) => each.problem);
    const sent = scores.filter((each) => each.status === "sent").length;
    const titles = failed.length > 0 && !only ? await titlesOf(school) : null;
    const retry = async () => show(await school.send("POST", "/gradebook/retry"));
    const isGraded = !only || book.graded.includes(only);
    shown = JSON.stringify(book);
    fill(
      content,
      el("h2", {}, t("gradebook", { platform: book.platform })),
      el(
        "p",
        { role: "status" },
        isGraded ? t("scores_sent", { sent, total: scores.length }) : t("not_graded"),
      ),
      byCause(failed).map((group) => failure(group, titles)),
      failed.length > 0 && row(button({ id: "send-again", class: "button small" }, retry, t("send_again"))),
      book.unnamed.length > 0 && unnamed(book.unnamed),
    );
  }

  const first = await school.read("/gradebook");
  if (!first.platform) return null;
  await show(first);
  // What fails here also fails for the section around it, which says so.
  const refresh = () => school.read("/gradebook").then(show, () => {});
  const timer = setInterval(() => document.hidden || refresh(), REFRESH_MS);
  school.signal.addEventListener("abort", () => clearInterval(timer));
  return content;
}

/** @param {SchoolClass} school */
async function titlesOf(school) {
  /** @type {{assignments: Assignment[]}} */
  const { assignments } = await school.read("/assignments");
  return new Map(assignments.map((each) => [each.id, school.catalogue.title(each)]));
}

/**
 * A platform that is down fails a whole class in the same words.
 * @param {Gradebook["scores"]} failed
 */
const byCause = (failed) =>
  [...new Set(failed.map((each) => each.problem))].map((problem) =>
    failed.filter((each) => each.problem === problem),
  );

/** @type {(group: Gradebook["scores"], titles: Map<string, string> | null) => Element} */
function failure(group, titles) {
  const [{ status, problem }] = group;
  const whose = group.map(({ nickname: name, score, assignment_id: id }) => [
    [nickname(name), titles && quiet(nickname(titles.get(id)))],
    score,
  ]);
  return el(
    "div",
    { class: "stack tight unsent" },
    row(tag(t(`score.${status}`), status === "refused" ? "bad" : "learning")),
    english("p", { class: "quiet" }, problem),
    table(["pupil", "score"], whose),
  );
}

/** @param {Gradebook["unnamed"]} pupils */
const unnamed = (pupils) =>
  folded(
    t("unnamed"),
    quiet(t("unnamed_about")),
    table(
      ["pupil", "platform_id"],
      pupils.map(({ nickname: name, user_id }) => [nickname(name), english("span", {}, user_id)]),
    ),
  );
