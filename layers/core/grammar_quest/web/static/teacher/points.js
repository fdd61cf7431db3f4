// The class's record by grammar point, and what to teach next.

/** @import {SchoolClass} from "./school.js" */
/** @import {ClassByPoint, PointInClass, ReadAndShow, Show} from "./views.js" */

import { el, fill } from "../dom.js";
import { t } from "../i18n.js";
import { practiceOf } from "./catalogue.js";
import { bar, card, folded, heading, keepInStep, linkButton, nickname, quiet, row } from "./parts.js";
import { inRegisterOrder } from "./school.js";
import { sentenceList } from "./sentences.js";

const STANDINGS = /** @type {const} */ (["weak", "learning", "strong"]);

/** @type {Show} */
export function showPoints(school) {
  const next = el("ol", { id: "teach-next", class: "teach-next plain" });
  const [tried, untried] = ["points", "untried"].map((id) => el("ul", { id, class: "lines plain" }));
  const nothing = quiet(t("nothing_to_teach"));
  let records = "";

  async function update() {
    const { pupils, teach_points: toTeach } = school.overview;
    // Pupils move on all the time, and this is too much to read each time that one does.
    const now = JSON.stringify([toTeach, pupils.map(({ record }) => record)]);
    if (now === records) return;
    records = now;
    /** @type {ClassByPoint} */
    const byPoint = await school.read("/points");
    /** @param {PointInClass} point */
    const isTried = ({ right, wrong }) => right + wrong > 0;
    nothing.hidden = toTeach.length > 0;
    keepInStep(next, toTeach, (point) =>
      el(
        "li",
        { class: "stack tight" },
        el(
          "a",
          { href: school.address("point", { point: point.id }) },
          el("b", {}, school.catalogue.point(point.id)),
        ),
        el("span", {}, t("weak_of", { n: point.weak, total: pupils.length })),
        row(actions(school, point.id, byPoint)),
      ),
    );
    keepInStep(tried, byPoint.points.filter(isTried), (point) => line(school, point));
    keepInStep(
      untried,
      byPoint.points.filter((point) => !isTried(point)),
      (point) => line(school, point),
    );
  }
  const content = [
    card(t("teach_next"), nothing, next),
    card(t("section.points"), quiet(t("standing_about")), tried, folded(t("untried_points"), untried)),
  ];
  return { content, update };
}

/**
 * @param {SchoolClass} school
 * @param {PointInClass} point
 */
function line(school, point) {
  const { id, level, weak, learning, strong } = point;
  const counts = STANDINGS.filter((each) => point[each]).map(
    (each) => `${t(`standing.${each}`)}: ${point[each]}`,
  );
  return el(
    "li",
    {},
    el(
      "a",
      { href: school.address("point", { point: id }) },
      el("b", {}, `${level} · ${school.catalogue.point(id)}`),
      counts.length > 0 &&
        el(
          "span",
          {},
          bar({ weak, learning, strong }, school.pupils.length),
          el("span", { class: "quiet" }, counts.join(" · ")),
        ),
    ),
  );
}

/**
 * Practice is offered first for those who are weak in it.
 * @param {SchoolClass} school
 * @param {string} point
 * @param {ClassByPoint} byPoint
 */
function actions(school, point, { pupils }) {
  const weak = pupils.filter(({ points }) => points[point]?.standing === "weak").map(({ id }) => id);
  return [
    linkButton("show_on_projector", school.address("contrast", { point }), "small primary"),
    linkButton("set_practice", school.address("assign", { quest: practiceOf(point), pupils: weak.join() })),
  ];
}

/** @type {ReadAndShow} */
export async function showPoint(school, { point }) {
  const standings = el("div", { class: "stack" });
  async function showStandings() {
    /** @type {ClassByPoint} */
    const byPoint = await school.read("/points");
    const groups = [...STANDINGS, "new"].map((standing) => {
      const pupils = inRegisterOrder(byPoint.pupils).filter(
        ({ points }) => (points[point]?.standing ?? "new") === standing,
      );
      const names = pupils.map(({ id, nickname: name, points: { [point]: tries } }) =>
        el(
          "a",
          { class: `tag ${standing}`, href: school.address("pupil", { pupil: id }) },
          nickname(name),
          tries && ` ${tries.right}/${tries.right + tries.wrong}`,
        ),
      );
      return (
        names.length > 0 &&
        el(
          "div",
          { class: "stack tight" },
          el("h3", {}, `${t(`standing.${standing}`)}: ${names.length}`),
          row(names),
        )
      );
    });
    fill(
      standings,
      heading(school.catalogue.point(point), actions(school, point, byPoint)),
      groups,
      quiet(t("tries_about")),
    );
  }
  const [sentences] = await Promise.all([sentenceList(school, { point }, showStandings), showStandings()]);
  return { content: el("div", { class: "halves" }, card(standings), card(t("sentences"), sentences)) };
}
