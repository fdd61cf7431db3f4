// The join code, which stays true while the page is open.

/** @import {SchoolClass} from "./school.js" */

import { el, fill } from "../dom.js";
import { t } from "../i18n.js";
import { isLaunched } from "../memory.js";
import { pass, TO_CLASS_PAGE } from "../passes.js";

const ONLY_THIS_COMPUTER = ["localhost", "127.0.0.1", "[::1]"];

/** @param {string} link */
export const warningIfLocal = (link) =>
  ONLY_THIS_COMPUTER.includes(new URL(link).hostname) &&
  el("p", { class: "notice not-for-paper" }, t("only_this_computer"));

/** @param {SchoolClass} school */
export function invitation(school) {
  const content = el("div", { id: "invitation", class: "stack tight" });
  let shown = "";
  async function update() {
    const { code, open } = school.overview;
    if (shown === `${code} ${open}`) return;
    const joining = await school.read(`/code${TO_CLASS_PAGE}`);
    fill(
      content,
      pass(joining),
      !open && el("p", { class: "notice" }, t("class_is_closed")),
      isLaunched() && el("p", { class: "notice" }, t("code_skips_gradebook")),
      warningIfLocal(joining.link),
    );
    shown = `${code} ${open}`;
  }
  return { content, update };
}
