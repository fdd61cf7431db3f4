// For a class that a learning platform launched: which scores it has not got, and why.

/** @import {SchoolClass} from "./school.js" */
/** @import {Assignment, Gradebook} from "./views.js" */

import { el, english, fill } from "../dom.js";
import { t } from "../i18n.js";
import { button, folded, nickname, quiet, row, table, tag } from "./parts.js";

const REFRESH_MS = 2000;

/**
 * Its section calls `update` when the results change. While a score waits, it also updates itself.
 * @param {SchoolClass} school
 * @param {string} [only] The id of one assignment.
 */
export async function gradebook(school, only) {
  const content = el("section", { id: "gradebook", class: "card stack" });
  let [shown, isWaiting] = ["", false];

  /** @param {Gradebook} book */
  async function show(book) {
    if (shown === JSON.stringify(book)) return;
    const scores = book.scores.filter((each) => !only || each.assignment_id === only);
    const unsent = scores.filter((each) => each.status !== "sent");
    const sent = scores.length - unsent.length;
    const titles = unsent.length > 0 && !only ? await titlesOf(school) : null;
    const retry = async () => show(await school.send("POST", "/gradebook/retry"));
    const isGraded = !only || book.graded.includes(only);
    const sending = unsent.some((each) => each.problem) ? "send_again" : "send_now";
    shown = JSON.stringify(book);
    isWaiting = unsent.some((each) => each.status === "waiting");
    fill(
      content,
      el("h2", {}, t("gradebook", { platform: book.platform })),
      el(
        "p",
        { role: "status" },
        isGraded ? t("scores_sent", { sent, total: scores.length }) : t("not_graded"),
      ),
      byCause(unsent).map((group) => heldUp(group, titles)),
      unsent.length > 0 && row(button({ id: "send-again", class: "button small" }, retry, t(sending))),
      book.unnamed.length > 0 && unnamed(book.unnamed),
    );
  }

  const first = await school.read("/gradebook");
  if (!first.platform) return null;
  await show(first);
  // What fails here also fails for the section around it, which says so.
  const update = () => school.read("/gradebook").then(show, () => {});
  const timer = setInterval(() => isWaiting && !document.hidden && update(), REFRESH_MS);
  school.signal.addEventListener("abort", () => clearInterval(timer));
  return { content, update };
}

/** @param {SchoolClass} school */
async function titlesOf(school) {
  /** @type {{assignments: Assignment[]}} */
  const { assignments } = await school.read("/assignments");
  return new Map(assignments.map((each) => [each.id, school.catalogue.title(each)]));
}

/**
 * A platform that is down fails a whole class in the same words.
 * @param {Gradebook["scores"]} unsent
 */
function byCause(unsent) {
  const causes = unsent.map(({ status, problem }) => `${status} ${problem}`);
  return [...new Set(causes)].map((cause) => unsent.filter((_, index) => causes[index] === cause));
}

/** @type {(group: Gradebook["scores"], titles: Map<string, string> | null) => Element} */
function heldUp(group, titles) {
  const [{ status, problem }] = group;
  const whose = group.map(({ nickname: name, score, assignment_id: id }) => [
    [nickname(name), titles && quiet(nickname(titles.get(id)))],
    score,
  ]);
  return el(
    "div",
    { class: "stack tight unsent" },
    row(tag(t(problem ? `score.${status}` : "score.queued"), status === "refused" ? "bad" : "learning")),
    problem && english("p", { class: "quiet" }, problem),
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
