// A pupil's page. `#code=` comes from the class's QR code, and `#card=` from the pupil's own.

import { call, isRefusal } from "../api.js";
import { ask } from "../connection.js";
import { byId, fragment, showScreen } from "../dom.js";
import { explain, offerLanguages, preferredLanguage, speak, t } from "../i18n.js";
import { recall, remember } from "../memory.js";
import { TO_CLASS_PAGE } from "../passes.js";
import { showRoom } from "./room.js";

const PHRASES = ["static/game/locales", "static/class/locales"];

const join = /** @type {HTMLFormElement} */ (byId("join"));
const comeBack = /** @type {HTMLFormElement} */ (byId("return"));
const languages = /** @type {HTMLSelectElement} */ (byId("language"));

async function route() {
  const { code, card } = fragment();
  const pupil = recall("pupil");
  await speakIn(preferredLanguage());
  try {
    if (card) {
      // A card opens everything, so it must not stay in a shared computer's history.
      history.replaceState(null, "", location.pathname);
      await signIn(card);
    } else if (pupil && !code) await enter(pupil.token);
    else showDoor(code, pupil);
  } catch (error) {
    if (!card && isRefusal(error, 401)) remember("pupil", null);
    showDoor();
    complain(comeBack, error);
  }
}

/** @param {string} language */
async function speakIn(language) {
  await speak(language, ...PHRASES);
  languages.value = document.documentElement.lang;
}

/**
 * @param {string} [code]
 * @param {{nickname: string}} [pupil]
 */
function showDoor(code, pupil) {
  if (code) join.code.value = code;
  byId("as-before").hidden = !pupil;
  byId("as-before").textContent = t("continue_as", { name: pupil?.nickname });
  showScreen("door");
  if (code) join.nickname.focus();
}

/** @param {string} typedCard */
async function signIn(typedCard) {
  const token = typedCard.normalize("NFKC").replace(/[^a-z0-9]/gi, "") || "none";
  await enter((await ask("GET", `v1/pupils/me/card${TO_CLASS_PAGE}`, { token })).code);
}

/** @param {string} token */
async function enter(token) {
  const pupil = await ask("GET", "v1/pupils/me", { token });
  remember("pupil", { token, nickname: pupil.nickname });
  history.replaceState(null, "", location.pathname);
  await speakIn(recall("language") ?? pupil.school_class.language);
  await showRoom(pupil, token);
}

/**
 * @param {HTMLFormElement} form
 * @param {unknown} error
 */
function complain(form, error) {
  form.querySelector("[role=alert]")?.replaceChildren(error ? explain(error) : "");
}

/**
 * @param {HTMLFormElement} form
 * @param {(fields: Record<string, FormDataEntryValue>) => Promise<void>} action
 */
function onSubmit(form, action) {
  const button = /** @type {HTMLButtonElement} */ (form.querySelector("button"));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    complain(form, null);
    button.disabled = true;
    try {
      await action(Object.fromEntries(new FormData(form)));
      form.reset();
    } catch (error) {
      complain(form, error);
    }
    button.disabled = false;
  });
}

onSubmit(join, async (body) => enter((await call("POST", "v1/pupils", { body })).token));
onSubmit(comeBack, ({ card }) => signIn(String(card)));
offerLanguages(languages, route);
addEventListener("hashchange", route);
// Going back from a game may bring the page out of the browser's cache, as it was before the game.
addEventListener("pageshow", route);
