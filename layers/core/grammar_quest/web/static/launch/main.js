// The page that a learning platform opens. The server gives it one step of a login, a launch or a registration.

/** @import {PlatformStorage} from "./proof.js" */

import { call, isRefusal, Problem, pause } from "../api.js";
import { byId, el, english, fill } from "../dom.js";
import { preferredLanguage, speak, t } from "../i18n.js";
import { beginLaunched, forgetLaunched } from "../memory.js";
import { keepProof, takeProof } from "./proof.js";

const TRIES = 4;
const PAUSE_MS = 1500;

/** @type {Record<string, (given: any) => unknown>} */
const STEPS = { login, launch, registered, refused: (given) => Promise.reject(new Problem(given)) };

/** @param {{authorize: string, state: string, proof: string, storage: PlatformStorage, again: string}} given */
async function login({ authorize, state, proof, storage, again }) {
  if (await keepProof(state, proof, storage)) return location.replace(authorize);
  const attributes = { class: "button primary", href: `lti/login?${again}`, target: "_blank" };
  await show("storage_blocked", () => el("p", {}, el("a", attributes, t("new_window"))));
}

/** @param {{id_token: string, state: string, storage: PlatformStorage}} given */
async function launch({ id_token, state, storage }) {
  const proof = await takeProof(state, storage);
  if (!proof) throw new Problem({ code: "other-browser", detail: "The launch was not begun in this browser." });
  await show("opening");
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const time_zone = !zone || zone === "Etc/Unknown" ? undefined : zone;
  const { role, id, name, token, class_id, assignment_id, ticket } = await send({ id_token, proof, time_zone });
  if (role === "pupil") {
    beginLaunched(id, { pupil: { token, nickname: name } });
    return location.replace(assignment_id ? `./#assignment=${assignment_id}` : "./");
  }
  beginLaunched(id, { teacher: { token, name }, ticket });
  const view = ticket ? "link" : assignment_id ? `assignment&assignment=${assignment_id}` : "homework";
  location.replace(`teacher#class=${class_id}&view=${view}`);
}

/**
 * A whole class may arrive while the platform's keys are being fetched, or while the database wakes.
 * @param {object} body
 */
async function send(body) {
  for (let tries = 1; ; tries++) {
    try {
      return await call("POST", "v1/lti/launches", { body });
    } catch (error) {
      // A platform that has failed is not asked again for a minute.
      const mayPass = isRefusal(error, 503) && /** @type {Problem} */ (error).code !== "platform-unavailable";
      if (tries === TRIES || !mayPass) throw error;
      await pause(PAUSE_MS);
    }
  }
}

async function registered() {
  await show("registered");
  (opener ?? parent).postMessage({ subject: "org.imsglobal.lti.close" }, "*");
}

/** @type {(phrase: string, more?: () => unknown) => Promise<void>} */
async function show(phrase, more) {
  await speak(preferredLanguage(), "static/launch/locales");
  fill(byId("main"), el("div", { class: "card stack" }, el("h1", {}, t(phrase)), more?.()));
}

const given = JSON.parse(byId("given").textContent ?? "");
try {
  await (given.step ? STEPS[given.step](given) : show("come_back"));
} catch (error) {
  forgetLaunched();
  const { code, message } = /** @type {Problem} */ (error);
  await show("not_opened", () => [
    english("p", { class: "notice bad", role: "alert", "data-code": code }, message),
    el("p", {}, t("what_to_do")),
  ]);
}
