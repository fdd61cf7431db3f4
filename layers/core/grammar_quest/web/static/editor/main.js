// The editor's page. `#quest=ID` opens one of the teacher's quests.

import { call } from "../api.js";
import { byId, fragment, showScreen } from "../dom.js";
import { offerLanguages, preferredLanguage, speak, t } from "../i18n.js";
import { remember } from "../memory.js";
import { showDesk } from "./desk.js";
import { announce, beginVisit, listener, report } from "./parts.js";
import { signIn } from "./server.js";
import { showShelf } from "./shelf.js";

let visit = new AbortController();

async function route() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const { quest } = fragment();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  await speak(preferredLanguage(), "static/editor/locales");
  if (signal.aborted) return;
  document.title = `${t("my_quests")} · Grammar Quest`;
  beginVisit();
  try {
    if (!signIn()) showDoor(signal);
    else await (quest ? showDesk(quest, signal) : showShelf(signal));
  } catch (error) {
    report(error);
    if (quest && !signal.aborted) location.replace("editor#");
  }
}

/** @param {AbortSignal} signal */
function showDoor(signal) {
  listener(signal)("sign-in", "submit", async ({ target }) => {
    const { token, name } = await call("POST", "v1/teachers/sign-in", {
      body: Object.fromEntries(new FormData(target)),
    });
    remember("teacher", { token, name });
    target.reset();
    announce("");
    await route();
  });
  showScreen("door");
}

offerLanguages(/** @type {HTMLSelectElement} */ (byId("language")), route);
addEventListener("hashchange", route);
route();
