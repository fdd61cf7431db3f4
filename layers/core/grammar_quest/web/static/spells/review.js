// A finished report, as a list of casts that the game master can filter and correct.

import { byId, el, fill } from "../dom.js";
import { Row } from "./cast.js";
import { counted, moment, place, quoted } from "./lines.js";

/** @import {Chunk, Correction, Extraction, Report, Unlisted} from "./views.js" */

const shown = /** @type {HTMLSelectElement} */ (byId("shown"));
const caster = /** @type {HTMLSelectElement} */ (byId("caster"));

/**
 * @param {Extraction} extraction
 * @param {Report} report
 * @param {Record<string, Correction>} corrections
 * @returns {Row[]}
 */
export function showReview(extraction, report, corrections) {
  const found = report.casts.length;
  byId("total").textContent = found ? counted(found, "possible cast") : "No casts found";
  byId("source").textContent = extraction.title ?? "";
  byId("caveat").hidden = byId("filters").hidden = byId("tally").hidden = !found;
  fill(
    byId("remarks"),
    report.chunks.filter((chunk) => !chunk.accepted).map(rejection),
    report.warnings.map((warning) => el("p", { class: "notice" }, warning)),
  );
  byId("unlisted").hidden = !report.unlisted.length;
  byId("unlisted-count").textContent = `${counted(report.unlisted.length, "name")} not in the spell list`;
  byId("key-again-field").hidden = report.engine === "embedded";
  fill(byId("unlisted-names"), report.unlisted.map(suggestion));
  byId("credit").textContent = [`Engine: ${report.engine}.`, ...report.catalog.attributions].join(" ");

  /** @type {Row[]} */
  const rows = report.casts.map(
    (cast) => new Row(extraction, cast, corrections[cast.id], () => recount(rows)),
  );
  shown.value = caster.value = "";
  recount(rows);
  shown.onchange = caster.onchange = () => list(rows);
  list(rows);
  return rows;
}

/** The suggested names that are ticked. */
export const tickedNames = () =>
  [...byId("unlisted-names").querySelectorAll("input")].filter((box) => box.checked).map((box) => box.value);

/** A corrected row stays where it is until a filter is changed, so that a slip can be undone. */
function list(/** @type {Row[]} */ rows) {
  const matches = (/** @type {Row} */ row) =>
    ["", row.state].includes(shown.value) && ["", row.caster].includes(caster.value);
  byId("timeline").replaceChildren(...rows.filter(matches).map((row) => row.element));
}

/** @param {Row[]} rows */
function recount(rows) {
  const count = (/** @type {string} */ state) => rows.filter((row) => row.state === state).length;
  const [doubtful, removed] = [count("doubtful"), count("removed")];
  byId("tally").textContent =
    `${rows.length - removed} kept, ${doubtful} of them doubtful. ${removed} removed.`;
  offer(shown, [
    ["", "All rows"],
    ["doubtful", `Doubtful (${doubtful})`],
    ["removed", `Removed (${removed})`],
  ]);
  const names = [...new Set([...rows.map((row) => row.caster), caster.value])].filter(Boolean).sort();
  offer(caster, [["", "Everyone"], ...names.map((name) => [name, name])]);
  fill(
    byId("casters"),
    names.map((value) => el("option", { value })),
  );
}

/**
 * Replaces a menu's options, and keeps its choice.
 * @param {HTMLSelectElement} menu
 * @param {string[][]} options Each is a value and its label.
 */
function offer(menu, options) {
  const chosen = menu.value;
  fill(
    menu,
    options.map(([value, label]) => el("option", { value, selected: value === chosen }, label)),
  );
}

/** @param {Unlisted} unlisted */
function suggestion({ name, count, source_refs: [line] }) {
  const box = el("input", { type: "checkbox", value: name });
  const label = el("label", {}, box, count > 1 ? `${name} ×${count}` : name);
  return el("li", {}, label, line && el("p", {}, quoted(line, place(line))));
}

/** @param {Chunk} chunk */
function rejection(chunk) {
  const from = moment({ start_seconds: chunk.start_seconds, segment: chunk.first_segment });
  const causes = chunk.attempts.flatMap((attempt) => attempt.issues.map((issue) => issue.message));
  const summary = `The part from ${from} was rejected, so its casts are missing.`;
  return el("p", { class: "notice bad" }, [summary, ...new Set(causes)].join(" "));
}
