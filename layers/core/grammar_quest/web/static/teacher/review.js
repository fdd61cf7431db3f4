// What needs the teacher's eye: a pupil who may need help, disputed sentences, and text unfit for class.

/** @import {SchoolClass} from "./school.js" */
/** @import {Show, Writing} from "./views.js" */

import { el, english } from "../dom.js";
import { t } from "../i18n.js";
import { tick } from "./forms.js";
import { describeMark, rule } from "./marking.js";
import { card, folded, keepInStep, quiet, row, smallButton, tag } from "./parts.js";
import { byline, markable } from "./sentences.js";

/** @type {Show} */
export function showReview(school) {
  const [urgent, open, settled, unseen, seen] = ["urgent", "disputes", "settled", "unfit", "seen"].map((id) =>
    el("ul", { id, class: "writings plain" }),
  );
  const help = card(t("concern.self_harm"), el("p", {}, t("help_about")), urgent);
  help.classList.add("urgent");
  const [noDisputes, noUnfit] = [quiet(t("nothing_waiting")), quiet(t("nothing_waiting"))];
  const [ruledBefore, seenBefore] = [folded(t("ruled_before"), settled), folded(t("seen_before"), seen)];

  async function update() {
    /** @type {{sentences: Writing[]}[]} */
    const [{ sentences: disputed }, { sentences: unfit }] = await Promise.all(
      ["disputed", "unfit"].map((kind) => school.read(`/sentences?${kind}=true`)),
    );
    /** @param {Writing} each */
    const dispute = (each) =>
      markable(school, each, update, each.dispute === "open" && verdict(school, each, update));
    /** @param {Writing} each */
    const flagged = (each) => turnedBack(school, each, update);
    /** @param {Writing} each */
    const isUrgent = (each) => each.concern === "self_harm";
    // Newcomers go last, so that the one being judged stays under the teacher's finger.
    const waiting = disputed.filter((each) => each.dispute === "open");
    const arrival = (/** @type {Writing} */ { turn_id }) => arrivals.indexOf(turn_id);
    arrivals.push(
      ...waiting
        .filter((each) => arrival(each) < 0)
        .reverse()
        .map((each) => each.turn_id),
    );
    keepInStep(
      open,
      waiting.sort((one, other) => arrival(one) - arrival(other)),
      dispute,
      asRuled,
    );
    keepInStep(
      settled,
      disputed.filter((each) => each.dispute !== "open"),
      dispute,
      asRuled,
    );
    keepInStep(
      urgent,
      unfit.filter((each) => !each.seen && isUrgent(each)),
      flagged,
    );
    keepInStep(
      unseen,
      unfit.filter((each) => !each.seen && !isUrgent(each)),
      flagged,
    );
    keepInStep(
      seen,
      unfit.filter((each) => each.seen),
      flagged,
    );
    help.hidden = !urgent.firstChild;
    noDisputes.hidden = Boolean(open.firstChild);
    noUnfit.hidden = Boolean(unseen.firstChild);
    ruledBefore.hidden = !settled.firstChild;
    seenBefore.hidden = !seen.firstChild;
  }
  /** @type {string[]} */
  const arrivals = [];
  const content = [
    help,
    el(
      "div",
      { class: "halves" },
      card(t("disputes"), noDisputes, open, ruledBefore),
      card(t("unfit"), quiet(t("unfit_about")), noUnfit, unseen, seenBefore),
    ),
  ];
  return { content, update };
}

/** @param {Writing} writing */
const asRuled = ({ turn_id, revision }) => `${turn_id} ${revision}`;

/**
 * With several marks, the pupil may be right about only some of them.
 * @param {SchoolClass} school
 * @param {Writing} writing
 * @param {() => unknown} onRuled
 */
function verdict(school, { turn_id, text, mistakes }, onRuled) {
  const ticks = mistakes.map((mark) =>
    tick({ value: mark.id, checked: true, hidden: mistakes.length === 1 }, describeMark(school, text, mark)),
  );
  /** @param {string[]} withdrawn */
  const decide = (withdrawn) => rule(school, "POST", `/disputes/${turn_id}`, { withdrawn }).then(onRuled);
  const agree = () =>
    decide(mistakes.filter((_, place) => ticks[place].querySelector(":checked")).map(({ id }) => id));
  return [
    mistakes.length > 1 && quiet(t("untick_to_keep")),
    ticks,
    row(
      smallButton("pupil_is_right", agree, "go"),
      smallButton("keep_marks", () => decide([])),
    ),
  ];
}

/**
 * @param {SchoolClass} school
 * @param {Writing} writing
 * @param {() => unknown} onSeen
 */
function turnedBack(school, writing, onSeen) {
  const { turn_id, text, concern, seen } = writing;
  const toggle = () => school.change("PUT", `/sentences/${turn_id}/seen`, { seen: !seen }).then(onSeen);
  return el(
    "li",
    { class: "stack tight not-for-paper" },
    byline(school, writing),
    english("p", { class: "sentence", dir: "auto" }, text),
    el(
      "div",
      { class: "row spread" },
      concern && tag(t(`concern.${concern}`), "bad"),
      smallButton(seen ? "mark_unseen" : "mark_seen", toggle),
    ),
  );
}
