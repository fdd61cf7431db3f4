// Picking pictures for the projector. One that shows something a pupil added gets there in no other way.

/** @import {SchoolClass} from "./school.js" */
/** @import {PupilPicture, PupilRow, Show} from "./views.js" */

import { pause } from "../api.js";
import { el, english } from "../dom.js";
import { t } from "../i18n.js";
import { button, card, heading, linkButton, nickname, quiet } from "./parts.js";

/** @typedef {{pupil: PupilRow, picture: PupilPicture}} Offer */

/** A picture takes no tap until it has been in its place this long, so none is picked unseen. */
const SETTLING_MS = 1000;

/** @type {Show} */
export function showPictures(school) {
  const [toPickList, earlierList] = ["to-pick", "picked-earlier"].map((id) =>
    el("ul", { id, class: "offers plain" }),
  );
  const [headcount, nothing] = [el("span", { id: "waiting" }), el("p", {}, t("nothing_to_pick"))];
  const earlierCard = card(t("earlier_picks"), earlierList);
  const title = heading(headcount, linkButton("projector", school.address("projector")));
  /** @type {Map<string, Offer>} By pupil. Newcomers go last, so that the others keep their places. */
  const newest = new Map();

  function update() {
    /** @type {Offer[]} */
    const earlier = [];
    const { pupils, pictures_waiting: waiting } = school.overview;
    for (const id of newest.keys()) {
      if (!pupils.some((pupil) => pupil.id === id && pupil.picture_to_pick)) newest.delete(id);
    }
    for (const pupil of pupils) {
      const { picture_to_pick: toPick, picked_picture: picked } = pupil;
      if (toPick) newest.set(pupil.id, { pupil, picture: toPick });
      if (picked && picked.id !== toPick?.id) earlier.push({ pupil, picture: picked });
    }
    headcount.textContent = t("waiting_n", { n: waiting });
    nothing.hidden = newest.size > 0;
    earlierCard.hidden = earlier.length === 0;
    arrange(toPickList, [...newest.values()], school);
    arrange(earlierList, earlier, school);
  }
  return { content: [card(title, quiet(t("picking_about")), nothing, toPickList), earlierCard], update };
}

/**
 * Keeps each tile whose place still has the same picture.
 * @param {HTMLElement} list
 * @param {Offer[]} offers
 * @param {SchoolClass} school
 */
function arrange(list, offers, school) {
  for (const spare of [...list.children].slice(offers.length)) spare.remove();
  for (const [place, offer] of offers.entries()) {
    const there = list.children[place];
    if (!there) list.append(tile(offer, school));
    else if (there.getAttribute("data-offer") !== nameOf(offer)) there.replaceWith(tile(offer, school));
    const isPicked = offer.pupil.picked_picture?.id === offer.picture.id;
    list.children[place]?.querySelector("button")?.setAttribute("aria-pressed", String(isPicked));
  }
}

/** @param {Offer} offer */
const nameOf = ({ pupil, picture }) => `${pupil.id} ${picture.id} ${picture.sentence}`;

/**
 * @param {Offer} offer
 * @param {SchoolClass} school
 */
function tile(offer, school) {
  const { pupil, picture } = offer;
  const path = `/pupils/${pupil.id}/picked-picture`;
  const toggle = () =>
    control.getAttribute("aria-pressed") === "true"
      ? school.change("DELETE", path)
      : school.change("PUT", path, { picture_id: picture.id });
  const settle = async () => {
    await pause(SETTLING_MS);
    control.disabled = false;
  };
  /** @type {HTMLButtonElement} */
  const control = button(
    { class: "offer", disabled: true },
    toggle,
    el("img", { src: picture.image_url, alt: "", width: 960, height: 720, onload: settle }),
    el("span", { class: "act if-waiting" }, t("show_on_projector")),
    el("span", { class: "act if-picked" }, `✓ ${t("showing")}`),
    el(
      "span",
      { class: "words" },
      el("b", {}, nickname(pupil.nickname)),
      " ",
      english("span", {}, picture.sentence),
    ),
  );
  return el("li", { "data-offer": nameOf(offer) }, control);
}
