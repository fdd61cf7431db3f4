// What needs the teacher's eye: disputed sentences, and text that was unfit for class.

/** @import {Mistake} from "../views.js" */
/** @import {SchoolClass} from "./school.js" */
/** @import {Overview, Writing} from "./views.js" */

import { Problem, pause } from "../api.js";
import { byId, el, english, fill, saveFile } from "../dom.js";
import { t } from "../i18n.js";
import { button, orElse, reporting, writing } from "./parts.js";

/** @type {Record<string, string>} */
const RULINGS = { upheld: "You agreed, and the damage was undone.", rejected: "You kept the marks." };
const WHILE_PLAYING = ["still-mutating", "overtaken"];
const RULING_ATTEMPTS = 5;

/** @param {SchoolClass} school */
export function showReview(school) {
  const download = async () => saveFile("cases.jsonl", await school.read("/cases.jsonl"));
  byId("export-cases").addEventListener("click", reporting(download), { signal: school.signal });

  let listed = "";
  // The lists stay as they are while pupils merely play, so that a ruling in the making is not reset.
  return async (/** @type {Overview} */ { open_disputes, unfit, pupils }) => {
    const counts = `${open_disputes} ${unfit} ${pupils.length}`;
    if (counts !== listed) await list(school);
    listed = counts;
  };
}

/** @param {SchoolClass} school */
async function list(school) {
  const [disputed, unfit] = await Promise.all([
    school.sentences({ disputed: "true" }),
    school.sentences({ unfit: "true" }),
  ]);
  /** @param {Writing} each */
  const dispute = (each) =>
    writing(
      school,
      each,
      each.dispute === "open" ? ruling(school, each) : el("p", {}, RULINGS[each.dispute ?? ""]),
    );
  fill(byId("disputes"), orElse(disputed.map(dispute), "No pupil has disputed a mark."));
  fill(
    byId("unfit"),
    orElse(
      unfit.map((each) => writing(school, each)),
      "There is none.",
    ),
  );
}

/**
 * With several marks, the pupil may be right about only some of them.
 * @param {SchoolClass} school
 * @param {Writing} writing
 */
function ruling(school, { turn_id, mistakes }) {
  const ticks = mistakes.map(({ id }) =>
    el("input", { type: "checkbox", value: id, checked: true, hidden: mistakes.length === 1 }),
  );
  /** @type {(mistake: Mistake, index: number) => Element} */
  const mark = (mistake, index) =>
    el(
      "label",
      { class: "tick" },
      ticks[index],
      el(
        "span",
        {},
        english("b", {}, mistake.fragment, !mistake.hint_only && ` → ${mistake.correction}`),
        mistake.hint_only && " (a hint, with no correction)",
        ` · ${t(`type.${mistake.type}`)} · `,
        mistake.point && school.pointTitles[mistake.point] && `${school.pointTitles[mistake.point]} · `,
        el("bdi", {}, mistake.explanation),
      ),
    );
  /** @param {string[]} withdrawn */
  const decide = async (withdrawn) => {
    await rule(school, turn_id, withdrawn);
    await list(school);
  };
  const agree = () => decide(ticks.filter((tick) => tick.checked).map((tick) => tick.value));
  return [
    mistakes.length > 1 && el("p", { class: "quiet" }, "Untick any mark that should stand."),
    mistakes.map(mark),
    el(
      "div",
      { class: "row" },
      button({ class: "button small go" }, agree, "The pupil is right"),
      button({ class: "button small" }, () => decide([]), "Keep the marks"),
    ),
  ];
}

/**
 * @param {SchoolClass} school
 * @param {string} turnId
 * @param {string[]} withdrawn
 */
async function rule(school, turnId, withdrawn, attempt = 1) {
  try {
    await school.send("POST", `/disputes/${turnId}`, { withdrawn });
  } catch (error) {
    const isPlaying = error instanceof Problem && WHILE_PLAYING.includes(error.code ?? "");
    if (!isPlaying || attempt === RULING_ATTEMPTS) throw error;
    await pause(500 * attempt);
    await rule(school, turnId, withdrawn, attempt + 1);
  }
}
