// Everything that has happened to a tapped thing, and the words that did it.

/** @import {Entity} from "../views.js" */

import { el, english } from "../dom.js";
import { listed, t } from "../i18n.js";
import { conditions } from "./damage.js";

/** @typedef {(panel: number) => void} OnMend */

/**
 * @param {Entity} entity
 * @param {number} shown The panel in the picture, which needs no button to be mended.
 * @param {OnMend} onMend
 */
export function damageReport(entity, shown, onMend) {
  if (conditions(entity).length === 0) return null;
  /** @type {(panel: number, ...words: Element[]) => Element} */
  const row = (panel, ...words) =>
    el("li", { class: "row" }, words, panel !== shown && mendButton(panel, onMend));
  const causes = entity.causes.map(({ fragment, type, panel }) =>
    row(
      panel,
      english("span", { class: "sentence" }, el("mark", {}, fragment)),
      el("span", { class: "quiet" }, t(`type.${type}`)),
    ),
  );
  const omitted = entity.left_out_in;
  const omission = omitted && row(omitted, el("span", { class: "quiet" }, t("not_named_in", { n: omitted })));
  return el(
    "div",
    { class: "notice stack tight" },
    el("p", {}, english("b", {}, entity.name), ": ", listed(conditions(entity))),
    causes.length > 0 && el("p", { class: "quiet" }, t("words_that_did_it")),
    (causes.length > 0 || omission) && el("ul", { class: "plain stack tight" }, causes, omission),
  );
}

/** @type {(panel: number, onMend: OnMend) => Element} */
export const mendButton = (panel, onMend) =>
  el(
    "button",
    { class: "button small", type: "button", onclick: () => onMend(panel) },
    t("mend", { n: panel }),
  );
