// A live round on the projector: its picture, the pupils' pictures without names, and the picked sentences.

/** @import {RoundTask, Wall} from "./round-views.js" */
/** @import {Show} from "./views.js" */

import { el, english } from "../dom.js";
import { t } from "../i18n.js";
import { keepInStep } from "./parts.js";
import { wallControls } from "./projector.js";

/** @type {(item: unknown) => string} Without its pictures' signatures, which change with every read. */
export const gist = (item) => JSON.stringify(item).replace(/\.webp\?[^"]*/g, "");

/** @type {Show} */
export function showWall(school) {
  const [target, headcount] = [el("div", { class: "target" }), el("h1", { tabindex: -1 })];
  const gallery = el("ul", { id: "round-gallery", class: "plain", "aria-label": t("section.pictures") });
  const band = el("ul", { id: "round-sentences", class: "plain", "aria-label": t("sentences") });
  const content = el(
    "div",
    { class: "round-wall" },
    el("div", { class: "task" }, target, headcount, wallControls(school.address("round"))),
    gallery,
    band,
  );

  /** @param {{wall: Wall | null}} answer */
  function update({ wall }) {
    const { task, written: n, pictures = [], sentences = [] } = wall ?? {};
    headcount.textContent = t(wall ? "round.written" : "round.none", { n, total: school.pupils.length });
    keepInStep(target, task ? [task] : [], (each) => figure(each, school.catalogue), gist);
    keepInStep(gallery, [...pictures.entries()], tile, gist);
    keepInStep(band, [...sentences.entries()], sentence, gist);
    const longest = Math.max(0, ...sentences.map(({ text }) => text.length));
    band.style.setProperty("--letters", String(sentences.length * longest));
    gallery.style.setProperty("--tile", widestTile(pictures.length));
    gallery.hidden = pictures.length === 0;
    band.hidden = sentences.length === 0;
  }
  return { content, update, alsoReads: "/round/wall" };
}

/** @type {(src: string, alt: string) => Element} */
const picture = (src, alt) => el("img", { src, alt, width: 960, height: 720 });

// Pupils may write alike, so these two are told apart by their place.

/** @type {(placed: [number, string]) => HTMLElement} */
const tile = ([index, src]) => el("li", {}, picture(src, t("picture_n", { n: index + 1 })));

/** @type {(placed: [number, Wall["sentences"][0]]) => HTMLElement} */
const sentence = ([, { text, image_url }]) =>
  el("li", {}, image_url && picture(image_url, ""), english("p", {}, text));

/** @type {(task: RoundTask, catalogue: import("./catalogue.js").Catalogue) => HTMLElement} */
const figure = ({ image_url, prompt, cues, points }, catalogue) =>
  el(
    "figure",
    {},
    picture(image_url, t("round.its_picture")),
    el(
      "figcaption",
      {},
      english("b", {}, prompt),
      cues.length > 0 && english("span", {}, cues.join(" · ")),
      el("small", {}, points.map((point) => catalogue.point(point)).join(" · ")),
    ),
  );

/**
 * The CSS for the widest tile with which all fit, in whichever number of columns suits the screen.
 * @param {number} count
 */
function widestTile(count) {
  const fits = Array.from({ length: count }, (_, index) => {
    const [columns, rows] = [index + 1, Math.ceil(count / (index + 1))];
    return `min(99.9cqw / ${columns}, 133cqh / ${rows})`;
  });
  return `max(${fits.join(", ")})`;
}
