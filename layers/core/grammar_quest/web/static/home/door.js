// The way in: joining a class with its code, or coming back with a card.

import { ask } from "../connection.js";
import { byId, showScreen } from "../dom.js";
import { explain, t } from "../i18n.js";
import { enrol, ME, signIn } from "../learner.js";
import { recall } from "../memory.js";
import { TO_CLASS_PAGE } from "../passes.js";

const join = /** @type {HTMLFormElement} */ (byId("join"));
const comeBack = /** @type {HTMLFormElement} */ (byId("return"));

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
  byId("door-title").textContent = t(hasCard ? "have_card" : "join_class");
  join.hidden = byId("been-here").hidden = hasCard;
  byId("to-join").hidden = !hasCard;
  byId("come-back").classList.toggle("primary", hasCard);
  complain(comeBack, error);
  showScreen("door");
  if (error || hasCard) comeBack.card.focus();
  else if (code) join.nickname.focus();
}

/** @param {string} typed */
export async function signInWith(typed) {
  const tidied = typed.normalize("NFKC").replace(/[^a-z0-9]/gi, "") || "none";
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

onSubmit(join, async (body) => signIn(await enrol("v1/pupils", body)));
onSubmit(comeBack, ({ card }) => signInWith(String(card)));
