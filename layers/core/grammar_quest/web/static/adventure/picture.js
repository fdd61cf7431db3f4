// A turn's picture. It is asked for only when it comes near the screen, so a long log costs little.

import { el, english } from "../dom.js";

const NEAR = { rootMargin: "400px" };

export function picture(adventure, number, { location, things }) {
  const frame = el("div", { class: "scene" });
  const watcher = new IntersectionObserver(async (entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    watcher.disconnect();
    try {
      const src = await adventure.picture(number);
      frame.append(english("img", { src, width: 960, height: 720, alt: `${location}: ${things.join(", ")}` }));
    } catch {
      frame.remove(); // The story is whole without it.
    }
  }, NEAR);
  watcher.observe(frame);
  return frame;
}
