// The extractions that this browser has begun, and the calls about them.

import { call, isRefusal } from "../api.js";
import { recall, remember } from "../memory.js";

/** @import {Extraction} from "./views.js" */

const PATH = "v1/spell-extractions";

/** Tells this browser's other tabs `{id, cast, correction}` after a correction, and `{id}` after a deletion. */
export const otherTabs = new BroadcastChannel("spell-extractions");

/** @returns {Extraction[]} The newest first. */
export const known = () => recall("extractions") ?? [current()].filter((each) => each !== null);

/** @returns {Extraction | null} The one that a reload comes back to. */
export const current = () => recall("extraction");

/** @param {Extraction | null} extraction */
export function makeCurrent(extraction) {
  const all = known();
  const isNew = extraction && !all.some(({ id }) => id === extraction.id);
  remember("extractions", isNew ? [extraction, ...all] : all);
  remember("extraction", extraction);
}

/** @param {Extraction} extraction */
export function forget({ id }) {
  remember(
    "extractions",
    known().filter((each) => each.id !== id),
  );
  if (current()?.id === id) remember("extraction", null);
}

/**
 * @param {string} method
 * @param {Extraction} extraction
 * @param {string} [part] What follows its id in the path.
 * @param {object} [body]
 */
export const ask = (method, { id, token }, part = "", body = undefined) =>
  call(method, `${PATH}/${id}${part}`, { token, body });

/**
 * @param {object} body
 * @param {string} operatorKey May be empty.
 * @returns {Promise<Extraction>}
 */
export async function begin(body, operatorKey) {
  const { id, token } = await call("POST", PATH, { body, token: operatorKey.trim() });
  return { id, token };
}

/** Deletes it on the server, unless it has expired already, and forgets it. */
export async function discard(/** @type {Extraction} */ extraction) {
  try {
    await ask("DELETE", extraction);
  } catch (error) {
    if (!isRefusal(error, 404)) throw error;
  }
  forget(extraction);
  otherTabs.postMessage({ id: extraction.id });
}

/**
 * A file as the API takes it.
 * @param {File} file
 * @returns {Promise<{name: string, content: string}>}
 */
export function encoded(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, content: String(reader.result).split(",")[1] ?? "" });
    reader.onerror = () => reject(new Error(`${file.name} can't be read. Choose it again.`));
    reader.readAsDataURL(file);
  });
}
