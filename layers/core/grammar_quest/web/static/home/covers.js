// Pictures that are fetched only as they come into view. A browser's own lazy loading looks screens ahead.

import { el } from "../dom.js";
import { HEIGHT, WIDTH } from "../game/geometry.js";

const watcher = new IntersectionObserver(
  (entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      target.setAttribute("src", target.getAttribute("data-src") ?? "");
      watcher.unobserve(target);
    }
  },
  { rootMargin: "100px" },
);

/** @param {string} src */
export function cover(src) {
  const image = el("img", { class: "cover", "data-src": src, alt: "", width: WIDTH, height: HEIGHT });
  watcher.observe(image);
  return image;
}
