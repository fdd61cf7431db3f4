// The course as a winding path, a level at a time, with the stars won at each point.

/** @import {Point, Progress} from "../views.js" */

import { byId, el, fill } from "../dom.js";
import { addressOfLesson, starsIn } from "../game/course.js";
import { POINT_STARS, starRow } from "../game/stars.js";
import { t } from "../i18n.js";

/** @type {(points: Point[], progress: Progress) => void} */
export function showMap(points, progress) {
  const next = points.find(({ id }) => id === progress.today.new);
  const here = next?.level ?? progress.level ?? points[0].level;
  /** @param {string} level */
  const pointsAt = (level) => points.filter((point) => point.level === level);

  /** @param {Point} point */
  function stop(point) {
    const {
      stars = 0,
      standing = "new",
      due = false,
    } = progress.points.find(({ id }) => id === point.id) ?? {};
    const isNext = point === (next ?? (progress.games.length === 0 && points[0]));
    const flag = isNext ? "map.next" : due ? "today.review" : standing === "weak" && "map.weak";
    return el(
      "li",
      { class: `${standing} ${isNext ? "next" : ""}` },
      el(
        "a",
        { href: addressOfLesson(point.id) },
        el("span", { class: "stop", "aria-hidden": "true" }, points.indexOf(point) + 1),
        el("b", {}, point.title),
        starRow(stars),
        flag && el("span", { class: "tag flag" }, t(flag)),
      ),
    );
  }

  /** @param {string} level */
  const showPath = (level) => fill(byId("path"), pointsAt(level).map(stop));

  /** @param {string} level */
  function choice(level) {
    const won = pointsAt(level).reduce((sum, { id }) => sum + starsIn(progress, id), 0);
    const input = el("input", {
      type: "radio",
      name: "map",
      checked: level === here,
      onchange: () => showPath(level),
    });
    const tally = el("small", { dir: "ltr" }, `★ ${won}/${pointsAt(level).length * POINT_STARS}`);
    return el("label", {}, input, el("span", {}, level, " ", tally));
  }

  fill(byId("map-levels"), [...new Set(points.map(({ level }) => level))].map(choice));
  fill(byId("my-level"), progress.level && t("my_level", { level: progress.level }));
  showPath(here);
}
