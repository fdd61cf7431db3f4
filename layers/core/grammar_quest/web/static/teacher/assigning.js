// Setting homework: what, for whom, and by when.

/** @import {SchoolClass} from "./school.js" */
/** @import {Assignment, Show} from "./views.js" */

import { call, newKey } from "../api.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { PLACEMENT, practiceOf } from "./catalogue.js";
import { dayIn } from "./dates.js";
import { chosenPupils, field, form, options, pupilChooser, sideBySide, textField } from "./forms.js";
import { signIn } from "./keys.js";
import { card, linkButton, quiet } from "./parts.js";
import { goTo } from "./school.js";

const ADVENTURE = "adventure";
const USUAL_DAYS = 7;

/** @type {Show} The address may bring a `quest` and its `pupils`. */
export function showAssigning(school, { quest, pupils }) {
  const key = newKey();
  /** @param {FormData} answers */
  const assign = async (answers) => {
    const terms = termsIn(answers);
    const body = { assignments: [{ ...(await chosenWork(school, answers)), ...terms }] };
    const { assignments } = await school.send("POST", "/assignments", body, key);
    goTo(school.address("assignment", { assignment: assignments[0].id }));
  };
  const fields = [
    workField(school, quest),
    signIn() && quiet(el("a", { href: "editor" }, t("write_a_quest"))),
    termFields(school, { pupils: pupils ? pupils.split(",") : null }),
  ];
  const cancel = linkButton("cancel", school.address("homework"));
  return {
    content: el("div", { class: "column" }, card(t("set_homework"), form("assign", assign, fields, cancel))),
  };
}

/** @type {(school: SchoolClass, chosen?: string) => HTMLElement} `chosenWork` reads the answer. */
export const workField = (school, chosen) =>
  field("what_to_do", el("select", { name: "quest", required: true }, choices(school, chosen)));

/** @type {(school: SchoolClass, answers: FormData) => Promise<object>} */
export async function chosenWork(school, answers) {
  const chosen = String(answers.get("quest"));
  await giveIfOwn(school, chosen);
  return chosen === ADVENTURE ? { activity: ADVENTURE } : { quest: chosen };
}

/**
 * @param {SchoolClass} school
 * @param {string} [chosen]
 */
function choices({ catalogue: { list, points, own } }, chosen) {
  /** @type {(phrase: string, items: {id: string, title: string, level?: string}[]) => unknown} */
  const group = (phrase, items) =>
    items.length > 0 &&
    el(
      "optgroup",
      { label: t(phrase) },
      options(
        items.map(({ id, title, level }) => [id, level ? `${level} · ${title}` : title]),
        chosen,
      ),
    );
  return [
    options(
      [
        ["", "…"],
        [PLACEMENT, t("placement")],
        [ADVENTURE, t("adventure")],
      ],
      chosen,
    ),
    group(
      "my_quests",
      own.filter((each) => each.published_revision !== null),
    ),
    group(
      "section.points",
      points.map((point) => ({ ...point, id: practiceOf(point.id) })),
    ),
    group("quests", list.quests),
    group("stories", list.stories),
  ];
}

/**
 * A class can be set a teacher's quest only once it has it.
 * @param {SchoolClass} school
 * @param {string} id
 */
async function giveIfOwn(school, id) {
  const quest = school.catalogue.own.find((each) => each.id === id);
  if (!quest || quest.classes.includes(school.id)) return;
  const body = { classes: [...quest.classes, school.id] };
  await call("PUT", `v1/editor/quests/${id}/classes`, { token: signIn(), body });
}

/** @type {(school: SchoolClass, value?: string | null) => HTMLElement} */
export const dueField = (school, value = dayIn(USUAL_DAYS, school.overview.time_zone)) =>
  textField("due_date", "due", { type: "date", value, required: false });

/**
 * @param {SchoolClass} school
 * @param {Partial<Assignment>} terms
 */
export const termFields = (school, { pupils, due, due_time: time }) => [
  pupilChooser(school.pupils, pupils),
  sideBySide(
    dueField(school, due),
    textField("due_time", "due_time", { type: "time", value: time?.slice(0, 5), required: false }),
  ),
  quiet(t("due_about", { zone: school.overview.time_zone })),
];

/** @param {FormData} answers */
export const termsIn = (answers) => ({
  pupils: chosenPupils(answers),
  due: answers.get("due") || null,
  due_time: answers.get("due_time") || null,
});
