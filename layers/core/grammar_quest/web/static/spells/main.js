// The spell finder: upload, wait, show. A reload comes back to the same extraction.

import { call, insist, pause } from "../api.js";
import { byId, saveFile, showScreen } from "../dom.js";
import { recall, remember } from "../memory.js";
import { acceptedNames, showReport } from "./timeline.js";

const PATH = "v1/spell-extractions";
const MOST_BYTES = 4_000_000;
const POLL_MS = 700;
const UNREACHABLE = "The server can't be reached.";

let extraction = recall("extraction");
let report = null;
let accepted = [];

const complain = (message) => (byId("problem").textContent = message);
const ask = (method, { id, token }, part = "") => call(method, `${PATH}/${id}${part}`, { token });

/** Runs one thing that the user asked for, and shows why if it fails. */
const action = (work) => async (event) => {
  event?.preventDefault();
  complain("");
  try {
    await work();
  } catch (error) {
    complain(error.code === "offline" ? UNREACHABLE : error.message);
    scrollTo(0, 0);
  }
};

function encoded(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, content: reader.result.split(",")[1] ?? "" });
    reader.onerror = () => reject(new Error(`${file.name} can't be read. Choose it again.`));
    reader.readAsDataURL(file);
  });
}

/** A JSON string is also YAML, whatever a name holds. */
function overlayOf(names) {
  const lines = ["name: Our table's spells", "spells:", ...names.map((name) => `- ${JSON.stringify(name)}`)];
  return new File([`${lines.join("\n")}\n`], "spells.yaml");
}

async function upload() {
  const files = [...byId("files").files];
  const overlays = [...byId("overlays").files, ...(accepted.length ? [overlayOf(accepted)] : [])];
  const roster = byId("roster").value.trim();
  if (!files.length) throw new Error("Choose a transcript first.");
  if ([...files, ...overlays].reduce((bytes, file) => bytes + file.size, 0) > MOST_BYTES) {
    throw new Error("The limit is 4 MB. The `grammar-quest spells` command reads larger files.");
  }
  byId("find").disabled = true;
  try {
    const body = {
      files: await Promise.all(files.map(encoded)),
      overlays: await Promise.all(overlays.map(encoded)),
      roster: roster ? await encoded(new File([roster], "roster")) : null,
    };
    const { id, token } = await call("POST", PATH, { body, token: byId("key").value.trim() });
    keep({ id, token });
  } finally {
    byId("find").disabled = false;
  }
  await follow(extraction);
}

async function follow(mine) {
  byId("progress").removeAttribute("value");
  showScreen("reading");
  try {
    const state = await ended(mine);
    if (extraction !== mine) return;
    if (state.error) throw new Error(state.error);
    report = state.report;
    showReport(report);
    showScreen("results");
  } catch (error) {
    if (extraction !== mine) return;
    await discard();
    throw error;
  }
}

async function ended(mine) {
  for (;;) {
    const state = await insist(() => ask("GET", mine), () => complain(`${UNREACHABLE} Trying again…`));
    complain("");
    if (state.status !== "running") return state;
    Object.assign(byId("progress"), { max: state.chunks, value: state.chunks_done });
    await pause(POLL_MS);
  }
}

async function discard() {
  try {
    await ask("DELETE", extraction);
  } catch (error) {
    if (error.status !== 404) throw error;
  }
  keep(null);
  showScreen("upload");
}

function keep(started) {
  extraction = started;
  remember("extraction", started);
}

async function acceptAndReadAgain() {
  accepted = [...new Set([...accepted, ...acceptedNames()])];
  await discard();
  if (!byId("files").files.length) throw new Error("The names are accepted. Choose the transcript again.");
  await upload();
}

function takeDroppedFiles(event) {
  event.preventDefault();
  byId("drop").classList.toggle("awaiting", event.type === "dragover");
  if (event.type === "drop" && !extraction) byId("files").files = event.dataTransfer.files;
}

byId("upload").onsubmit = action(upload);
byId("stop").onclick = byId("delete").onclick = action(discard);
byId("accept").onclick = action(acceptAndReadAgain);
byId("save-csv").onclick = action(async () => saveFile("casts.csv", await ask("GET", extraction, "/casts.csv")));
byId("save-json").onclick = () => saveFile("casts.json", new Blob([JSON.stringify(report, null, 2)]));
byId("save-overlay").onclick = () => saveFile("spells.yaml", overlayOf([...accepted, ...acceptedNames()]));
for (const type of ["dragover", "dragleave", "drop"]) addEventListener(type, takeDroppedFiles);

if (extraction) action(() => follow(extraction))();
else showScreen("upload");
