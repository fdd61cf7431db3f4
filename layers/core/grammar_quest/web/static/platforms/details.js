// A platform's details, as a form's fields.

import { textField } from "../teacher/forms.js";
import { quiet } from "../teacher/parts.js";

/** @typedef {{id: string, name: string, issuer: string, client_id: string, classes: number}} Platform */

const NEEDED = {
  name: "Name",
  issuer: "Issuer",
  client_id: "Client ID",
  authorization_url: "Authorization URL",
  token_url: "Token URL",
  keys_url: "Keyset URL",
};

/** @param {Record<string, any>} [platform] */
export function detailFields(platform = {}) {
  /** @type {(label: string, name: string, about: string) => Element[]} */
  const optional = (label, name, about) => [
    textField(label, name, { value: [platform[name] ?? []].flat().join(" "), required: false }),
    quiet(about),
  ];
  return [
    Object.entries(NEEDED).map(([name, label]) => textField(label, name, { value: platform[name] })),
    optional("Deployment IDs", "deployments", "With spaces between them. Empty allows all of this client's."),
    optional(
      "Sites that may frame it",
      "sites",
      "Every address at which people open the platform, such as https://school.instructure.com. Empty means the issuer.",
    ),
    optional("Token audience", "token_audience", "Leave it empty, unless the platform names one."),
  ];
}

/** @param {FormData} answers */
export function detailsIn(answers) {
  /** @param {string} name */
  const list = (name) => String(answers.get(name)).match(/[^\s,]+/g) ?? [];
  return {
    ...Object.fromEntries(answers),
    deployments: list("deployments"),
    sites: list("sites"),
    token_audience: list("token_audience")[0],
  };
}
