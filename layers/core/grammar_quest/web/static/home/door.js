// The way in: joining a class with its code, or coming back with a card. Either box takes either code.

import { ask } from "../connection.js";
import { byId, showScreen } from "../dom.js";
import { explain, t } from "../i18n.js";
import { enrol, ME, signIn } from "../learner.js";
import { recall } from "../memory.js";
import { TO_CLASS_PAGE } from "../passes.js";

const join = /** @type {HTMLFormElement} */ (byId("join"));
const comeBack = /** @type {HTMLFormElement} */ (byId("return"));

const SYMBOLS = { classCode: 8, card: 16 };

/** @param {string} typed */
const symbolsOf = (typed) => typed.normalize("NFKC").replace(/[^a-z0-9]/gi, "");
/** A card that is mistyped by a symbol or two is still nearer to a card's length. */
const looksLikeCard = (/** @type {string} */ typed) =>
  symbolsOf(typed).length > (SYMBOLS.classCode + SYMBOLS.card) / 2;

/** Where to go once inside. */
let onward = "";

/**
 * @param {{code?: string, assignment?: string, join?: string}} link
 * @param {unknown} [error] What is wrong with the card that was tried.
 */
export function showDoor({ code, assignment, join: way }, error) {
  const pupil = recall("pupil");
  const unanswered = recall("enrolling")?.body;
  join.code.value ||= unanswered?.code ?? "";
  join.nickname.value ||= unanswered?.nickname ?? "";
  if (code) join.code.value = code;
  onward = assignment ? `#assignment=${encodeURIComponent(assignment)}` : "";
  byId("for-assignment").textContent = assignment
    ? t(pupil ? "error.unknown-assignment" : "assignment_door")
    : "";
  byId("as-before").hidden = !pupil;
  byId("as-before").textContent = t("continue_as", { name: pupil?.nickname });
  const hasCard = way === "card";
  layOut(hasCard);
  complain(comeBack, error);
  showScreen("door");
  if (error || hasCard) comeBack.card.focus();
  else if (code) join.nickname.focus();
}

/** @param {boolean} isForCard */
function layOut(isForCard) {
  byId("door-title").textContent = t(isForCard ? "have_card" : "join_class");
  join.hidden = byId("return-title").hidden = isForCard;
  byId("to-join").hidden = !isForCard;
  byId("come-back").classList.toggle("primary", isForCard);
  askForNickname();
}

/** Someone who has a card has a nickname already. */
function askForNickname() {
  join.nickname.disabled =
    byId("naming").hidden =
    byId("nickname-tip").hidden =
      looksLikeCard(join.code.value);
}

/** @param {string} typed */
export async function signInWith(typed) {
  const tidied = symbolsOf(typed) || "none";
  const { code: token } = await ask("GET", `${ME}/card${TO_CLASS_PAGE}`, { token: tidied });
  const holder = await ask("GET", ME, { token });
  const here = recall("learner")?.token;
  const displaces = !holder.school_class && here && !isSameCard(here, token);
  if (!displaces || confirm(t("replace_warning"))) signIn({ ...holder, token });
}

/** @type {(one: string, other: string) => boolean} */
const isSameCard = (one, other) => one.replaceAll("-", "") === other.replaceAll("-", "");

/** @type {(form: HTMLFormElement, error: unknown) => void} */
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
      history.replaceState(null, "", `./${onward}`);
      dispatchEvent(new Event("hashchange"));
    } catch (error) {
      complain(form, error);
    }
    button.disabled = false;
  });
}

join.code.addEventListener("input", askForNickname);
onSubmit(join, async (body) =>
  looksLikeCard(join.code.value) ? signInWith(join.code.value) : signIn(await enrol("v1/pupils", body)),
);

// A class's code is moved to its own box, and the card's form is not sent.
comeBack.addEventListener("submit", (event) => {
  if (symbolsOf(comeBack.card.value).length !== SYMBOLS.classCode) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  join.code.value = comeBack.card.value;
  comeBack.reset();
  complain(comeBack, null);
  layOut(false);
  join.nickname.focus();
});
onSubmit(comeBack, ({ card }) => signInWith(String(card)));
