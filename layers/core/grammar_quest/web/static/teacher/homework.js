// All of a class's assignments, and what placement suggests.

/** @import {SchoolClass} from "./school.js" */
/** @import {Assignment, ReadAndShow, Suggestion} from "./views.js" */

import { newKey } from "../api.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { dueField } from "./assigning.js";
import { PLACEMENT } from "./catalogue.js";
import { dueDate } from "./dates.js";
import { gradebook } from "./gradebook.js";
import {
  bar,
  button,
  card,
  folded,
  heading,
  keepInStep,
  linkButton,
  nickname,
  quiet,
  row,
  smallButton,
} from "./parts.js";

const FEW_NAMES = 3;
const WEEK_SECONDS = 7 * 86_400;

/** @type {ReadAndShow} */
export async function showHomework(school) {
  const [current, past] = ["assignments", "past-assignments"].map((id) =>
    el("ul", { id, class: "lines plain" }),
  );
  const [nothing, earlier] = [quiet(t("no_homework")), folded(t("past_homework"), past)];
  const suggested = suggestions(school, update);
  const book = await gradebook(school);

  async function update() {
    /** @type {[{assignments: Assignment[]}, unknown]} */
    const [{ assignments }] = await Promise.all([school.read("/assignments"), suggested.update()]);
    /** @param {Assignment} each */
    const isPast = ({ due_at }) => due_at !== null && due_at < Date.now() / 1000 - WEEK_SECONDS;
    keepInStep(
      current,
      assignments.filter((each) => !isPast(each)),
      (each) => line(school, each),
    );
    keepInStep(past, assignments.filter(isPast), (each) => line(school, each));
    nothing.hidden = assignments.length > 0;
    earlier.hidden = past.children.length === 0;
    await book?.update();
  }
  const title = heading(t("tab.homework"), linkButton("set_homework", school.address("assign"), "primary"));
  return {
    content: [card(title, nothing, current, earlier), book?.content, suggested.content],
    update,
  };
}

/**
 * @param {SchoolClass} school
 * @param {Assignment} assignment
 */
function line(school, assignment) {
  const { id, pupils, done, assigned, average_score: score } = assignment;
  return el(
    "li",
    {},
    el(
      "a",
      { href: school.address("assignment", { assignment: id }) },
      el(
        "span",
        {},
        el("b", {}, nickname(school.catalogue.title(assignment))),
        el("span", { class: "quiet" }, dueDate(assignment), " · ", whose(school, pupils)),
      ),
      el(
        "span",
        {},
        bar({ strong: done }, assigned),
        el("span", { class: "quiet" }, headway(done, assigned, score)),
      ),
    ),
  );
}

/** @type {(done: number, total: number, score: number | null) => string} */
export const headway = (done, total, score) =>
  t("done_of", { done, total }) + (score === null ? "" : ` · ${t("average", { score })}`);

/**
 * @param {SchoolClass} school
 * @param {string[] | null} ids
 */
function whose(school, ids) {
  if (!ids) return t("whole_class");
  const names = ids.flatMap((id) => school.pupil(id)?.nickname ?? []);
  return names.length > FEW_NAMES || names.length === 0
    ? t("pupils_n", { n: names.length })
    : nickname(names.join(" · "));
}

/**
 * @param {SchoolClass} school
 * @param {() => unknown} onAssigned
 */
function suggestions(school, onAssigned) {
  const list = el("ul", { class: "lines plain" });
  const due = dueField(school);
  const summary = el("span");
  /** @type {Suggestion[]} */
  let offered = [];
  /** @type {Map<string, string>} The Idempotency-Key of each request. */
  const keys = new Map();

  /** @param {Suggestion[]} chosen */
  async function assign(chosen) {
    const assignments = chosen.map(({ quest, pupils }) => ({
      quest,
      // So that those who join later are placed too.
      pupils: quest === PLACEMENT && pupils.length === school.pupils.length ? null : pupils,
      due: due.querySelector("input")?.value || null,
    }));
    const wish = JSON.stringify(assignments);
    if (!keys.has(wish)) keys.set(wish, newKey());
    await school.send("POST", "/assignments", { assignments }, keys.get(wish));
    offered = offered.filter((each) => !chosen.some(({ quest }) => quest === each.quest));
    await onAssigned();
  }
  /** @param {Suggestion} each */
  const suggestion = (each) =>
    el(
      "li",
      { class: "row spread" },
      el(
        "span",
        {},
        el("b", {}, school.catalogue.title(each)),
        el("span", { class: "quiet" }, whose(school, each.pupils)),
      ),
      smallButton("assign", () => assign([each])),
    );
  const about = el("p");
  const all = button({ class: "button go" }, () => assign(offered));
  const details = folded(summary, list);
  const content = card(t("suggested"), about, el("div", { class: "row ends" }, due, row(all)), details);
  content.id = "suggestions";

  async function update() {
    // Once some are set, the server goes on to each pupil's next three points, which can wait for another visit.
    if (keys.size === 0) ({ suggestions: offered } = await school.read("/suggestions"));
    const onlyPlacement = offered.every(({ quest }) => quest === PLACEMENT);
    content.hidden = offered.length === 0;
    details.hidden = onlyPlacement;
    about.textContent = t(onlyPlacement ? "suggest_placement" : "suggest_points");
    all.textContent = t(onlyPlacement ? "assign_placement" : "assign_all");
    summary.textContent = t("suggestions_n", { n: offered.length });
    keepInStep(list, offered, suggestion);
  }
  return { content, update };
}
