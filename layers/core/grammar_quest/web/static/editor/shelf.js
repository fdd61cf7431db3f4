// A teacher's quests, and the ways to begin another.

/** @import {OwnQuest} from "./views.js" */

import { ask } from "../connection.js";
import { byId, el, fill, showScreen } from "../dom.js";
import { explain, listed, t } from "../i18n.js";
import { listener } from "./parts.js";
import { persist, send, takeFile } from "./server.js";

/** @param {{id: string}} quest */
const addressOf = ({ id }) => `editor#quest=${id}`;

/** @param {AbortSignal} signal */
export async function showShelf(signal) {
  const [{ quests, classes }, bundled] = await Promise.all([
    persist("GET", "quests"),
    ask("GET", `v1/quests?language=${document.documentElement.lang}`),
  ]);
  signal.throwIfAborted();
  const on = listener(signal);
  const begin = async (body = {}) => location.assign(addressOf(await send("POST", "quests", body)));

  on("new-quest", "click", () => begin());
  on("bundled", "click", async ({ target }) => {
    const id = target.closest("button")?.value;
    if (id) await begin({ copy_of: id });
  });
  on("import", "change", async ({ target }) => {
    try {
      location.assign(addressOf(await send("POST", "imports", await takeFile(target))));
    } catch (error) {
      byId("import-faults").textContent = explain(error);
    }
  });

  byId("import-faults").textContent = "";
  fill(
    byId("own-quests"),
    quests.map((/** @type {OwnQuest} */ quest) => ownCover(quest, classes)),
  );
  fill(byId("bundled"), [...bundled.quests, ...bundled.stories].map(bundledCover));
  showScreen("shelf");
}

/** @type {(quest: OwnQuest, classes: Record<string, string>) => Element} */
function ownCover(quest, classes) {
  const names = quest.classes.map((id) => classes[id]);
  const isBehind = quest.published_revision !== quest.revision;
  const standing = quest.published_revision === null ? "draft" : isBehind ? "changed" : "published";
  return el(
    "li",
    {},
    el(
      "a",
      { class: "cover", href: addressOf(quest) },
      quest.cover_url
        ? el("img", { src: quest.cover_url, alt: "", width: 960, height: 720 })
        : el("span", { class: "no-cover", "aria-hidden": "true" }, "✎"),
      el("strong", { dir: "auto" }, quest.title || t("untitled")),
      el(
        "span",
        { class: "row" },
        el("span", { class: `tag ${isBehind ? "" : "good"}` }, t(standing)),
        el("bdi", { class: "quiet" }, listed(names)),
      ),
    ),
  );
}

/** @param {{id: string, title: string, level: string, cover_url: string}} quest */
const bundledCover = ({ id, title, level, cover_url }) =>
  el(
    "li",
    {},
    el(
      "button",
      { class: "cover", type: "button", value: id },
      el("img", { src: cover_url, alt: "", width: 960, height: 720, loading: "lazy" }),
      el("strong", {}, title),
      el("span", { class: "quiet" }, level),
    ),
  );
