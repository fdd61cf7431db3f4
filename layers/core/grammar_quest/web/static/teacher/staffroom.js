// Outside any class: the teacher's classes, a new one, and the way in.

/** @import {Account} from "./views.js" */

import { call, isRefusal, newKey, Problem } from "../api.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { endLaunched, isLaunched, recall } from "../memory.js";
import { doorTo, joining, myAccount, recovering, signingIn, signOut, teachersKey, title } from "./account.js";
import { Catalogue } from "./catalogue.js";
import { settingFields, settingsIn } from "./class-form.js";
import { form, textField } from "./forms.js";
import { addToAccount, keepClass, keptClasses, readAccount, signIn } from "./keys.js";
import { card, folded, linkButton, nickname, quiet, row, smallButton } from "./parts.js";
import { addressOf, goTo } from "./school.js";

/** @type {Record<string, () => Element>} */
const DOORS = { "sign-in": signingIn, join: joining, recover: recovering };

/** @param {string} view */
export async function staffroom(view) {
  const account = await readAccount();
  if (!account && isLaunched()) return endLaunched();
  const footer = quiet(el("a", { href: "privacy" }, t("what_is_stored")));
  if (view === "new") return [row(doorTo("back", "")), await newClass(account, title("new_class")), footer];
  if (!account) return [entrance(view), footer];
  return [view === "account" ? myAccount(account) : await myClasses(account), footer];
}

/** @param {string} view */
function entrance(view) {
  const usual = recall("teacher-key") ? joining : signingIn;
  return [
    title("for_teachers"),
    el("p", {}, t("pitch")),
    keptHere(null),
    (Object.hasOwn(DOORS, view) ? DOORS[view] : usual)(),
    quiet(doorTo("without_account", "new")),
  ];
}

/** @param {Account} account */
async function myClasses(account) {
  const doors = account.classes.map(({ id, name, level, pupils, teachers, may_need_help }) => {
    const about = `${level} · ${t("pupils_n", { n: pupils })}${teachers > 1 ? ` · ${t("shared")}` : ""}`;
    const door = classDoor(id, name, about);
    if (may_need_help)
      door.append(el("a", { class: "notice bad", href: addressOf(id, "review") }, t("step.help")));
    return door;
  });
  return [
    el(
      "div",
      { class: "row spread" },
      title("my_classes"),
      row(
        doors.length > 0 && linkButton("new_class", "teacher#view=new", "primary"),
        linkButton("my_quests", "editor", ""),
      ),
    ),
    doors.length > 0
      ? el("ul", { id: "classes", class: "doors plain" }, doors)
      : await newClass(account, t("new_class")),
    keptHere(account),
    folded(
      t("add_by_link"),
      form("add_to_account", addByLink, textField("private_link", "link", { dir: "ltr" })),
    ),
    row(
      el("b", {}, nickname(account.name)),
      linkButton("my_account", "teacher#view=account"),
      smallButton("sign_out", () => signOut(account)),
    ),
  ];
}

/** @type {(id: string, name: string, about?: unknown) => HTMLElement} */
const classDoor = (id, name, about) =>
  el(
    "li",
    {},
    el("a", { class: "card", href: addressOf(id) }, el("b", {}, nickname(name)), " ", el("span", {}, about)),
  );

/**
 * The classes that only this browser's private links open.
 * @param {Account | null} account
 */
function keptHere(account) {
  const doors = Object.entries(keptClasses())
    .filter(([id]) => !account?.classes.some((each) => each.id === id))
    .map(([id, { name = t("tab.class"), token }]) => {
      const door = classDoor(id, name, t("only_here"));
      if (account) door.append(smallButton("add_to_account", () => add(id, token), "primary"));
      return door;
    });
  return doors.length > 0 && el("ul", { class: "doors plain" }, doors);
}

/** @param {FormData} answers */
function addByLink(answers) {
  const link = new URLSearchParams(String(answers.get("link")).trim().split("#")[1]);
  return add(link.get("class") ?? "", link.get("token") ?? "");
}

/** @type {(id: string, token?: string) => Promise<void>} */
async function add(id, token) {
  try {
    await addToAccount(id, token);
  } catch (error) {
    throw isRefusal(error, 403, 404, 422) ? new Problem({ code: "broken-link" }) : error;
  }
  goTo("teacher#");
}

/**
 * @param {Account | null} account
 * @param {unknown} heading
 */
async function newClass(account, heading) {
  const { list } = await Catalogue.read();
  const { keyField, withKey } = teachersKey();
  const usual = {
    name: "",
    level: list.default_level,
    language: document.documentElement.lang,
    time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    comics: true,
    quests: [],
    adventures: true,
    open: true,
  };
  // One key for the form: however often it is sent, it makes one class.
  const key = newKey();
  /** @type {(answers: FormData, token?: string) => Promise<void>} */
  const send = async (answers, token) => {
    const made = await call("POST", "v1/classes", { body: settingsIn(answers, list), token, key });
    if (!account) keepClass(made);
    goTo(addressOf(made.id));
  };
  /** @param {FormData} answers */
  const create = (answers) => (account ? send(answers, signIn()) : withKey((token) => send(answers, token)));
  return card(heading, form("create_class", create, [settingFields(usual, list), keyField]));
}
