// The editor's routes, called with the teacher's sign-in.

import { call } from "../api.js";
import { ask } from "../connection.js";
import { recall } from "../memory.js";

/** @returns {string | undefined} */
export const signIn = () => recall("teacher")?.token;

/** @typedef {(method: string, path: string, body?: object) => Promise<any>} Request */

/** @type {Request} */
export const send = (method, path, body) => call(method, `v1/editor/${path}`, { token: signIn(), body });

/**
 * Outlasts a dropped connection, so it is for what is safe to repeat.
 * @type {Request}
 */
export const persist = (method, path, body) => ask(method, `v1/editor/${path}`, { token: signIn(), body });

export const MOST_FILE_BYTES = 4_000_000;

/**
 * The file that was just chosen, as a request's body. The same file can then be chosen again.
 * @param {HTMLInputElement} input
 * @returns {Promise<{name: string, data: string}>}
 */
export function takeFile(input) {
  const file = /** @type {FileList} */ (input.files)[0];
  input.value = "";
  return new Promise((resolve, reject) => {
    if (file.size > MOST_FILE_BYTES) return reject({ code: "file-too-large" });
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, data: String(reader.result).split(",")[1] ?? "" });
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
