// A platform's details, as a form.

import { el } from "../dom.js";
import { form, textField } from "../teacher/forms.js";
import { quiet } from "../teacher/parts.js";

/** @typedef {{id: string, name: string, issuer: string, client_id: string, classes: number}} Platform */

/** @type {Record<string, {label: string, about?: string, isOptional?: boolean}>} */
const FIELDS = {
  name: { label: "Name" },
  issuer: { label: "Issuer", about: "It must match the platform's to the letter, even a slash at the end." },
  client_id: { label: "Client ID" },
  authorization_url: { label: "Authorization URL" },
  token_url: { label: "Token URL" },
  keys_url: { label: "Keyset URL" },
  deployments: {
    label: "Deployment IDs",
    about: "With spaces between them. Empty allows all of this client's.",
    isOptional: true,
  },
  sites: {
    label: "Sites that may frame it",
    about:
      "Every address at which people open the platform, such as https://school.instructure.com. Empty means the issuer.",
    isOptional: true,
  },
  token_audience: {
    label: "Token audience",
    about: "Leave it empty, unless the platform names one.",
    isOptional: true,
  },
};
/** The server starts each fault with its field, as in "sites.0: It must…". */
const FAULT = new RegExp(`\\b(${Object.keys(FIELDS).join("|")})(?:\\.\\d+)?: (.+?\\.)(?= |$)`, "g");

/**
 * @param {string} submit The button's phrase.
 * @param {(details: object) => Promise<unknown>} save
 * @param {Record<string, any>} [platform]
 */
export function detailsForm(submit, save, platform = {}) {
  const fields = Object.entries(FIELDS).map(([name, { label, about, isOptional }]) => [
    textField(label, name, { value: [platform[name] ?? []].flat().join(" "), required: !isOptional }),
    about && quiet(about),
  ]);
  /** @param {FormData} answers */
  const send = async (answers) => {
    for (const each of element.querySelectorAll(".fault")) each.remove();
    for (const each of element.querySelectorAll("input")) each.removeAttribute("aria-invalid");
    await save(detailsIn(answers)).catch((error) => {
      const faults = error.code === "invalid-request" ? [...error.message.matchAll(FAULT)] : [];
      if (faults.length === 0) throw error;
      for (const [, name, cause] of faults.reverse()) mark(element, name, cause);
    });
  };
  const element = form(submit, send, fields);
  return element;
}

/** @type {(within: HTMLFormElement, name: string, cause: string) => void} */
function mark(within, name, cause) {
  const input = /** @type {HTMLInputElement} */ (within.elements.namedItem(name));
  const words = `${FIELDS[name].label}: ${cause}`;
  input.closest("label")?.after(el("p", { class: "notice bad fault", role: "alert" }, words));
  input.setAttribute("aria-invalid", "true");
  input.focus();
}

/** @param {FormData} answers */
function detailsIn(answers) {
  /** @param {string} name */
  const list = (name) => String(answers.get(name)).match(/[^\s,]+/g) ?? [];
  return {
    ...Object.fromEntries(answers),
    deployments: list("deployments"),
    sites: list("sites"),
    token_audience: list("token_audience")[0],
  };
}
