// The teacher's page. `#class=ID&view=NAME` shows a section of a class. A link may bring a secret.

/** @import {Overview} from "./views.js" */

import { byId, el, fill, fragment, showScreen } from "../dom.js";
import { offerLanguages, preferredLanguage, speak, t } from "../i18n.js";
import { beginLaunched, remember } from "../memory.js";
import { signIn } from "./keys.js";
import { closeSheet, complain } from "./parts.js";
import { SchoolClass } from "./school.js";
import { SECTIONS } from "./sections.js";
import { staffroom } from "./staffroom.js";

let visit = new AbortController();
let spoken = "";

async function route() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const { token, key, launched, ...address } = fragment();
  if (key) remember("teacher-key", key);
  if (launched) beginLaunched(launched, { teacher: { token: launched } });
  // Secrets leave the address bar, which may be on the projector.
  if (key || token || launched) history.replaceState(null, "", `teacher#${new URLSearchParams(address)}`);
  if (spoken !== preferredLanguage()) await speak(preferredLanguage(), "static/teacher/locales");
  spoken = preferredLanguage();
  document.title = `${t("for_teachers")} · Grammar Quest`;
  closeSheet();
  complain(null);
  try {
    if (address.class) await showClass(await SchoolClass.open(address.class, token, signal), address);
    else await showStaffroom(address.view, signal);
  } catch (error) {
    if (signal.aborted) return;
    // Signing in then leads on to the link that was opened.
    if (signIn() || token) history.replaceState(null, "", "teacher#");
    closeSheet();
    await showStaffroom("", signal);
    complain(error);
  }
}

/**
 * @param {string} view
 * @param {AbortSignal} signal
 */
async function showStaffroom(view, signal) {
  const content = await staffroom(view);
  if (!signal.aborted) show("staffroom", "staffroom", content);
}

/**
 * @param {SchoolClass} school
 * @param {Record<string, string>} address
 */
async function showClass(school, address) {
  const name = Object.hasOwn(SECTIONS, address.view) ? address.view : "lesson";
  const { tab, show: build } = SECTIONS[name];
  const { content, update, alsoReads } = await build(school, address);
  let isShown = false;
  await school.watch(alsoReads, async (answer) => {
    const focusedBefore = document.activeElement?.id ?? "";
    await update?.(answer);
    school.signal.throwIfAborted();
    const focused = document.activeElement?.id || focusedBefore;
    showMenus(school, name);
    if (!isShown) show(tab ? "classroom" : "wall", tab ? "section" : "wall", content);
    else if (document.activeElement === document.body) byId(focused)?.focus({ preventScroll: true });
    isShown = true;
  });
}

/**
 * The other screens are emptied, so that no pupil's name or sentence stays behind on a shared computer.
 * @param {string} screen
 * @param {string} holder
 * @param {unknown} content
 */
function show(screen, holder, content) {
  for (const id of ["staffroom", "section", "wall"]) fill(byId(id), id === holder && content);
  showScreen(screen);
}

/**
 * @param {SchoolClass} school
 * @param {string} current
 */
function showMenus(school, current) {
  const here = SECTIONS[current].tab;
  /** @param {string} [tab] */
  const namesIn = (tab) => Object.keys(SECTIONS).filter((name) => SECTIONS[name].tab === tab);
  /** @type {(phrase: string, names: string[], isCurrent: boolean) => Element} */
  const entry = (phrase, names, isCurrent) =>
    el(
      "a",
      { id: phrase.replace(".", "-"), href: school.address(names[0]), "aria-current": isCurrent && "page" },
      t(phrase),
      count(names, school.overview),
    );
  const tabs = [...new Set(Object.values(SECTIONS).flatMap(({ tab }) => tab ?? []))];
  const siblings = SECTIONS[current].isInMenu ? namesIn(here).filter((name) => SECTIONS[name].isInMenu) : [];
  byId("class-name").textContent = school.overview.name;
  fill(
    byId("tabs"),
    tabs.map((tab) => entry(`tab.${tab}`, namesIn(tab), tab === here)),
  );
  fill(
    byId("subtabs"),
    siblings.map((name) => entry(`section.${name}`, [name], name === current)),
  );
  byId("subtabs").setAttribute("aria-labelledby", `tab-${here}`);
}

/**
 * @param {string[]} names
 * @param {Overview} overview
 */
function count(names, overview) {
  const waiting = names.reduce((sum, name) => sum + (SECTIONS[name].waiting?.(overview) ?? 0), 0);
  const look = names.includes("review") ? "count" : "count calm";
  return waiting > 0 && [" ", el("span", { class: look }, waiting)];
}

offerLanguages(/** @type {HTMLSelectElement} */ (byId("language")), route);
addEventListener("hashchange", route);
// Signing out in one tab closes the others.
addEventListener("storage", ({ key, newValue }) => key?.endsWith(":teacher") && !newValue && route());
route();
