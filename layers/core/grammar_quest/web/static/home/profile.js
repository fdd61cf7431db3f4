// What is the player's own: their record, the card that carries it, and the ways to leave.

/** @import {Pupil, Tally} from "../views.js" */

import { call } from "../api.js";
import { ask } from "../connection.js";
import { byId, el, fill, showScreen } from "../dom.js";
import { PLACEMENT } from "../game/course.js";
import { startButton } from "../game/starting.js";
import { explain, t } from "../i18n.js";
import { card, deleteProgress, isInClass, ME, signOut } from "../learner.js";
import { endLaunched, isLaunched } from "../memory.js";
import { pass, TO_CLASS_PAGE } from "../passes.js";

/** @type {(me: Pupil, signal: AbortSignal) => Promise<void>} */
export async function showProfile(me, signal) {
  const mine = await ask("GET", `${ME}/card${TO_CLASS_PAGE}`, { token: card() });
  if (signal.aborted) return;
  fill(
    byId("record"),
    record(me.record),
    el("p", {}, startButton(PLACEMENT, t("placement"), { style: "small" })),
  );
  fill(byId("card"), pass(mine, me.school_class ? me.nickname : "Grammar Quest"));
  fill(byId("me-problem"));
  byId("erasing").hidden = Boolean(me.school_class);
  showCard(false);
  // A launch's card lasts for hours, so it is not one to keep.
  for (const id of isLaunched() ? ["card-title", "card-about", "show-card"] : []) byId(id).hidden = true;
  showScreen("me");
}

/**
 * A learner's language goes with their card to the next device.
 * @param {string} language
 */
export async function keepLanguage(language) {
  if (card() && !isInClass()) await call("PATCH", ME, { body: { language }, token: card() }).catch(() => {});
}

/** @param {Pupil["record"]} record */
function record({ words, overall, types }) {
  if (words === 0) return el("p", {}, t("no_record"));
  /** @param {number} value */
  const number = (value) => value.toLocaleString(document.documentElement.lang);
  /** @type {(value: number, phrase: string) => Element} */
  const figure = (value, phrase) => el("li", {}, el("b", {}, number(value)), t(phrase));
  /** @param {[string, Tally]} entry */
  const row = ([type, tally]) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, t(`type.${type}`), " ", tally.trend !== "steady" && trend(tally)),
      el("td", {}, number(tally.per_100_words)),
      el("td", {}, `${tally.repaired_unaided}/${tally.mistakes}`),
    );
  const commonestFirst = Object.entries(types).sort(([, one], [, other]) => other.mistakes - one.mistakes);
  const headings = ["practise_next", "per_100", "unaided"].map((phrase) =>
    el("th", { scope: "col" }, t(phrase)),
  );
  return [
    el(
      "ul",
      { class: "figures plain" },
      figure(words, "words"),
      figure(overall.per_100_words, "per_100"),
      figure(overall.repaired_unaided, "unaided"),
    ),
    overall.trend && el("p", {}, t("trend"), " ", trend(overall)),
    overall.mistakes > 0 &&
      el("table", {}, el("thead", {}, el("tr", {}, headings)), el("tbody", {}, commonestFirst.map(row))),
  ];
}

/** @param {Tally} tally */
const trend = (tally) =>
  tally.trend && el("span", { class: `tag ${tally.trend}` }, t(`trend.${tally.trend}`));

/**
 * The card is a password, so it stays out of a neighbour's sight until it is wanted.
 * @param {boolean} isShown
 */
function showCard(isShown) {
  byId("card").hidden = byId("print-card").hidden = !isShown;
  byId("show-card").hidden = isShown;
}

byId("show-card").addEventListener("click", () => {
  showCard(true);
  byId("print-card").focus();
});
byId("print-card").addEventListener("click", () => print());
byId("sign-out").addEventListener("click", () => {
  if (isLaunched()) return endLaunched();
  if (!confirm(t("sign_out_warning"))) return;
  signOut();
  location.replace("./");
});
byId("erase").addEventListener("click", async () => {
  if (!confirm(t("delete_warning"))) return;
  try {
    await deleteProgress();
    history.replaceState(null, "", "./#erased");
    // The hidden screens still hold their sentences.
    location.reload();
  } catch (error) {
    byId("me-problem").textContent = explain(error);
  }
});
