// The privacy page, whose button deletes all that was played in this browser outside a class.

import { byId } from "../dom.js";
import { offerLanguages, preferredLanguage, speak, t } from "../i18n.js";
import { deleteProgress } from "../learner.js";

async function show() {
  await speak(preferredLanguage(), "static/teacher/locales");
  document.title = `${t("privacy")} · Grammar Quest`;
  byId("page").hidden = false;
}

byId("delete").addEventListener("click", async () => {
  if (!confirm(t("privacy.confirm"))) return;
  byId("outcome").textContent = await deleteProgress().then(
    () => t("privacy.deleted"),
    () => t("error.unknown"),
  );
});

offerLanguages(/** @type {HTMLSelectElement} */ (byId("language")), show);
show();
