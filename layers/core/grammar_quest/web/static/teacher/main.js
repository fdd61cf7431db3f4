// The teacher's page. `#class=ID&view=NAME` shows a class. A link may also bring a `token` or a `key`.

/** @import {Overview} from "./views.js" */

import { byId, el, fill, fragment, showScreen } from "../dom.js";
import { speak } from "../i18n.js";
import { remember } from "../memory.js";
import { showLesson, showProjector } from "./lesson.js";
import { showMistakes } from "./mistakes.js";
import { closeSheet, complain } from "./parts.js";
import { showPictures } from "./pictures.js";
import { showReview } from "./review.js";
import { addressOf, keepClass, SchoolClass } from "./school.js";
import { showSettings, showStaffroom } from "./settings.js";

/** @typedef {(overview: Overview) => unknown} Update */

/**
 * Each sets up its tab, and returns what to do whenever the class changes.
 * @type {Record<string, (school: SchoolClass) => Update | Promise<Update>>}
 */
const TABS = {
  lesson: showLesson,
  pictures: showPictures,
  mistakes: showMistakes,
  review: showReview,
  settings: showSettings,
};

let visit = new AbortController();

async function route() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const { class: id, view, token, key } = fragment();
  if (key) remember("teacher-key", key);
  if (id && token) keepClass(id, { token });
  // Secrets leave the address bar, which may be on the projector.
  if (key || token) history.replaceState(null, "", addressOf(id, view));
  closeSheet();
  complain(null);
  try {
    if (!id) return await showStaffroom(signal);
    const school = await SchoolClass.open(id, signal);
    await (view === "projector"
      ? showProjector(school)
      : showClass(school, Object.hasOwn(TABS, view) ? view : "lesson"));
  } catch (error) {
    if (signal.aborted) return;
    history.replaceState(null, "", addressOf());
    await showStaffroom(signal);
    complain(error);
  }
}

/**
 * @param {SchoolClass} school
 * @param {string} view
 */
async function showClass(school, view) {
  const update = await TABS[view](school);
  for (const tab of document.querySelectorAll(".tab")) tab.toggleAttribute("hidden", tab.id !== view);
  byId("to-projector").setAttribute("href", addressOf(school.id, "projector"));
  await school.watch("", async (overview) => {
    const focused = document.activeElement?.id ?? "";
    byId("class-name").textContent = overview.name;
    fill(
      byId("tabs"),
      Object.keys(TABS).map((name) => tabLink(name, view, overview)),
    );
    await update(overview);
    if (byId("classroom").hidden) showScreen("classroom");
    else if (document.activeElement === document.body) byId(focused)?.focus({ preventScroll: true });
  });
}

/**
 * @param {string} name
 * @param {string} current
 * @param {Overview} overview
 */
function tabLink(name, current, overview) {
  const waiting =
    { pictures: overview.pictures_waiting, review: overview.open_disputes + overview.unfit }[name] ?? 0;
  return el(
    "a",
    { id: `tab-${name}`, href: addressOf(overview.id, name), "aria-current": name === current && "page" },
    name[0].toUpperCase() + name.slice(1),
    waiting > 0 && [" ", el("span", { class: "count" }, waiting)],
  );
}

await speak("en");
addEventListener("hashchange", route);
route();
