// The spell finder: upload, wait, review. A reload comes back to the same extraction.

import { insist, isRefusal, pause } from "../api.js";
import { byId, el, fill, saveFile, showScreen } from "../dom.js";
import { ignoreSecondTaps } from "../second-tap.js";
import { action, complain, UNREACHABLE } from "./actions.js";
import {
  ask,
  begin,
  current,
  discard,
  encoded,
  forget,
  known,
  makeCurrent,
  otherTabs,
} from "./extractions.js";
import { showReview, tickedNames } from "./review.js";

/** @import {Row} from "./cast.js" */
/** @import {Correction, Extraction} from "./views.js" */

const MOST_BYTES = 4_000_000;
const POLL_MS = 700;

/** The extraction on the screen. Another tab may have made a different one current. */
let opened = /** @type {Extraction | null} */ (null);
let rows = /** @type {Row[]} */ ([]);

const field = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (byId(id));
const filesIn = (/** @type {string} */ id) => [...(field(id).files ?? [])];
const typedIn = (/** @type {string} */ id) =>
  field(id).value.trim() ? [new File([field(id).value], id)] : [];

/** A JSON string is also YAML, whatever a name holds. */
function overlayOf(/** @type {string[]} */ names) {
  const lines = ["name: Our table's spells", "spells:", ...names.map((name) => `- ${JSON.stringify(name)}`)];
  return new File([`${lines.join("\n")}\n`], "spells.yaml");
}

function showStart() {
  opened = null;
  makeCurrent(null);
  const links = known().map((each) =>
    el("button", { class: "link", onclick: () => open(each) }, each.title ?? "A transcript"),
  );
  fill(
    byId("earlier-list"),
    links.map((link) => el("li", {}, link)),
  );
  byId("earlier").hidden = !links.length;
  showScreen("start");
}

async function upload() {
  const files = filesIn("files");
  const overlays = [...filesIn("overlays"), ...typedIn("homebrew")];
  if (!files.length) throw new Error("Choose a transcript first.");
  if ([...files, ...overlays].reduce((bytes, file) => bytes + file.size, 0) > MOST_BYTES) {
    throw new Error("The limit is 4 MB. The `grammar-quest spells` command reads larger files.");
  }
  const body = {
    files: await Promise.all(files.map(encoded)),
    overlays: await Promise.all(overlays.map(encoded)),
    roster: (await Promise.all(typedIn("roster").map(encoded)))[0],
  };
  field("find").disabled = true;
  const begun = await begin(body, field("key").value).finally(() => (field("find").disabled = false));
  const when = new Date().toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
  open({ ...begun, title: `${files.map((file) => file.name).join(", ")} (${when})` });
}

/** Shows its progress and then its report, without holding up the button that asked for it. */
function open(/** @type {Extraction} */ extraction) {
  opened = extraction;
  makeCurrent(extraction);
  byId("progress").removeAttribute("value");
  showScreen("reading");
  action(() => follow(extraction))();
}

/** @param {Extraction} extraction */
async function follow(extraction) {
  try {
    const state = await ended(extraction);
    if (!state) return;
    if (state.error) {
      await discard(extraction);
      throw new Error(state.error);
    }
    rows = showReview(extraction, state.report, state.corrections);
    showScreen("results");
  } catch (error) {
    if (isRefusal(error, 404)) forget(extraction);
    if (opened !== extraction) return;
    showStart();
    throw error;
  }
  const { replaces } = extraction;
  if (replaces && known().some(({ id }) => id === replaces.id)) await discard(replaces);
}

/** Polls until it has finished or failed. Null if the game master has left it meanwhile. */
async function ended(/** @type {Extraction} */ extraction) {
  for (;;) {
    const state = await insist(
      () => ask("GET", extraction),
      () => complain(`${UNREACHABLE} Trying again…`),
    );
    if (opened !== extraction) return null;
    complain("");
    if (state.status !== "running") return state;
    Object.assign(byId("progress"), { max: state.chunks, value: state.chunks_done });
    await pause(POLL_MS);
  }
}

function chosenNames() {
  if (!tickedNames().length) throw new Error("Tick at least one name first.");
  return tickedNames();
}

/** The server still has the transcript, the roster and the homebrew, so only the new names are sent. */
async function acceptAndReadAgain(/** @type {Extraction} */ { id, token, title, accepted = [] }) {
  const names = chosenNames();
  const body = { again: { id, token }, overlays: [await encoded(overlayOf(names))] };
  const begun = await begin(body, byId("key-again-field").hidden ? "" : field("key-again").value);
  open({ ...begun, title, accepted: [...accepted, ...names], replaces: { id, token } });
}

/** @param {Extraction} extraction */
async function saveJson(extraction) {
  const [{ report }, { casts }] = await Promise.all([
    ask("GET", extraction),
    ask("GET", extraction, "/casts"),
  ]);
  saveFile("casts.json", new Blob([JSON.stringify({ ...report, casts }, null, 2)]));
}

/** @param {Extraction} extraction */
async function remove(extraction) {
  await discard(extraction);
  showStart();
}

/** @param {MessageEvent<{id: string, cast?: string, correction?: Correction}>} message */
function followOtherTab({ data: { id, cast, correction } }) {
  if (opened?.id !== id) return;
  if (correction) return rows.find((row) => row.cast.id === cast)?.adopt(correction);
  forget(opened);
  const readAgain = known().find((each) => each.replaces?.id === id);
  if (readAgain) return open(readAgain);
  showStart();
  complain("That transcript was deleted in another tab.");
}

/** @param {DragEvent} event */
function takeDroppedFiles(event) {
  event.preventDefault();
  byId("drop").classList.toggle("awaiting", event.type === "dragover");
  if (event.type === "drop" && !opened && event.dataTransfer) field("files").files = event.dataTransfer.files;
}

/** @type {Record<string, (extraction: Extraction) => unknown>} What each button does to the open extraction. */
const BUTTONS = {
  stop: remove,
  delete: (extraction) =>
    confirm("Delete this transcript, its casts and your corrections?") && remove(extraction),
  another: () => {
    field("files").value = "";
    showStart();
  },
  accept: acceptAndReadAgain,
  "save-csv": async (extraction) => saveFile("casts.csv", await ask("GET", extraction, "/casts.csv")),
  "save-json": saveJson,
  "save-overlay": ({ accepted = [] }) =>
    saveFile("spells.yaml", overlayOf(accepted.length ? [...accepted, ...tickedNames()] : chosenNames())),
};

for (const [id, work] of Object.entries(BUTTONS)) byId(id).onclick = action(() => opened && work(opened));
byId("upload").onsubmit = action(upload);
document.ondragover = document.ondragleave = document.ondrop = takeDroppedFiles;
otherTabs.onmessage = followOtherTab;
ignoreSecondTaps(".button");

const resumed = current();
if (resumed) open(resumed);
else showStart();
