// Changing a class, sharing it, and deleting it.

/** @import {SchoolClass} from "./school.js" */
/** @import {Account, ReadAndShow} from "./views.js" */

import { el, fill } from "../dom.js";
import { t } from "../i18n.js";
import { remember } from "../memory.js";
import { TO_CLASS_PAGE } from "../passes.js";
import { settingFields, settingsIn } from "./class-form.js";
import { copyable, form, textField } from "./forms.js";
import { forgetClass, keepClass, keptClasses, readAccount } from "./keys.js";
import { card, nickname, quiet, row, smallButton } from "./parts.js";
import { goTo } from "./school.js";

/** @type {ReadAndShow} */
export async function showSettings(school) {
  const { list } = school.catalogue;
  const account = await readAccount();
  /** @param {FormData} answers */
  const save = async (answers) => {
    await school.change("PUT", "", settingsIn(answers, list));
    return t("saved");
  };
  const content = el(
    "div",
    { class: "halves" },
    card(t("tab.settings"), form("save", save, settingFields(school.overview, list))),
    el(
      "div",
      { class: "stack" },
      await colleagues(school, account),
      privateLink(school),
      afresh(school, account),
    ),
  );
  return { content };
}

/**
 * @param {SchoolClass} school
 * @param {Account | null} account
 */
async function colleagues(school, account) {
  const list = el("ul", { id: "teachers", class: "plain stack tight" });
  /** @param {{id: string, name: string}} teacher */
  const remove = async ({ id, name }) => {
    if (!confirm(t("confirm.remove_teacher", { name }))) return;
    const left = await school.send("DELETE", `/teachers/${id}`);
    if (id === account?.id) leave(school);
    else show(left);
  };
  /** @param {{teachers: {id: string, name: string}[]}} answer */
  const show = ({ teachers }) =>
    void fill(
      list,
      teachers.map((each) =>
        el(
          "li",
          { class: "row spread" },
          el("b", {}, nickname(each.name)),
          teachers.length > 1 && smallButton("remove", () => remove(each)),
        ),
      ),
    );
  const sharing = form(
    "share_class",
    async (answers) => {
      show(await school.send("POST", "/teachers", Object.fromEntries(answers)));
      sharing.reset();
    },
    [textField("colleague_name", "name"), quiet(t("share_class_about"))],
  );
  show(await school.read("/teachers"));
  return card(t("teachers"), list, sharing);
}

/** @param {SchoolClass} school */
function privateLink(school) {
  const token = keptClasses()[school.id]?.token;
  const replace = async () => {
    if (!confirm(t("confirm.new_link"))) return;
    const renewed = await school.send("POST", "/key");
    school.token = renewed.token;
    keepClass(renewed);
    goTo(school.address("settings"));
  };
  return card(
    t("private_link"),
    quiet(t("private_link_about")),
    token && copyable("private_link", new URL(school.address("lesson", { token }), document.baseURI).href),
    row(smallButton("new_link", replace)),
  );
}

/**
 * @param {SchoolClass} school
 * @param {Account | null} account
 */
function afresh(school, account) {
  const changeCode = async () => {
    await school.send("POST", `/code${TO_CLASS_PAGE}`);
    goTo(school.address());
  };
  const forget = () => {
    if (!confirm(t("confirm.forget_class"))) return;
    remember("teacher-key", null);
    leave(school);
  };
  const remove = async () => {
    if (!confirm(t("confirm.delete_class", { name: school.overview.name }))) return;
    await school.send("DELETE", "");
    leave(school);
  };
  return card(
    t("start_afresh"),
    row(
      smallButton("change_code", changeCode),
      !account?.classes.some(({ id }) => id === school.id) && smallButton("forget_class", forget),
      smallButton("delete_class", remove, "danger"),
    ),
  );
}

/** @param {SchoolClass} school */
function leave(school) {
  forgetClass(school.id);
  goTo("teacher#");
}
