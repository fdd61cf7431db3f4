// A report, as a timeline of casts with their source lines.

import { byId, el, fill } from "../dom.js";

const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export function showReport(report) {
  byId("total").textContent = report.casts.length ? `${counted(report.casts.length, "spell")} cast` : "No casts found";
  fill(
    byId("remarks"),
    report.chunks.filter((chunk) => !chunk.accepted).map(rejection),
    report.warnings.map((warning) => el("p", { class: "notice" }, warning)),
  );
  byId("unlisted").hidden = !report.unlisted.length;
  fill(byId("unlisted-names"), report.unlisted.map(unlistedName));
  byId("credit").textContent = [`Engine: ${report.engine}.`, ...report.catalog.attributions].join(" ");
  offerCasters(report.casts);
}

/** The unlisted names that are ticked. */
export const acceptedNames = () => [...byId("unlisted-names").querySelectorAll(":checked")].map((box) => box.value);

function offerCasters(casts) {
  const casters = [...new Set(casts.map((cast) => cast.caster))].sort();
  const by = (caster) => casts.filter((cast) => !caster || cast.caster === caster);
  const choice = byId("caster");
  fill(
    choice,
    el("option", { value: "" }, "Everyone"),
    casters.map((caster) => el("option", { value: caster }, `${caster} (${by(caster).length})`)),
  );
  byId("filter").hidden = casters.length < 2;
  choice.onchange = () => fill(byId("timeline"), by(choice.value).map(card));
  choice.onchange();
}

function card(cast) {
  const lines = cast.source_refs.map((ref) =>
    el("li", {}, el("span", { class: "quiet" }, `${place(ref)} `), ref.speaker && el("b", {}, `${ref.speaker}: `), ref.text),
  );
  return el(
    "li",
    { class: "card stack tight" },
    el("div", { class: "row spread" }, el("h2", {}, cast.spell), el("span", { class: "tag" }, place(cast.source_refs[0]))),
    el("p", { class: "caster" }, cast.caster),
    el("p", {}, cast.effect),
    el("details", {}, el("summary", {}, counted(lines.length, "source line")), el("ol", { class: "lines plain" }, lines)),
  );
}

function unlistedName({ name, count }) {
  const box = el("input", { type: "checkbox", value: name, checked: true });
  return el("label", { class: "tag" }, box, count > 1 ? `${name} ×${count}` : name);
}

function rejection(chunk) {
  const from = place({ start_seconds: chunk.start_seconds, segment: chunk.first_segment });
  const causes = chunk.attempts.flatMap((attempt) => attempt.issues.map((issue) => issue.message));
  const summary = `The part from ${from} was rejected, so its casts are missing.`;
  return el("p", { class: "notice bad" }, [summary, ...new Set(causes)].join(" "));
}

function place({ start_seconds: start, segment }) {
  if (start === null) return `#${segment}`;
  const twoDigits = (number) => String(Math.floor(number % 60)).padStart(2, "0");
  return `${Math.floor(start / 3600)}:${twoDigits(start / 60)}:${twoDigits(start)}`;
}
