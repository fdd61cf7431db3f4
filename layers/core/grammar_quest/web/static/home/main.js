// A learner's and a pupil's page. What it shows is in the address, so that reloading and going back both work.
//
//   #game=ID&panel=N  a game, or a finished comic's panel to mend    #point=ID  a point's lesson
//   #join, #code=     the door of a class                            #card=     signing in
//   #assignment=ID    a teacher's link, which may have `code` too    #me        one's card and record
//   #round            one's game in the class's live round             #erased    home, after deleting one's progress
//   #join=card        the door, for someone who has a card

import { isRefusal, Problem } from "../api.js";
import { byId, fragment } from "../dom.js";
import { addressOf } from "../game/game.js";
import { explain, offerLanguages, preferredLanguage, speak } from "../i18n.js";
import { card, isInClass, needsLaunch, readMe, signOut } from "../learner.js";
import { endLaunched, isLaunched, recall, sendToCourse } from "../memory.js";
import { announceRounds, joinRound } from "../round.js";
import { openAssignment } from "./assignments.js";
import { showDoor, signInWith } from "./door.js";
import { showHome } from "./home.js";
import { showLesson } from "./lesson.js";
import { keepLanguage, showProfile } from "./profile.js";

const PHRASES = ["static/game/locales", "static/home/locales"];
const pickers = [...document.querySelectorAll("select.language")].map(
  (it) => /** @type {HTMLSelectElement} */ (it),
);

let visit = new AbortController();

async function route() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  try {
    await show(fragment(), signal);
  } catch (error) {
    if (!signal.aborted) await recover(error, signal);
  }
}

/**
 * @param {Record<string, string>} place
 * @param {AbortSignal} signal
 */
async function show(place, signal) {
  if (!document.querySelector(".screen:not([hidden])")) await speakIn(preferredLanguage());
  if (place.game) {
    // A fifth of the page's weight, which the first screen doesn't need.
    const { showGame } = await import("../game/screens.js");
    return showGame(place.game, Number(place.panel), speakIn, signal);
  }
  if (place.card) {
    // A card opens everything, so it must not stay in a shared computer's history.
    history.replaceState(null, "", "./");
    return signInWith(place.card).then(route, (error) => showDoor({ join: "card" }, error));
  }
  if (needsLaunch()) return sendToCourse();
  const me = await readMe();
  await speakIn(recall("language") ?? me?.school_class?.language ?? me?.language ?? preferredLanguage());
  signal.throwIfAborted();
  if ("round" in place && me?.school_class) return location.replace(addressOf(await joinRound()));
  if (place.assignment && me?.school_class) {
    if (await openAssignment(place.assignment)) return;
    // With a code it may be another class's, or meant for the next pupil at this device.
    if (!place.code) throw new Problem({ code: "unknown-assignment" });
  }
  if ("join" in place || place.code || place.assignment) return showDoor(place);
  if (place.point) return showLesson(place.point, signal);
  return "me" in place && me ? showProfile(me, signal) : showHome(me, signal);
}

/**
 * A card that no longer works is forgotten, and anything else leads home.
 * @param {unknown} error
 * @param {AbortSignal} signal
 */
async function recover(error, signal) {
  const wasInClass = isInClass();
  const isLockedOut = isRefusal(error, 401) && Boolean(card());
  if (isLockedOut && isLaunched()) return endLaunched();
  if (needsLaunch()) return sendToCourse();
  if (isLockedOut) signOut();
  await speakIn(preferredLanguage());
  const [place, needsDoor] = [fragment(), isLockedOut && wasInClass];
  history.replaceState(null, "", needsDoor ? "./#join" : "./");
  if (needsDoor) return showDoor(place, error);
  try {
    await showHome(
      await readMe(),
      signal,
      explain(isLockedOut ? new Problem({ code: "learner-gone" }) : error),
    );
  } catch (further) {
    if (!isRefusal(further, 401)) throw further;
    await recover(further, signal);
  }
}

/** @param {string} language */
async function speakIn(language) {
  await speak(language, ...PHRASES);
  for (const picker of pickers) picker.value = document.documentElement.lang;
}

// `/class` is the address on cards and on the board. Without a class it means the door.
if (location.pathname.endsWith("/class"))
  history.replaceState(null, "", `./${location.hash || (isInClass() ? "" : "#join")}`);

for (const picker of pickers) offerLanguages(picker, (language) => keepLanguage(language).finally(route));
addEventListener("hashchange", route);
// Coming back from the adventure may bring the page out of the browser's cache, as it was before.
addEventListener("pageshow", ({ persisted }) => persisted && !byId("home").hidden && route());
announceRounds();
route();
