// The panel's picture: its changes, before and after, and the things to tap.

import { pause } from "../api.js";
import { byId, el, english, fill } from "../dom.js";
import { t } from "../i18n.js";
import { changes, conditions, describePicture, isDamaged, listed } from "./damage.js";

const WIDTH = 960;
const HEIGHT = 720;
const RELOAD_MS = 1000;
const NOISES = ["POOF!", "ZAP!", "BOING!", "SPLAT!", "WHOOPS!"];

const percent = (part, whole) => `${(100 * part) / whole}%`;
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
const area = ({ box }) => box.width * box.height;

/** A signed URL changes with every read, while its path names the picture. */
const pathOf = (url) => url.split("?")[0];

export class Picture {
  #shown = null;
  #onMend;

  /** `onMend` gets the number of the panel whose sentence the player wants to correct. */
  constructor(onMend, signal) {
    this.#onMend = onMend;
    byId("compare").addEventListener("change", ({ target }) => this.#turnTo(target.value), { signal });
  }

  async show(panel) {
    const before = this.#shown?.panel === panel.panel ? this.#shown : null;
    if (before && pathOf(before.image_url) === pathOf(panel.image_url)) return this.#label(panel);

    const image = await loaded(panel.image_url);
    const { hurt, healed } = changes(before ?? panel, panel);
    const outgoing = before && byId("frames").querySelector(".after");
    outgoing?.setAttribute("class", "outgoing");
    outgoing?.setAttribute("alt", "");
    image.className = "after";
    image.alt = describePicture(panel, healed);
    fill(byId("frames"), outgoing, image);
    byId("picture").dataset.change = hurt.length > 0 ? "hurt" : healed.length > 0 ? "healed" : "none";
    fill(byId("flourishes"), flourishes(panel, hurt, healed));
    fill(byId("inspector"));
    this.#shown = panel;
    this.#label(panel);
    this.#turnTo("after");
  }

  get description() {
    return byId("frames").querySelector(".after").alt;
  }

  #label(panel) {
    const largestFirst = [...panel.entities].sort((one, other) => area(other) - area(one));
    const isChanged = panel.entities.some((entity) => conditions(entity).length > 0);
    fill(
      byId("things"),
      largestFirst.map((entity) => this.#hotspot(entity, panel)),
    );
    byId("compare").hidden = !isChanged;
    byId("tap-tip").textContent = t(panel.entities.some(isDamaged) ? "tap_damaged" : "tap_for_name");
  }

  #turnTo(side) {
    byId("compare").querySelector(`[value=${side}]`).checked = true;
    byId("frames").querySelector(".before")?.remove();
    if (side === "after") return;
    byId("frames").append(
      el("img", { class: "before", src: this.#shown.canonical_url, alt: t("before_alt") }),
    );
  }

  #hotspot(entity, panel) {
    const { x, y, width, height } = entity.box;
    const style = {
      left: percent(x + width / 2, WIDTH),
      top: percent(y + height / 2, HEIGHT),
      width: percent(width, WIDTH),
      height: percent(height, HEIGHT),
    };
    const onclick = () => {
      fill(byId("flourishes"), nameTag(entity));
      fill(byId("inspector"), conditions(entity).length > 0 && this.#report(entity, panel));
    };
    return english("button", { class: "thing", type: "button", "aria-label": entity.name, style, onclick });
  }

  /** What happened to an entity, and the words that did it. */
  #report(entity, panel) {
    const cause = ({ fragment, type, panel: number }) =>
      el(
        "li",
        { class: "row" },
        english("span", { class: "sentence" }, el("mark", {}, fragment)),
        el("span", { class: "quiet" }, t(`type.${type}`)),
        number !== panel.panel && mendButton(number, this.#onMend),
      );
    return el(
      "div",
      { class: "notice stack tight" },
      el("p", {}, english("b", {}, entity.name), ": ", listed(conditions(entity))),
      entity.causes.length > 0 && [
        el("p", { class: "quiet" }, t("words_that_did_it")),
        el("ul", { class: "plain stack tight" }, entity.causes.map(cause)),
      ],
    );
  }
}

export const mendButton = (number, onMend) =>
  el(
    "button",
    { class: "button small", type: "button", onclick: () => onMend(number) },
    t("mend", { n: number }),
  );

/** The old picture stays up until the new one has come. If it doesn't come, its text stands in meanwhile. */
async function loaded(src) {
  const onerror = () => pause(RELOAD_MS).then(() => image.isConnected && (image.src = src));
  const image = el("img", { src, width: WIDTH, height: HEIGHT, translate: "no", onerror });
  await image.decode().catch(() => {});
  return image;
}

/** A point at a share of the entity's height, far enough from the edges for a word to fit there. */
function spot({ box }, depth) {
  return {
    left: percent(clamp(box.x + box.width / 2, 170, WIDTH - 170), WIDTH),
    top: percent(clamp(box.y + box.height * depth, 90, HEIGHT - 60), HEIGHT),
  };
}

const nameTag = (entity) => english("span", { class: "name", style: spot(entity, 0) }, entity.name);

const highest = (entities) => [...entities].sort((one, other) => one.box.y - other.box.y)[0];

function flourishes(panel, hurt, healed) {
  const burst = (kind, entity, word) =>
    el("span", { class: `burst ${kind}`, style: spot(entity, -0.3) }, word);
  const sparkles = healed.map((entity) =>
    el(
      "span",
      { class: "sparkles", style: spot(entity, 0.5) },
      Array.from({ length: 8 }, () => el("i")),
    ),
  );
  const victim = highest(hurt.filter(isDamaged));
  const noise =
    panel.scene_state === "collapsed" ? "CRASH!" : NOISES[Math.floor(Math.random() * NOISES.length)];
  if (victim) return [sparkles, burst("ouch", victim, english("span", {}, noise))];
  return [sparkles, healed.length > 0 && burst("hooray", highest(healed), el("span", {}, t("fixed")))];
}
