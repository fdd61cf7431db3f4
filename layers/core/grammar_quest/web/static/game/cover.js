// A quest as a comic on a shelf.

import { el } from "../dom.js";
import { t } from "../i18n.js";
import { addressOf } from "./game.js";

/** `game` is the player's last game of this quest, if any: `{id, isFinished}`. */
export function cover(quest, game, onStart) {
  const title = `title-${quest.id}`;
  const action = (tag, style, attributes, label) =>
    el(tag, { class: `button ${style}`, "aria-describedby": title, ...attributes }, label);
  const start = (style, label) => action("button", style, { type: "button", onclick: onStart }, label);
  const open = (style, label) => action("a", style, { href: addressOf(game.id) }, label);

  function actions() {
    if (!game) return start("primary whole", t("play"));
    if (game.isFinished) return [start("primary", t("play_again")), open("", t("my_comic"))];
    return [open("go whole", t("continue")), start("", t("start_again"))];
  }

  return el(
    "li",
    { class: "card quest" },
    el("img", { src: quest.cover_url, alt: "", width: 960, height: 720, loading: "lazy" }),
    el("h3", { id: title, dir: "auto" }, quest.title),
    el("p", { dir: "auto" }, quest.summary),
    el(
      "p",
      { class: "row" },
      [quest.level, t(`tense.${quest.tense}`), t("panels", { n: quest.panels })].map((fact) =>
        el("span", { class: "tag" }, fact),
      ),
    ),
    el("div", { class: "row actions" }, actions()),
  );
}
