// Calls that outlast a dropped connection, with a banner that says so while they wait.

import { call, insist } from "./api.js";
import { el } from "./dom.js";
import { t } from "./i18n.js";

const banner = el("p", { id: "connection", class: "notice floating", role: "alert" });
document.body.append(banner);

/**
 * Like `call`, for requests that are safe to repeat.
 * @type {typeof call}
 */
export async function ask(method, path, options) {
  try {
    return await insist(
      () => call(method, path, options),
      () => (banner.textContent ||= t("reconnecting")),
    );
  } finally {
    banner.textContent = "";
  }
}
