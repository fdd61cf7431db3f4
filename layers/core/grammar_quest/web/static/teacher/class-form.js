// The fields of a class, new or old.

/** @import {QuestList} from "../views.js" */
/** @import {ClassSettings} from "./views.js" */

import { LANGUAGES, t } from "../i18n.js";
import { LEVELS } from "../levels.js";
import { selectField, sideBySide, textField, tick, tickList } from "./forms.js";
import { folded, nickname, quiet } from "./parts.js";

/** @param {QuestList} list */
const comicsIn = ({ quests, stories, own_comic }) => [...quests, ...stories, own_comic];

/**
 * @param {ClassSettings} chosen
 * @param {QuestList} list
 */
export function settingFields(chosen, list) {
  const zones = [...new Set([chosen.time_zone, "UTC", ...Intl.supportedValuesOf("timeZone")])].sort();
  const offers = comicsIn(list).map(({ id, title, level }) => {
    const checked = chosen.comics && (chosen.quests.length === 0 || chosen.quests.includes(id));
    return tick(
      { name: "quests", value: id, checked },
      nickname(title),
      id !== list.own_comic.id && ` · ${level}`,
    );
  });
  return [
    textField("class_name", "name", { value: chosen.name, maxlength: 80 }),
    sideBySide(
      selectField(
        "level",
        "level",
        LEVELS.map((level) => [level]),
        chosen.level,
      ),
      selectField("hint_language", "language", Object.entries(LANGUAGES), chosen.language),
    ),
    selectField(
      "time_zone",
      "time_zone",
      zones.map((zone) => [zone]),
      chosen.time_zone,
    ),
    folded(
      t("may_play"),
      quiet(t("may_play_about")),
      tickList("quests_and_stories", offers),
      tick({ name: "adventures", checked: chosen.adventures }, t("adventure")),
    ),
    tick({ name: "open", checked: chosen.open }, t("code_admits")),
  ];
}

/**
 * @param {FormData} answers
 * @param {QuestList} list
 */
export function settingsIn(answers, list) {
  const quests = answers.getAll("quests");
  return {
    name: answers.get("name"),
    level: answers.get("level"),
    language: answers.get("language"),
    time_zone: answers.get("time_zone"),
    comics: quests.length > 0,
    // Naming none offers them all, and those imported later too.
    quests: quests.length === comicsIn(list).length ? [] : quests,
    adventures: answers.has("adventures"),
    open: answers.has("open"),
  };
}
