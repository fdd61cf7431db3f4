// The open panel's picture, whose things can be chosen, dragged and changed.

/** @import {Desk} from "./desk.js" */
/** @import {Panel, Thing} from "./views.js" */

import { byId, el, english } from "../dom.js";
import { t } from "../i18n.js";
import * as changes from "./changes.js";
import { footOf, HEIGHT, placementOf, WIDTH } from "./changes.js";
import { checkNote, quoted } from "./checks.js";
import { announce, field, refill, show, withKey } from "./parts.js";
import { AUTOMATIC, pick } from "./picker.js";

const GROWTH = 1.15;
const STEP = 2;
const STRIDE = 10;
/** In pixels. Less than this is a click. */
const LEAST_DRAG = 4;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Desk} desk */
export function setUpStage(desk) {
  const { on } = desk;
  const layer = byId("things");
  let chosen = { panel: "", thing: "" };
  let isDragging = false;

  const things = () => desk.preview?.things ?? [];
  const selected = () => things().find(({ key }) => key === chosen.thing && desk.panel.key === chosen.panel);

  /** @param {string} key */
  function select(key) {
    chosen = { panel: desk.panel.key, thing: key };
    render();
  }

  /**
   * @param {(panel: Panel, thing: Thing, manuscript: import("./views.js").Manuscript) => unknown} edit
   * @param {string} [step]
   */
  function alter(edit, step) {
    const thing = selected();
    if (thing)
      desk.edit((panel, manuscript) => edit(panel, thing, manuscript), step && `${step} ${thing.key}`);
  }

  /** @type {(across: number, down: number, step?: string) => void} */
  const move = (across, down, step) =>
    alter((panel, thing) => changes.move(panel, thing, things(), across, down), step);
  const resize = (/** @type {number} */ factor) =>
    alter((panel, thing) => changes.resize(panel, thing, things(), factor), "resize");
  const flip = () =>
    alter((panel, { key }) => changes.place(panel, key, { flip: !placementOf(panel, key).flip }));

  function remove() {
    if (!changes.isRemovable(desk.panel, chosen.thing)) return;
    alter((panel, { key }, manuscript) => changes.removeThing(manuscript, panel, key));
    byId("add-thing").focus();
    select("");
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const [across, down] = (ARROWS[event.key] ?? []).map((way) => way * (event.shiftKey ? STRIDE : STEP));
    /** @type {Record<string, () => unknown>} */
    const actions = {
      "+": () => resize(GROWTH),
      "=": () => resize(GROWTH),
      "-": () => resize(1 / GROWTH),
      f: flip,
      Delete: remove,
      Backspace: remove,
      Enter: () => byId("smaller").focus(),
    };
    const action = event.key in ARROWS ? () => move(across, down, "move") : actions[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  }

  /** @type {(down: PointerEvent, key: string) => void} */
  function drag(down, key) {
    if (down.button !== 0) return;
    select(key);
    const button = /** @type {HTMLElement} */ (down.currentTarget);
    const [stage, box] = [layer, button].map((each) => each.getBoundingClientRect());
    const isResizing = /** @type {Element} */ (down.target).matches(".handle");
    const reach = (/** @type {PointerEvent} */ at) =>
      Math.hypot(at.clientX - box.left - box.width / 2, at.clientY - box.bottom);
    const gesture = new AbortController();

    /** @param {PointerEvent} at */
    function follow(at) {
      const [x, y] = [at.clientX - down.clientX, at.clientY - down.clientY];
      isDragging ||= Math.hypot(x, y) >= LEAST_DRAG;
      if (!isDragging) return;
      button.classList.add("lifted");
      button.style.transform = isResizing ? `scale(${reach(at) / reach(down)})` : `translate(${x}px, ${y}px)`;
    }

    /** @param {PointerEvent} at */
    function drop(at) {
      const counts = isDragging && at.type === "pointerup";
      gesture.abort();
      isDragging = false;
      button.style.transform = "";
      if (counts && isResizing) resize(reach(at) / reach(down));
      else if (counts)
        move(
          ((at.clientX - down.clientX) / stage.width) * 100,
          ((at.clientY - down.clientY) / stage.height) * 100,
        );
      render();
    }

    addEventListener("pointermove", follow, { signal: gesture.signal });
    addEventListener("pointerup", drop, { signal: gesture.signal });
    addEventListener("pointercancel", drop, { signal: gesture.signal });
  }

  /** @param {Thing} thing */
  const buttonFor = ({ key }) =>
    english(
      "button",
      {
        class: "thing",
        type: "button",
        "data-key": key,
        "aria-describedby": "stage-hint",
        onfocus: () => (chosen.thing === key && chosen.panel === desk.panel.key ? null : select(key)),
        onkeydown: onKey,
        onpointerdown: (/** @type {PointerEvent} */ event) => drag(event, key),
      },
      el("img", { alt: "", draggable: "false" }),
      el("span", { class: "handle" }),
    );

  /**
   * Until the new picture comes, a thing's cutout shows where it is going.
   * @type {(button: HTMLElement, thing: Thing, drawn: Panel) => void}
   */
  function position(button, thing, drawn) {
    const [then, now] = [drawn, desk.panel].map((panel) => ({
      scale: 1,
      flip: false,
      ...placementOf(panel, thing.key),
      ...footOf(panel, thing),
    }));
    const { box } = thing;
    const [width, height] = [box.width / WIDTH, box.height / HEIGHT].map(
      (side) => (100 * side * now.scale) / then.scale,
    );
    const left = ((box.x + box.width / 2) / WIDTH) * 100 + now.x - then.x - width / 2;
    const top = ((box.y + box.height) / HEIGHT) * 100 + now.y - then.y - height;
    for (const [name, percent] of Object.entries({ left, top, width, height }))
      button.style.setProperty(name, `${percent}%`);
    // The smaller thing is on top, or a book on a table could never be picked up.
    button.style.zIndex = String(
      things().filter((other) => other.box.width * other.box.height > box.width * box.height).length,
    );
    button.classList.toggle("lifted", now.x !== then.x || now.y !== then.y || now.scale !== then.scale);
    button.ariaLabel = thing.name;
    button.ariaPressed = String(thing === selected());
    showPicture(/** @type {HTMLImageElement} */ (button.firstElementChild), thing.cutout);
  }

  function renderTools() {
    const thing = selected();
    byId("tools").hidden = !thing;
    if (!thing) return;
    if (document.activeElement !== byId("thing-name")) show(field("thing-name"), thing.name);
    byId("pose-field").hidden = thing.poses.length === 0;
    refill(byId("pose"), thing.poses, () => [
      el("option", { value: "" }, t("automatic")),
      thing.poses.map((pose) => english("option", { value: pose }, pose.replaceAll("_", " "))),
    ]);
    show(field("pose"), placementOf(desk.panel, thing.key).pose);
    byId("remove").hidden = !changes.isRemovable(desk.panel, thing.key);
  }

  function render() {
    if (isDragging) return;
    const { panel, preview } = desk;
    showPicture(/** @type {HTMLImageElement} */ (byId("picture")), preview?.picture);
    byId("stage").ariaBusy = String(!desk.previews.isFresh(desk.index));
    byId("empty-stage").hidden = things().length > 0 || Boolean(panel.answers[0] || panel.background);
    byId("redraw").hidden = !changes.hasOwnPicture(panel);
    refill(
      layer,
      things()
        .map(({ key }) => key)
        .sort(),
      () => things().map(buttonFor),
    );
    for (const thing of things()) {
      const button = withKey(layer, thing.key);
      if (button) position(button, thing, desk.previews.of(panel)?.panel ?? panel);
    }
    renderTools();
    const checks = preview?.checks.filter((check) => check.answer === null && check.field !== "points") ?? [];
    refill(byId("picture-checks"), checks, () => checks.map((check) => checkNote(check)));
  }

  on("picture", "click", () => select(""));
  on("smaller", "click", () => resize(1 / GROWTH));
  on("larger", "click", () => resize(GROWTH));
  on("flip", "click", flip);
  on("remove", "click", remove);
  on("pose", "change", ({ target }) =>
    alter((panel, { key }) => changes.place(panel, key, { pose: target.value || undefined })),
  );
  on("thing-name", "input", ({ target }) =>
    alter((_, thing, manuscript) => changes.rename(manuscript, thing, target.value), "name"),
  );
  on("redraw", "click", () => {
    byId("background").focus();
    desk.edit(changes.drawFromSentence);
  });
  on("swap", "click", async () => {
    const word = quoted(selected()?.name ?? "");
    const choice = await pick(t("choose_for", { word }));
    if (!choice) return;
    const art = desk.preview?.background;
    alter((panel, thing, manuscript) => {
      // An automatic background follows the things in it, and would change too.
      if (art && !panel.background) changes.setBackground(manuscript, panel, { art, label: "" });
      if (!panel.extras.includes(thing.key)) announce(t("still_called", { word }));
      chosen.thing = changes.swap(manuscript, panel, thing, choice, things());
    });
  });
  on("add-thing", "click", async () => {
    const choice = await pick(t("add_thing"));
    if (choice)
      desk.edit((panel, manuscript) => select(changes.addThing(manuscript, panel, choice, things())));
  });
  on("background", "click", async () => {
    const choice = await pick(t("background"), { isBackground: true, offersAutomatic: !desk.panel.entities });
    if (choice)
      desk.edit((panel, manuscript) =>
        changes.setBackground(manuscript, panel, choice === AUTOMATIC ? null : choice),
      );
  });
  return render;
}

/** @type {(image: HTMLImageElement, source?: string) => void} */
function showPicture(image, source) {
  if (!source) image.removeAttribute("src");
  else if (image.getAttribute("src") !== source) image.src = source;
}
