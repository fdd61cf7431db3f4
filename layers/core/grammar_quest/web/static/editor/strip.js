// The row of panels: opening, adding, reordering and deleting them.

/** @import {Desk} from "./desk.js" */

import { byId, el } from "../dom.js";
import { t } from "../i18n.js";
import { MOST_PANELS, newPanel } from "./changes.js";
import { enable, refill } from "./parts.js";

/**
 * After the open one.
 * @param {Desk} desk
 */
export function addPanel(desk) {
  const { index } = desk;
  if (desk.panels.length >= MOST_PANELS) return;
  desk.draft.change(({ panels }) => panels.splice(index + 1, 0, newPanel()));
  desk.open(index + 1);
  byId("answer-0").focus();
}

/**
 * @param {Desk} desk
 * @param {number} index
 */
export const needsWork = ({ previews, panels }, index) =>
  Boolean(previews.of(panels[index])?.preview?.checks.some((check) => !check.is_warning));

/** @param {Desk} desk */
export function setUpStrip(desk) {
  const { draft, on } = desk;
  let dragged = -1;

  /** @type {(from: number, to: number) => void} */
  const reorder = (from, to) => draft.change(({ panels }) => panels.splice(to, 0, ...panels.splice(from, 1)));

  on("add-panel", "click", () => addPanel(desk));
  on("earlier", "click", () => reorder(desk.index, desk.index - 1));
  on("later", "click", () => reorder(desk.index, desk.index + 1));
  on("delete-panel", "click", () =>
    desk.edit((panel, { panels }) =>
      panels.splice(panels.indexOf(panel), 1, ...(panels.length > 1 ? [] : [newPanel()])),
    ),
  );

  /** @type {(shown: {key: string, picture?: string, isFaulty: boolean, isOpen: boolean}, index: number) => Element} */
  const frame = ({ key, picture, isFaulty, isOpen }, index) =>
    el(
      "li",
      {
        draggable: "true",
        ondragstart: () => (dragged = index),
        ondragend: () => (dragged = -1),
        ondragover: (/** @type {Event} */ event) => dragged >= 0 && event.preventDefault(),
        ondrop: () => reorder(dragged, index),
      },
      el(
        "button",
        {
          type: "button",
          "data-key": key,
          "aria-current": isOpen && "step",
          "aria-label": t(isFaulty ? "panel_faulty" : "panel", { n: index + 1 }),
          onclick: () => desk.open(index),
        },
        picture && el("img", { src: picture, alt: "", draggable: "false" }),
        el("span", { class: "number" }, index + 1),
        isFaulty && el("span", { class: "number fault" }, "!"),
      ),
    );

  let wasOpen = "";
  return () => {
    const { index, panels } = desk;
    const frames = panels.map((panel, number) => ({
      key: panel.key,
      picture: desk.previews.of(panel)?.preview?.picture,
      isFaulty: needsWork(desk, number),
      isOpen: number === index,
    }));
    const gist = frames.map(({ picture, ...rest }) => [rest, picture?.length, picture?.slice(-40)]);
    refill(byId("strip"), gist, () => frames.map(frame));
    if (wasOpen !== `${desk.panel.key} ${index}`)
      byId("strip").children[index].scrollIntoView({ block: "nearest", inline: "nearest" });
    wasOpen = `${desk.panel.key} ${index}`;
    byId("panel-title").textContent = t("panel", { n: index + 1 });
    enable("earlier", index > 0);
    enable("later", index < panels.length - 1);
    enable("add-panel", panels.length < MOST_PANELS);
  };
}
