// What pupils have drawn and written in a live round, for the teacher to pick from.

/** @import {RoundEntry, RoundSentence} from "./round-views.js" */
/** @import {SchoolClass} from "./school.js" */

import { el } from "../dom.js";
import { t } from "../i18n.js";
import { markedSentence } from "../marks.js";
import { button, card, keepInStep, nickname, quiet, row, smallButton } from "./parts.js";
import { gist } from "./round-wall.js";

/** A picture counts as seen once most of it has been on the screen for this long. */
const GLANCE_MS = 1000;
const MOST_OF_IT = 0.7;

/** @param {SchoolClass} school */
export function entryList(school) {
  /** @type {RoundEntry[]} */
  let entries = [];
  const seen = new Glances(count);
  const unapproved = () => entries.filter((each) => each.showing === "waiting" && seen.has(each.picture_id));
  /** @type {(chosen: RoundEntry[], shown: boolean) => Promise<unknown>} */
  const show = (chosen, shown) => {
    const pictures = Object.fromEntries(chosen.map((each) => [each.pupil_id, each.picture_id]));
    return school.change("PUT", "/round/pictures", { pictures, shown });
  };
  const showAll = button({ id: "show-seen", class: "button primary" }, () => show(unapproved(), true));
  const list = el("ul", { id: "entries", class: "round-entries plain" });
  const content = card(t("section.pictures"), quiet(t("round.picking_about")), list, showAll);

  function count() {
    showAll.textContent = t("round.show_seen", { n: unapproved().length });
    showAll.disabled = unapproved().length === 0;
  }

  /** @param {RoundEntry} entry */
  function tile(entry) {
    const { pupil_id, picture_id, image_url: src, showing, sentences } = entry;
    const picture = el("img", { src, alt: "", width: 960, height: 720 });
    picture.addEventListener("load", () => seen.watch(picture, picture_id));
    const showIfSeen = () =>
      seen.has(picture_id) ? show([entry], true) : picture.scrollIntoView({ block: "nearest" });
    return el(
      "li",
      { class: showing },
      picture,
      el(
        "p",
        { class: "state" },
        nickname(school.pupil(pupil_id)?.nickname),
        el("span", {}, t(`round.${showing}`)),
      ),
      row(
        showing !== "shown" && smallButton("round.show", showIfSeen),
        showing !== "held_back" && smallButton("round.hold_back", () => show([entry], false)),
      ),
      el("div", { class: "tries" }, sentences.map((sentence) => sentenceButton(school, sentence)).reverse()),
    );
  }

  /** @param {RoundEntry[]} latest */
  function update(latest) {
    entries = latest;
    content.hidden = entries.length === 0;
    keepInStep(list, entries, tile, gist);
    count();
  }
  return { content, update };
}

/** @type {(school: SchoolClass, sentence: RoundSentence) => Element} */
const sentenceButton = (school, { turn_id, text, mistakes, shown_at }) =>
  button(
    { id: `try-${turn_id}`, class: "try", "aria-pressed": String(Boolean(shown_at)) },
    () => school.change("PUT", `/round/sentences/${turn_id}`, { shown: !shown_at }),
    markedSentence(text, mistakes),
  );

/** The pictures that the teacher has had in view. No other can be put on the wall. */
class Glances {
  /** @type {Set<string>} */
  #seen = new Set();
  #onSeen;

  /** @param {() => void} onSeen */
  constructor(onSeen) {
    this.#onSeen = onSeen;
  }

  /** @param {string} id */
  has(id) {
    return this.#seen.has(id);
  }

  /**
   * @param {Element} picture
   * @param {string} id
   */
  watch(picture, id) {
    let timer = 0;
    const note = () => {
      observer.disconnect();
      if (picture.isConnected) this.#seen.add(id);
      this.#onSeen();
    };
    /** @type {IntersectionObserverCallback} */
    const onMove = (moves) => {
      clearTimeout(timer);
      if (moves[moves.length - 1].intersectionRatio >= MOST_OF_IT) timer = setTimeout(note, GLANCE_MS);
    };
    const observer = new IntersectionObserver(onMove, { threshold: MOST_OF_IT });
    observer.observe(picture);
  }
}
