// What the class may see: the wall of pictures, and a grammar point's contrast. Neither has names.

/** @import {Gallery, ReadAndShow, Show} from "./views.js" */

import { ask } from "../connection.js";
import { el, fill } from "../dom.js";
import { contrast } from "../game/contrast.js";
import { t } from "../i18n.js";
import { invitation } from "./invitation.js";
import { button, quiet } from "./parts.js";

/** @param {string} back An address. */
export function wallControls(back) {
  const toggle = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  const onclick = () => document.fullscreenElement && document.exitFullscreen();
  return el(
    "p",
    { class: "row centred wall-controls" },
    document.fullscreenEnabled && button({ class: "link" }, toggle, t("full_screen")),
    el("a", { class: "link", href: back, onclick }, t("back_to_class")),
  );
}

/** @type {Show} */
export function showProjector(school) {
  const joining = invitation(school);
  const heldBack = quiet();
  const emptyWall = el("p", { id: "empty-wall", class: "card empty-wall" });
  const gallery = el("ul", { id: "gallery", class: "gallery plain", "aria-label": t("section.pictures") });
  const content = el(
    "div",
    { class: "projector" },
    el(
      "div",
      { class: "card stack tight" },
      el("h1", { tabindex: -1 }, t("join_in")),
      joining.content,
      heldBack,
      wallControls(school.address()),
    ),
    emptyWall,
    gallery,
  );

  /** @param {Gallery} answer */
  function update({ pictures, pictures_waiting: n }) {
    const frames = pictures.map((src, index) =>
      el("li", {}, el("img", { src, alt: t("picture_n", { n: index + 1 }), width: 960, height: 720 })),
    );
    // As many rows as columns, so that the whole class fits on the wall.
    gallery.style.setProperty("--columns", String(Math.ceil(Math.sqrt(pictures.length))));
    content.classList.toggle("pair", pictures.length === 2);
    fill(gallery, frames);
    const waiting = n > 0 ? t("held_back", { n }) : "";
    gallery.hidden = pictures.length === 0;
    emptyWall.hidden = !gallery.hidden;
    heldBack.textContent = gallery.hidden ? "" : waiting;
    fill(emptyWall, el("b", {}, waiting || t("no_pictures")), t("only_when_picked"));
    return joining.update();
  }
  return { content, update, alsoReads: "/gallery" };
}

/** @type {ReadAndShow} It is in the language of the class's hints, since they are the ones who read it. */
export async function showContrast(school, { point }) {
  const lesson = await ask(
    "GET",
    `v1/course/${encodeURIComponent(point)}?language=${school.overview.language}`,
  );
  const content = el(
    "div",
    { class: "blackboard" },
    el("h1", { tabindex: -1, dir: "auto" }, lesson.title),
    contrast(lesson),
    wallControls(school.address("points")),
  );
  content.querySelector(".rule")?.setAttribute("dir", school.overview.language === "ar" ? "rtl" : "ltr");
  return { content };
}
