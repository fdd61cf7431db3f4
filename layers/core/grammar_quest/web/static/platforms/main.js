// The administrator's page, in English. The operator's key is held only while the page is open.

/** @import {Platform} from "./details.js" */

import { call, isRefusal } from "../api.js";
import { byId, el, fill } from "../dom.js";
import { speak } from "../i18n.js";
import { copyable, form, textField, tick } from "../teacher/forms.js";
import { card, closeSheet, folded, openSheet, orElse, quiet, row, smallButton } from "../teacher/parts.js";
import { detailsForm } from "./details.js";

const page = document.baseURI;
let token = "";

/** @type {(method: string, path: string, body?: object) => Promise<any>} */
const send = (method, path, body) => call(method, `v1/lti/${path}`, { token, body });

/** @param {number} seconds */
const day = (seconds) => new Date(seconds * 1000).toLocaleDateString("en-GB", { dateStyle: "long" });

async function show() {
  const { tool_url, platforms, keys } = await send("GET", `platforms?page=${encodeURIComponent(page)}`);
  closeSheet();
  fill(
    byId("section"),
    card("Registered", el("ul", { class: "lines plain" }, orElse(platforms.map(line), "None yet."))),
    card("Register a platform", byAddress(), byDetails(tool_url)),
    keys.length > 0 && signingKeys(keys),
  );
}

/** @param {Platform} platform */
function line(platform) {
  const { id, name, issuer, client_id, classes } = platform;
  /** @param {object} details */
  const save = (details) => send("PUT", `platforms/${id}`, { ...details, page }).then(show);
  const remove = () =>
    confirm(`Remove ${name}? This deletes its teachers' accounts, and its classes with all their work.`) &&
    send("DELETE", `platforms/${id}`).then(show);
  return el(
    "li",
    { class: "row spread" },
    el("div", {}, el("b", {}, name), quiet(`Issuer ${issuer}`), quiet(`Client ${client_id} · Classes: ${classes}`)),
    row(
      smallButton("change", () => openSheet(name, detailsForm("save", save, platform))),
      smallButton("remove", remove, "danger"),
    ),
  );
}

function byAddress() {
  const made = el("div", { class: "stack tight" });
  const invite = async () => {
    const { address, until } = await send("POST", "invitations", { page });
    fill(made, copyable("Registration address", address), quiet(`It works once, until ${day(until)}.`));
  };
  return [
    el("p", {}, "Moodle and Canvas need only an address. Paste it there under dynamic registration."),
    row(smallButton("Make a registration address", invite, "primary")),
    made,
  ];
}

/** @param {string} tool */
function byDetails(tool) {
  /** @param {object} details */
  const register = (details) => send("POST", "platforms", { ...details, page }).then(show);
  return folded(
    "Paste a platform's details",
    el("h3", {}, "Give the platform these"),
    copyable("Launch, redirect and deep linking address", `${tool}lti/launch`),
    copyable("Login address", `${tool}lti/login`),
    copyable("Public keys' address", `${tool}lti/keys`),
    el("h3", {}, "Then copy these from it"),
    detailsForm("Register", register),
  );
}

/** @param {{id: string, made_at: number, until: number | null}[]} keys */
function signingKeys(keys) {
  /** @param {FormData} answers */
  const rotate = (answers) => send("POST", "keys", { withdraw_old: answers.has("withdraw") }).then(show);
  const lines = keys.map(({ id, made_at, until }) =>
    el("li", {}, el("b", {}, id), quiet(until ? `Published until ${day(until)}` : `Signs since ${day(made_at)}`)),
  );
  return card(
    "Signing keys",
    el("ul", { id: "keys", class: "plain stack tight" }, lines),
    form("Rotate the key", rotate, tick({ name: "withdraw" }, "A key has leaked: withdraw the old ones now")),
  );
}

/** @param {FormData} answers */
async function enter(answers) {
  token = String(answers.get("key")).trim();
  await show().catch((error) => {
    throw isRefusal(error, 401) ? new Error("That is not this server's OPERATOR_KEY.") : error;
  });
}

await speak("en", "static/teacher/locales");
const keyField = textField("Operator's key", "key", { type: "password" });
fill(byId("section"), el("div", { class: "card" }, form("Open", enter, keyField)));
