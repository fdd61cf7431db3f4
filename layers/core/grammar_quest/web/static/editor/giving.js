// Playing the quest as a pupil would, and giving it to classes.

/** @import {Desk} from "./desk.js" */

import { Problem } from "../api.js";
import { byId, el, fill } from "../dom.js";
import { save } from "../game/saves.js";
import { listed, t } from "../i18n.js";
import { isLaunched } from "../memory.js";
import { announce, refill, report } from "./parts.js";
import { persist, send } from "./server.js";
import { needsWork } from "./strip.js";

/** @param {Desk} desk */
export function setUpGiving(desk) {
  const { draft, on } = desk;
  const dialog = /** @type {HTMLDialogElement} */ (byId("giving"));
  /** @type {Record<string, string>} */
  let classes = {};

  async function readClasses() {
    ({ classes } = await persist("GET", "quests"));
    if (!desk.signal.aborted) desk.render();
  }
  if (draft.quest.classes.length > 0) readClasses().catch(report);

  /** @param {string[]} ids */
  const whereItIs = (ids) => [
    el("span", {}, t("given", { classes: listed(ids.map((id) => classes[id])) })),
    el(
      "span",
      { class: "row" },
      ids.map((id) => {
        const address = new URLSearchParams({ class: id, view: "assign", quest: draft.quest.id });
        const whose = ids.length > 1 && [" · ", el("bdi", {}, classes[id])];
        return el(
          "a",
          { class: "button small primary", href: `teacher#${address}` },
          t("set_homework"),
          whose,
        );
      }),
    ),
  ];

  /**
   * Opens the first panel that keeps the quest from being played.
   * @param {unknown} error
   */
  async function showFault(error) {
    if (!(error instanceof Problem && error.code === "faulty-file")) throw error;
    await desk.previews.update();
    const index = desk.panels.findIndex((_, number) => needsWork(desk, number));
    if (index < 0) throw error;
    desk.open(index);
    announce(t("fix_first", { n: index + 1 }), "problem");
  }

  on("play", "click", async () => {
    // A browser opens a tab only in answer to the click itself. A platform's sign-in is this tab's alone.
    const tab = isLaunched() ? null : open();
    try {
      await draft.save();
      const game = await send("POST", `${draft.path}/games`, { language: document.documentElement.lang });
      save(game.id, { token: game.token, quest: game.quest, level: game.level });
      (tab ?? window).location.assign(new URL(`./#game=${game.id}`, document.baseURI));
    } catch (error) {
      tab?.close();
      await showFault(error);
    }
  });

  on("give", "click", async () => {
    await readClasses();
    const all = Object.entries(classes);
    const isObvious = all.length === 1 && draft.quest.published_revision === null;
    const ticks = all.map(([value, name]) => {
      const checked = isObvious || draft.quest.classes.includes(value);
      return el(
        "label",
        { class: "tick" },
        el("input", { type: "checkbox", name: "class", value, checked }),
        el("bdi", {}, name),
      );
    });
    fill(byId("classes"), all.length ? ticks : el("a", { href: "teacher" }, t("no_classes")));
    dialog.showModal();
  });

  on("not-now", "click", () => dialog.close());
  on("audience", "submit", async ({ target }) => {
    const chosen = new FormData(target).getAll("class").map(String);
    try {
      await draft.save();
      await persist("POST", `${draft.path}/publication`);
      await persist("PUT", `${draft.path}/classes`, { classes: chosen });
      await draft.refresh();
      dialog.close();
      if (chosen.length === 0) announce(t("given_to_none"));
      else byId("given").querySelector("a")?.focus();
    } catch (error) {
      await showFault(error);
    } finally {
      dialog.close();
    }
  });

  return () => {
    const { published_revision: published, revision } = draft.quest;
    const isBehind = published !== null && (published !== revision || !draft.isSaved);
    byId("give").textContent = t(isBehind ? "publish_changes" : "give");
    const given = draft.quest.classes.filter((id) => published !== null && id in classes);
    refill(byId("given"), given, () => given.length > 0 && whereItIs(given));
  };
}
