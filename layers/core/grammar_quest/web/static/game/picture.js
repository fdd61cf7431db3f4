// The panel's picture: its changes, before and after, and the things to tap.

/** @import {Box, Panel} from "../views.js" */
/** @import {OnMend} from "./inspector.js" */
/** @import {Target} from "./tap-targets.js" */

import { pause } from "../api.js";
import { byId, el, english, fill } from "../dom.js";
import { t } from "../i18n.js";
import { listenButton } from "../listen.js";
import { changes, describePicture, isDamaged } from "./damage.js";
import { flourishes } from "./flourishes.js";
import { covering, HEIGHT, isBackground, spot, WIDTH } from "./geometry.js";
import { damageReport } from "./inspector.js";
import { storyTapTargets, tapTargets } from "./tap-targets.js";
import { fillToolbar } from "./toolbar.js";

const RELOAD_MS = 1000;
/** It stands for the rest of a name that would give a correction away. */
const WITHHELD = "…";

/**
 * A signed URL changes with every read, while its path names the picture.
 * @type {(one: string, other: string) => boolean}
 */
const isSamePicture = (one, other) => one.split("?")[0] === other.split("?")[0];

export class Picture {
  description = "";
  /** @type {Panel | null} */
  #shown = null;
  #onMend;
  #hasStory;

  /**
   * @param {{onMend: OnMend, hasStory: boolean}} options Without a story there is no "before" to show.
   * @param {AbortSignal} signal
   */
  constructor({ onMend, hasStory }, signal) {
    this.#onMend = onMend;
    this.#hasStory = hasStory;
    byId("compare").addEventListener("change", () => this.#showChosenSide(), { signal });
  }

  /** @param {Panel} panel */
  async show(panel) {
    const before = this.#shown?.panel === panel.panel ? this.#shown : null;
    if (!before || !isSamePicture(before.image_url, panel.image_url)) await this.#change(before, panel);
    else if (describePicture(before) !== describePicture(panel)) this.#rename(panel);
    this.#shown = panel;
    byId("compare").hidden = !this.#hasStory || isSamePicture(panel.image_url, panel.canonical_url);
    byId("tap-tip").textContent = t(panel.entities.some(isDamaged) ? "tap_damaged" : "tap_for_name");
    byId("tap-tip").hidden = panel.entities.every(isBackground);
    this.#showChosenSide();
  }

  /**
   * @param {Panel | null} before
   * @param {Panel} panel
   */
  async #change(before, panel) {
    const image = await loaded(panel.image_url);
    const { hurt, healed } = changes(before ?? panel, panel);
    const outgoing = before && byId("frames").querySelector(".after");
    outgoing?.setAttribute("class", "outgoing");
    outgoing?.setAttribute("alt", "");
    this.description = describePicture(panel, healed);
    Object.assign(image, { className: "after", alt: this.description });
    fill(byId("frames"), outgoing, image);
    byId("picture").dataset.change = hurt.length > 0 ? "hurt" : healed.length > 0 ? "healed" : "none";
    fill(byId("flourishes"), flourishes(panel, { hurt, healed }));
    fill(byId("inspector"));
    afterChoice().checked = true;
  }

  /**
   * A revealed correction spells out the names in the same picture.
   * @param {Panel} panel
   */
  #rename(panel) {
    this.description = describePicture(panel);
    byId("frames").querySelector(".after")?.setAttribute("alt", this.description);
    fill(byId("inspector"));
  }

  #showChosenSide() {
    const panel = this.#shown;
    if (!panel) return;
    const isAfter = afterChoice().checked;
    byId("frames").querySelector(".before")?.remove();
    byId("flourishes").querySelector(".name")?.remove();
    fill(byId("tapped"));
    if (!isAfter)
      byId("frames").append(
        el("img", { class: "before", src: panel.canonical_url, alt: t("original_picture") }),
      );
    const targets = isAfter ? tapTargets(panel) : storyTapTargets(panel);
    // The keyboard and the screen reader meet the topmost first, and the background last.
    const buttons = targets.map((target, layer) => this.#button(target, layer, panel.panel)).reverse();
    fillToolbar(byId("things"), buttons);
  }

  /**
   * @param {Target} target
   * @param {number} zIndex
   * @param {number} panel
   */
  #button({ name, box, entity }, zIndex, panel) {
    const onclick = () => {
      fill(byId("flourishes"), nameTag(name, box));
      fill(byId("tapped"), !name.includes(WITHHELD) && [listenButton("word", name), english("b", {}, name)]);
      fill(byId("inspector"), damageReport(entity, panel, this.#onMend));
    };
    const attributes = { "aria-label": name, style: { ...covering(box), zIndex }, onclick };
    return english("button", { class: "thing", type: "button", ...attributes });
  }
}

/**
 * It stands above the thing, or below one that it would cover at the top of the picture.
 * @param {string} name
 * @param {Box} box
 */
function nameTag(name, box) {
  const isBelow = box.y + box.height < HEIGHT / 3;
  return english(
    "span",
    { class: `name ${isBelow ? "below" : ""}`, style: spot(box, isBelow ? 1 : 0) },
    name,
  );
}

const afterChoice = () => /** @type {HTMLInputElement} */ (byId("compare").querySelector("[value=after]"));

/**
 * The old picture stays up until the new one has come. If it doesn't come, its text stands in meanwhile.
 * @param {string} src
 */
async function loaded(src) {
  const image = el("img", { src, width: WIDTH, height: HEIGHT, translate: "no" });
  image.addEventListener("error", async () => {
    await pause(RELOAD_MS);
    if (image.isConnected) image.src = src;
  });
  await image.decode().catch(() => {});
  return image;
}
