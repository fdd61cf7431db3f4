// Choosing what a link in a learning platform's course will open. The platform says for whom, and by when.

/** @import {Show} from "./views.js" */

import { el } from "../dom.js";
import { t } from "../i18n.js";
import { forgetLaunched, recall } from "../memory.js";
import { chosenWork, workField } from "./assigning.js";
import { form } from "./forms.js";
import { card, quiet } from "./parts.js";

/** @type {Show} */
export function showCourseLink(school) {
  /** @param {FormData} answers */
  const add = async (answers) => {
    const body = { ticket: recall("ticket") ?? "", ...(await chosenWork(school, answers)) };
    const { return_url: action, jwt } = await school.send("POST", "/platform-links", body);
    const answer = el(
      "form",
      { method: "post", action },
      el("input", { type: "hidden", name: "JWT", value: jwt }),
    );
    document.body.append(answer);
    forgetLaunched();
    answer.submit();
  };
  const fields = [workField(school), quiet(t("course_link_about"))];
  return {
    content: el("div", { class: "page narrow" }, card(t("set_homework"), form("add_to_course", add, fields))),
  };
}
