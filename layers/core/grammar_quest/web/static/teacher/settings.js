// Creating a class, changing it, and deleting it.

/** @import {SchoolClass} from "./school.js" */
/** @import {ClassSettings} from "./views.js" */

import { call, Problem } from "../api.js";
import { byId, el, fill, showScreen } from "../dom.js";
import { LANGUAGES } from "../i18n.js";
import { LEVELS } from "../levels.js";
import { recall, remember } from "../memory.js";
import { TO_CLASS_PAGE } from "../passes.js";
import { reporting } from "./parts.js";
import { addressOf, forgetClass, keepClass, keptClasses, listQuests } from "./school.js";

/** @param {AbortSignal} signal */
export async function showStaffroom(signal) {
  const { quests, default_level } = await listQuests();
  const usual = { name: "", level: default_level, language: "en", quests: [], adventures: true, open: true };
  const doors = Object.entries(keptClasses()).map(([id, { name }]) =>
    el("li", {}, el("a", { class: "button go", href: addressOf(id) }, name ?? "Class")),
  );
  fill(byId("classes"), doors);
  fill(byId("new-setting-fields"), fields(usual, quests));
  byId("create").addEventListener("submit", reporting(create), { signal });
  showScreen("staffroom");
}

async function create() {
  const keyBox = /** @type {HTMLInputElement} */ (byId("key-field").querySelector("input"));
  const key = keyBox.value.trim() || recall("teacher-key");
  try {
    const { id, name, token } = await call("POST", "v1/classes", {
      body: settingsIn("create"),
      token: key,
    });
    remember("teacher-key", key);
    keepClass(id, { name, token });
    location.assign(addressOf(id));
  } catch (error) {
    if (!(error instanceof Problem && error.code === "teacher-key-needed")) throw error;
    byId("key-field").hidden = false;
    keyBox.focus();
    throw new Error("Creating a class needs the teachers’ key. Ask whoever runs this server for it.");
  }
}

/** @param {SchoolClass} school */
export async function showSettings(school) {
  /** @type {(id: string, event: string, action: () => unknown) => void} */
  const on = (id, event, action) =>
    byId(id).addEventListener(event, reporting(action), { signal: school.signal });
  const leave = () => {
    forgetClass(school.id);
    location.assign(addressOf());
  };

  fill(byId("setting-fields"), fields(school.overview, (await listQuests()).quests));
  const link = /** @type {HTMLInputElement} */ (byId("private-link"));
  link.value = new URL(`${addressOf(school.id)}&token=${school.token}`, document.baseURI).href;
  byId("saved").textContent = "";
  on("private-link", "focus", () => link.select());
  on("rearrange", "input", () => (byId("saved").textContent = ""));
  on("rearrange", "submit", async () => {
    await school.send("PUT", "", settingsIn("rearrange"));
    byId("saved").textContent = "Saved.";
  });
  on("new-code", "click", async () => {
    await school.send("POST", `/code${TO_CLASS_PAGE}`);
    location.assign(addressOf(school.id));
  });
  on("forget-class", "click", () => {
    if (!confirm("You will need your private link to open this class again.")) return;
    remember("teacher-key", null);
    leave();
  });
  on("delete-class", "click", async () => {
    if (
      !confirm(`Delete ${school.overview.name}, with every pupil, game and sentence? This can’t be undone.`)
    )
      return;
    await school.send("DELETE", "");
    leave();
  });
  return () => {};
}

/**
 * @param {ClassSettings} chosen
 * @param {{id: string, title: string, about: string}[]} quests
 */
function fields(chosen, quests) {
  /** @type {(label: string, control: Element) => Element} */
  const field = (label, control) => el("label", { class: "field" }, label, control);
  /** @type {(name: "level" | "language", options: string[][]) => Element} */
  const select = (name, options) =>
    el(
      "select",
      { name },
      options.map(([value, label]) => el("option", { value, selected: value === chosen[name] }, label)),
    );
  /** @type {(name: string, checked: boolean, label: string, value?: string) => Element} */
  const tick = (name, checked, label, value) =>
    el("label", { class: "tick" }, el("input", { type: "checkbox", name, checked, value }), label);
  const offers = quests.map(({ id, title, about }) =>
    tick("quests", chosen.quests.length === 0 || chosen.quests.includes(id), `${title} (${about})`, id),
  );
  return [
    field(
      "Name of the class",
      el("input", { name: "name", value: chosen.name, required: true, maxlength: 80, autocomplete: "off" }),
    ),
    el(
      "div",
      { class: "pair" },
      field(
        "Level",
        select(
          "level",
          LEVELS.map((level) => [level, level]),
        ),
      ),
      field("Language of hints", select("language", Object.entries(LANGUAGES))),
    ),
    el(
      "fieldset",
      {},
      el("legend", {}, "Quests"),
      offers,
      tick("adventures", chosen.adventures, "The adventure"),
    ),
    tick("open", chosen.open, "The code admits new pupils"),
  ];
}

/** @param {string} formId */
function settingsIn(formId) {
  const form = /** @type {HTMLFormElement} */ (byId(formId));
  const answers = new FormData(form);
  const quests = answers.getAll("quests");
  if (quests.length === 0) throw new Error("Choose at least one quest.");
  const isEveryQuest = quests.length === form.querySelectorAll("[name=quests]").length;
  return {
    name: answers.get("name"),
    level: answers.get("level"),
    language: answers.get("language"),
    // Naming none offers them all, and those imported later too.
    quests: isEveryQuest ? [] : quests,
    adventures: answers.has("adventures"),
    open: answers.has("open"),
  };
}
