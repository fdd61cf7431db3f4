// Choosing a drawing from the library, or a picture of the teacher's own.

/** @import {Choice, Upload} from "./views.js" */

import { ask } from "../connection.js";
import { byId, el, english, fill } from "../dom.js";
import { explain, t } from "../i18n.js";
import { quoted } from "./checks.js";
import { field } from "./parts.js";
import { persist, send, takeFile } from "./server.js";

/** @type {Choice} */
export const AUTOMATIC = { art: "", label: "" };
const MEGABYTE = 1_000_000;

/**
 * Resolves to null if the dialog is closed.
 * @param {string} title
 * @returns {Promise<Choice | null>}
 */
export function pick(title, { isBackground = false, offersAutomatic = false } = {}) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("picker"));
  const visit = new AbortController();
  const { signal } = visit;
  const kinds = isBackground ? ["backgrounds", "mine"] : ["people", "animals", "things", "mine"];
  let kind = kinds[0];
  let searches = 0;
  /** @type {Choice | null} */
  let chosen = null;
  /** @type {Upload[]} */
  let own = [];

  const say = (/** @type {string} */ text) => (byId("picker-news").textContent = text);
  const complain = (/** @type {unknown} */ error) => say(explain(error));

  /** @param {Choice} choice */
  function choose(choice) {
    chosen = choice;
    dialog.close();
  }

  /** @type {(choice: Choice, source: string, ...more: unknown[]) => Element} */
  const tile = (choice, source, ...more) =>
    el(
      "li",
      {},
      english(
        "button",
        { class: "tile", type: "button", onclick: () => choose(choice) },
        el("img", { src: source, alt: "", loading: "lazy" }),
        choice.label,
      ),
      more,
    );

  /** @param {Upload} upload */
  function ownTile({ name, label, thumbnail }) {
    const words = { word: quoted(label) };
    const discard = async () => {
      if (!confirm(t("delete_picture_sure", words))) return;
      await persist("DELETE", `pictures/${name}`);
      field("words").focus();
      await readOwn();
      await search();
    };
    const onclick = () => discard().catch(complain);
    const cross = el(
      "button",
      { class: "button small", type: "button", "aria-label": t("delete_picture", words), onclick },
      "×",
    );
    return tile({ art: name, label }, thumbnail, cross);
  }

  async function readOwn() {
    const { pictures, most, most_bytes, most_bytes_in_all } = await persist("GET", "pictures");
    own = pictures;
    byId("limits").textContent = t("limits", {
      n: own.length,
      most,
      each: most_bytes / MEGABYTE,
      all: most_bytes_in_all / MEGABYTE,
    });
  }

  /** Typing looks among every kind. */
  async function search() {
    const words = field("words").value.trim().toLowerCase();
    const number = ++searches;
    const query = new URLSearchParams(
      words && !isBackground ? { words } : { words, kind: kind === "mine" ? kinds[0] : kind },
    );
    const isOwnOnly = kind === "mine" && !words;
    /** @type {{names: string[]}} */
    const { names } = isOwnOnly ? { names: [] } : await ask("GET", `v1/library?${query}`);
    if (number !== searches || signal.aborted) return;
    const uploads = own.filter(({ label }) => isOwnOnly || (words && label.toLowerCase().includes(words)));
    const automatic = el(
      "button",
      { class: "tile", type: "button", onclick: () => choose(AUTOMATIC) },
      t("automatic"),
    );
    fill(
      byId("found"),
      offersAutomatic && !words && !isOwnOnly && el("li", {}, automatic),
      uploads.map(ownTile),
      names.map((name) =>
        tile(
          { art: name, label: name.replaceAll("_", " ") },
          `v1/library/drawing?name=${encodeURIComponent(name)}`,
        ),
      ),
    ).scrollTo(0, 0);
    say(uploads.length + names.length ? "" : t("nothing_found"));
  }

  async function upload() {
    say(t("uploading"));
    const { name, label } = await send("POST", "pictures", {
      ...(await takeFile(field("upload"))),
      is_background: isBackground,
    });
    if (!signal.aborted) choose({ art: name, label });
  }

  /** @param {Event} event */
  async function takeFirst(event) {
    event.preventDefault();
    // The search that opening begins would otherwise overtake this one.
    await opened;
    await search();
    if (field("words").value) byId("found").querySelector("button")?.click();
  }

  /** @param {string} value */
  function kindChoice(value) {
    const onchange = () => {
      kind = value;
      field("words").value = "";
      search().catch(complain);
    };
    return el(
      "label",
      {},
      el("input", { type: "radio", name: "kind", checked: value === kind, onchange }),
      el("span", {}, t(`kind.${value}`)),
    );
  }

  byId("picker-title").textContent = title;
  Object.assign(field("words"), { value: "", placeholder: t("search") });
  fill(byId("kinds"), kinds.map(kindChoice));
  fill(byId("found"));
  say("");
  byId("words").addEventListener("input", () => search().catch(complain), { signal });
  byId("search").addEventListener("submit", (event) => takeFirst(event).catch(complain), { signal });
  byId("upload").addEventListener("change", () => upload().catch(complain), { signal });
  dialog.showModal();
  const opened = readOwn().then(search).catch(complain);
  return new Promise((resolve) => {
    dialog.onclose = () => {
      visit.abort();
      resolve(chosen);
    };
  });
}
