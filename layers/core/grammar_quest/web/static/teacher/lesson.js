// During a lesson: the code to join with, who is where, and the projector.

/** @import {Quest} from "../views.js" */
/** @import {SchoolClass} from "./school.js" */
/** @import {Gallery, PupilRow, GameProgress} from "./views.js" */

import { byId, el, fill, showScreen } from "../dom.js";
import { pass, TO_CLASS_PAGE } from "../passes.js";
import { ago, button, counted, nickname, orElse } from "./parts.js";
import { showPupil } from "./pupil.js";
import { addressOf, listQuests } from "./school.js";

const ONLY_THIS_COMPUTER = ["localhost", "127.0.0.1", "[::1]"];
const ONLY_WHEN_PICKED = "What pupils add to a picture shows here once the teacher picks it, under Pictures.";

/** @param {SchoolClass} school */
export async function showLesson(school) {
  const [{ quests }, joining] = await Promise.all([listQuests(), invitation(school)]);
  fill(byId("invitation"), joining);
  return () => {
    const { pupils } = school;
    byId("headcount").textContent = counted(pupils.length, "pupil");
    fill(
      byId("pupils"),
      orElse(
        pupils.map((pupil) => seat(school, pupil, quests)),
        "They appear here as they join.",
      ),
    );
  };
}

/** @param {SchoolClass} school */
export async function showProjector(school) {
  fill(byId("projected-invitation"), await invitation(school));
  fill(byId("gallery"));
  byId("from-projector").setAttribute("href", addressOf(school.id));
  showScreen("projector");
  await school.watch("/gallery", project);
}

/** @param {Gallery} gallery */
function project({ pictures, pictures_waiting: waiting }) {
  const frames = pictures.map((src, index) =>
    el("li", {}, el("img", { src, alt: `Picture ${index + 1}`, width: 960, height: 720 })),
  );
  // As many rows as columns, so that the whole class fits on the wall.
  byId("gallery").style.setProperty("--columns", String(Math.ceil(Math.sqrt(pictures.length))));
  byId("projector").classList.toggle("pair", pictures.length === 2);
  fill(byId("gallery"), frames);
  const heldBack = waiting > 0 ? `${counted(waiting, "picture")} waiting for the teacher.` : "";
  const isEmpty = pictures.length === 0;
  byId("held-back").textContent = isEmpty ? "" : heldBack;
  byId("gallery").hidden = isEmpty;
  byId("empty-wall").hidden = !isEmpty;
  fill(byId("empty-wall"), el("b", {}, heldBack || "No pictures yet."), ONLY_WHEN_PICKED);
}

/** @param {SchoolClass} school */
async function invitation(school) {
  /** @param {...unknown} words */
  const notice = (...words) => el("p", { class: "notice" }, words);
  return [
    pass(await school.read(`/code${TO_CLASS_PAGE}`)),
    !school.overview.open && notice("The class is closed to new pupils. You can open it in its settings."),
    ONLY_THIS_COMPUTER.includes(location.hostname) &&
      notice(
        "Phones can’t reach this address. Start with ",
        el("code", {}, "make class"),
        " and open the link it prints.",
      ),
  ];
}

/**
 * @param {SchoolClass} school
 * @param {PupilRow} pupil
 * @param {Quest[]} quests
 */
function seat(school, pupil, quests) {
  const place = pupil.whereabouts;
  const picture = place?.image_url
    ? el("img", { src: place.image_url, alt: "", width: 960, height: 720 })
    : el("span", { class: "blank" });
  return el(
    "li",
    {},
    button(
      { id: `seat-${pupil.id}` },
      () => showPupil(school, pupil),
      picture,
      el("b", {}, nickname(pupil.nickname)),
      el("span", {}, place ? describeProgress(place, quests) : "Choosing a quest"),
      place && el("span", { class: "quiet" }, ago(place.updated_at)),
    ),
  );
}

/**
 * @param {GameProgress} place
 * @param {Quest[]} quests
 */
function describeProgress({ activity, quest: questId, panel, hp, finished }, quests) {
  if (activity === "adventure") return `Adventure: ${finished ? "finished" : `${hp} HP`}`;
  const quest = quests.find(({ id }) => id === questId);
  return `${quest?.title ?? questId}: ${finished ? "finished" : `panel ${panel}`}`;
}
