// Who is playing on this device: a pupil of a class, or else a learner outside one. Either has a card.

import { call, isRefusal, newKey } from "./api.js";
import { ask } from "./connection.js";
import { forget, forgetDrafts, ownGames } from "./game/saves.js";
import { preferredLanguage } from "./i18n.js";
import { isLaunched, recall, remember } from "./memory.js";

export const ME = "v1/pupils/me";

export const isInClass = () => Boolean(recall("pupil"));

/** As after going Back past someone else's launch. Playing on as a guest would seem to count, and would not. */
export const needsLaunch = () => isLaunched() && !isInClass();

/**
 * While a pupil is signed in, everything is played for the class. The learner's card waits meanwhile.
 * @returns {string | undefined}
 */
export const card = () => (recall("pupil") ?? recall("learner"))?.token;

let known = card();

/** @type {() => Promise<import("./views.js").Pupil | null>} */
export const readMe = async () => (card() ? ask("GET", ME, { token: card() }) : null);

/** Somebody who has no card is given one, and is asked nothing. */
export async function cardToPlay() {
  if (!card()) signIn(await enrol("v1/learners", { language: preferredLanguage() }));
  return /** @type {string} */ (card());
}

/**
 * The request is saved with its key, so that sending it again fetches the card whose answer was lost.
 * @param {string} path
 * @param {object} body
 * @returns {Promise<import("./views.js").Pupil & {token: string}>}
 */
export async function enrol(path, body) {
  const earlier = recall("enrolling");
  const key = JSON.stringify(earlier?.body) === JSON.stringify(body) ? earlier.key : newKey();
  remember("enrolling", { key, body });
  try {
    return await ask("POST", path, { body, key });
  } finally {
    remember("enrolling", null);
  }
}

/** @param {{token: string, nickname: string, school_class: object | null}} holder */
export function signIn({ token, nickname, school_class }) {
  if (card() && card() !== token) forgetDrafts();
  remember("pupil", school_class && { token, nickname });
  if (!school_class) remember("learner", { token });
  known = token;
  dispatchEvent(new Event("signin"));
}

/** The next person at a shared computer finds nothing. */
export function signOut() {
  remember(isInClass() ? "pupil" : "learner", null);
  forgetDrafts();
  known = card();
}

/** Deletes all that was played here outside a class: the learner, and games that have tokens of their own. */
export async function deleteProgress() {
  /** @type {(path: string, token?: string) => Promise<unknown>} */
  const erase = (path, token) =>
    call("DELETE", path, { token }).catch(
      (error) => isRefusal(error, 401, 403, 404) || Promise.reject(error),
    );
  for (const { id, token } of ownGames()) {
    await erase(`v1/games/${id}`, token);
    forget(id);
  }
  const [adventure, learner] = [recall("adventure"), recall("learner")];
  if (adventure?.token) await erase(`v1/adventures/${adventure.id}`, adventure.token);
  remember("adventure", null);
  if (learner) await erase(ME, learner.token);
  if (isInClass()) remember("learner", null);
  else signOut();
}

// A page in another tab, or in the browser's cache, must not go on as somebody who has left.
for (const event of ["storage", "pageshow"])
  addEventListener(event, () => known && known !== card() && location.replace("./"));
