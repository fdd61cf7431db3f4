// Signing in, making an account, recovering it, and looking after it.

/** @import {Account} from "./views.js" */

import { call, Problem } from "../api.js";
import { byId, el, fill, fragment, saveFile, showScreen } from "../dom.js";
import { t } from "../i18n.js";
import { isLaunched, recall, remember } from "../memory.js";
import { copyable, form, textField } from "./forms.js";
import { forgetAccount, keepSignIn, signIn } from "./keys.js";
import { button, card, quiet, row, smallButton } from "./parts.js";
import { goTo } from "./school.js";

const SHORTEST_PASSPHRASE = 10;

/** @param {string} phrase */
export const title = (phrase) => el("h1", { tabindex: -1 }, t(phrase));

/** @type {(phrase: string, view: string) => Element} */
export const doorTo = (phrase, view) => el("a", { href: `teacher#view=${view}` }, t(phrase));

const nameField = () => textField("your_name", "name", { autocomplete: "username" });
const passphraseField = () =>
  textField("passphrase", "passphrase", { type: "password", autocomplete: "current-password" });
/** @param {string} name */
const newPassphraseField = (name) =>
  textField("new_passphrase", name, {
    type: "password",
    autocomplete: "new-password",
    minlength: SHORTEST_PASSPHRASE,
  });

export const signingIn = () =>
  card(
    t("sign_in"),
    form("sign_in", (answers) => enter("POST", "/sign-in", answers), [nameField(), passphraseField()]),
    el("div", { class: "row spread" }, doorTo("create_account", "join"), doorTo("forgot", "recover")),
  );

export function joining() {
  const { keyField, withKey } = teachersKey();
  /** @param {FormData} answers */
  const join = (answers) => withKey((key) => enter("POST", "", answers, key));
  return card(
    t("create_account"),
    quiet(t("no_email")),
    form("create_account", join, [nameField(), newPassphraseField("passphrase"), keyField]),
    el("p", {}, doorTo("have_account", "sign-in")),
  );
}

export const recovering = () =>
  card(
    t("forgot"),
    form("sign_in", (answers) => enter("POST", "/recovery", answers), [
      nameField(),
      textField("recovery_code", "recovery_code"),
      newPassphraseField("new_passphrase"),
    ]),
    el("p", {}, doorTo("back", "sign-in")),
  );

/** @param {Account} account */
export function myAccount(account) {
  const remove = async () => {
    if (!confirm(t("confirm.delete_account"))) return;
    await call("DELETE", "v1/teachers/me", { token: signIn() });
    forgetAccount(account);
    goTo("teacher#");
  };
  return [
    el("div", { class: "row spread" }, title("my_account"), doorTo("my_classes", "")),
    !isLaunched() &&
      card(
        t("change_passphrase"),
        quiet(t("change_passphrase_about")),
        form("save", (answers) => enter("PUT", "/me/passphrase", answers, signIn()), [
          passphraseField(),
          newPassphraseField("new_passphrase"),
        ]),
      ),
    row(smallButton("delete_account", remove, "danger")),
  ];
}

/** @param {Account} account */
export async function signOut(account) {
  const token = signIn();
  // First, so that a shared computer is left clean even with no connection.
  forgetAccount(account);
  const ended = call("DELETE", "v1/teachers/me/sign-in", { token });
  // There the page is about to be left, which would cut the request off.
  if (isLaunched()) await ended.catch(() => {});
  goTo("teacher#");
  await ended;
}

/** The school's key, for which a form asks only once the server has. */
export function teachersKey() {
  const box = el("input", { type: "password", autocomplete: "off" });
  const keyField = el("label", { class: "field", hidden: true }, t("teachers_key"), box);
  /** @param {(key: string) => Promise<unknown>} attempt */
  async function withKey(attempt) {
    const key = box.value.trim() || recall("teacher-key");
    try {
      await attempt(key);
      remember("teacher-key", key);
    } catch (error) {
      if (error instanceof Problem && error.code === "teacher-key-needed") {
        keyField.hidden = false;
        box.focus();
      }
      throw error;
    }
  }
  return { keyField, withKey };
}

/**
 * @param {string} method
 * @param {string} path
 * @param {FormData} answers
 * @param {string} [token]
 */
async function enter(method, path, answers, token) {
  const account = await call(method, `v1/teachers${path}`, { token, body: Object.fromEntries(answers) });
  keepSignIn(account);
  if (account.recovery_code) showRecoveryCode(account);
  else goTo(fragment().class ? location.href : "teacher#");
}

/** @param {{name: string, recovery_code: string}} account */
function showRecoveryCode({ name, recovery_code: code }) {
  const note = [
    new URL("teacher", document.baseURI),
    `${t("your_name")}: ${name}`,
    `${t("recovery_code")}: ${code}`,
  ];
  const save = () => saveFile("grammar-quest-recovery.txt", new Blob([`${note.join("\n")}\n`]));
  fill(
    byId("staffroom"),
    card(
      title("keep_code"),
      el("p", {}, t("keep_code_about")),
      el("div", { id: "recovery" }, copyable("recovery_code", code)),
      row(
        button({ class: "button" }, save, t("save_as_file")),
        button({ class: "button primary" }, () => goTo("teacher#"), t("code_is_kept")),
      ),
    ),
  );
  showScreen("staffroom");
}
