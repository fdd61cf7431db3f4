// One pupil: their record and sentences, their name, level and cards.

/** @import {SchoolClass} from "./school.js" */
/** @import {PupilRow, ReadAndShow} from "./views.js" */

import { el, fill } from "../dom.js";
import { t } from "../i18n.js";
import { LEVELS } from "../levels.js";
import { pass, TO_CLASS_PAGE } from "../passes.js";
import { form, selectField, textField } from "./forms.js";
import {
  button,
  card,
  closeSheet,
  heading,
  linkButton,
  nickname,
  openSheet,
  row,
  smallButton,
} from "./parts.js";
import { readStanding, standing } from "./reports.js";
import { goTo } from "./school.js";
import { sentenceList } from "./sentences.js";

/** @type {ReadAndShow} */
export async function showPupil(school, { pupil: id }) {
  const pupil = () => school.pupil(id);
  if (!pupil()) {
    location.replace(school.address());
    return { content: null };
  }
  const [name, record] = [nickname(), el("div", { id: "record", class: "stack" })];
  const showRecord = async () => fill(record, standing(school, await readStanding(school, id)));
  const [sentences] = await Promise.all([sentenceList(school, { pupil: id }, showRecord), showRecord()]);
  const title = heading(
    name,
    smallButton("edit_pupil", () => edit(school, /** @type {PupilRow} */ (pupil()), showRecord)),
    linkButton("report", school.address("report", { pupil: id })),
    linkButton("set_homework", school.address("assign", { pupils: id })),
  );
  return {
    content: el("div", { class: "halves" }, card(title, record), card(t("sentences"), sentences)),
    update: () => (pupil() ? fill(name, pupil()?.nickname) : location.replace(school.address())),
  };
}

/**
 * @param {SchoolClass} school
 * @param {PupilRow} pupil
 * @param {() => unknown} onSaved
 */
function edit(school, { id, nickname: name, level }, onSaved) {
  /** @param {FormData} answers */
  const save = async (answers) => {
    const changes = { nickname: answers.get("nickname"), level: answers.get("level") || null };
    school.overview = await school.change("PATCH", `/pupils/${id}`, changes);
    await onSaved();
    closeSheet();
  };
  const replaceCards = async () => {
    if (!confirm(t("confirm.replace_cards", { name }))) return;
    const made = await school.send("POST", `/pupils/${id}/card${TO_CLASS_PAGE}`);
    openSheet(
      nickname(name),
      pass(made, name),
      button({ class: "button primary" }, () => print(), t("print")),
    );
  };
  const remove = async () => {
    if (!confirm(t("confirm.delete_pupil", { name }))) return;
    await school.send("DELETE", `/pupils/${id}`);
    goTo(school.address());
  };
  const levels = [["", t("class_level", { level: school.overview.level })], ...LEVELS.map((each) => [each])];
  openSheet(
    nickname(name),
    form("save", save, [
      textField("nickname", "nickname", { value: name }),
      selectField("level", "level", levels, level),
    ]),
    el("hr"),
    row(
      linkButton("another_card", school.address("cards", { pupils: id })),
      smallButton("replace_cards", replaceCards),
      smallButton("delete_pupil", remove, "danger"),
    ),
  );
}
