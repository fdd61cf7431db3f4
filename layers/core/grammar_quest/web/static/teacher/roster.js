// Bringing in a class list, and printing the pupils' cards.

/** @import {Pass} from "../views.js" */
/** @import {SchoolClass} from "./school.js" */
/** @import {Overview, Show} from "./views.js" */

import { el, fill } from "../dom.js";
import { t } from "../i18n.js";
import { pass, TO_CLASS_PAGE } from "../passes.js";
import { chosenPupils, field, form, pupilChooser } from "./forms.js";
import { warningIfLocal } from "./invitation.js";
import { button, card, linkButton, nickname, quiet, reporting, row, smallButton } from "./parts.js";
import { goTo, inRegisterOrder } from "./school.js";

const MOST_FILE_BYTES = 750_000;

/** @type {Show} */
export function showClassList(school) {
  const content = el("div", { class: "column" });
  /** @param {object} list */
  const check = async (list) => {
    const { pupils } = await school.send("POST", "/class-list", list);
    fill(
      content,
      checking(school, pupils, () => fill(content, asking)),
    );
    content.querySelector("input")?.focus();
  };
  /** @type {HTMLInputElement} */
  const file = el("input", {
    type: "file",
    accept: ".csv,.tsv,.txt",
    onchange: reporting(async () => check({ file: await takeFile(file) })),
  });
  const names = el("textarea", { name: "text", rows: 10, required: true, dir: "auto", spellcheck: "false" });
  const asking = card(
    t("add_list"),
    form("check_names", (answers) => check(Object.fromEntries(answers)), field("paste_names", names)),
    field("choose_export", file),
    quiet(t("list_about")),
  );
  return { content: fill(content, asking) };
}

/**
 * The chosen file in base64. The same file can then be chosen again.
 * @param {HTMLInputElement} input
 */
async function takeFile(input) {
  const [file] = input.files ?? [];
  input.value = "";
  if (file.size > MOST_FILE_BYTES) throw new Error(t("error.not-csv"));
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/**
 * @param {SchoolClass} school
 * @param {{nickname: string, is_new: boolean}[]} listed
 * @param {() => unknown} goBack
 */
function checking(school, listed, goBack) {
  const [fresh, known] = [true, false].map((isNew) => listed.filter((each) => each.is_new === isNew));
  const boxes = fresh.map(({ nickname: value }, index) =>
    el("input", {
      name: "nicknames",
      value,
      dir: "auto",
      autocomplete: "off",
      "aria-label": `${t("nickname")} ${index + 1}`,
    }),
  );
  /** @param {FormData} answers */
  const add = async (answers) => {
    const nicknames = answers.getAll("nicknames").filter((name) => String(name).trim());
    const before = school.pupils.map(({ id }) => id);
    /** @type {Overview} */
    const { pupils } = await school.send("POST", "/pupils", { nicknames });
    const added = pupils.map(({ id }) => id).filter((id) => !before.includes(id));
    if (added.length === 0) goTo(school.address());
    else goTo(school.address("cards", before.length > 0 ? { pupils: added.join() } : {}));
  };
  return card(
    t("new_names", { n: fresh.length }),
    quiet(t("check_names_about")),
    known.length > 0 &&
      el(
        "p",
        { class: "notice" },
        t("already_here"),
        " ",
        nickname(known.map((each) => each.nickname).join(" · ")),
      ),
    form("add_pupils", add, el("div", { class: "ticks names" }, boxes), smallButton("back", goBack)),
  );
}

/** @type {Show} Cards are made only when asked for, since a pupil keeps just their last twenty unused ones. */
export function showCards(school, { pupils }) {
  const content = el("div", { class: "stack" });
  /** @param {Pass & {nickname: string}} each */
  const printed = (each) => {
    const figure = pass(each, each.nickname);
    figure
      .querySelector("img")
      ?.before(el("small", {}, nickname(school.overview.name), ` · ${t("card_how")}`));
    return figure;
  };
  /** @param {FormData} answers */
  const make = async (answers) => {
    /** @type {{cards: (Pass & {nickname: string})[]}} */
    const { cards } = await school.send("POST", `/cards${TO_CLASS_PAGE}`, { pupils: chosenPupils(answers) });
    const printing = button({ class: "button primary" }, () => print(), t("print"));
    fill(
      content,
      row(printing, linkButton("back_to_class", school.address(), "")),
      cards.length > 0 && warningIfLocal(cards[0].link),
      el("div", { id: "cards", class: "cards" }, inRegisterOrder(cards).map(printed)),
    );
    printing.focus();
  };
  const choosing = form("make_cards", make, pupilChooser(school.pupils, pupils?.split(",")));
  return {
    content: fill(
      content,
      el("div", { class: "column" }, card(t("print_cards"), el("p", {}, t("cards_about")), choosing)),
    ),
  };
}
