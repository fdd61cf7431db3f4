// What opens classes in this browser: a teacher's sign-in, and the tokens of private links.

/** @import {Account} from "./views.js" */

import { isRefusal } from "../api.js";
import { ask } from "../connection.js";
import { recall, remember } from "../memory.js";

/** @returns {string | undefined} The editor's page reads it too. */
export const signIn = () => recall("teacher")?.token;

/** @param {{token: string, name: string}} account */
export const keepSignIn = ({ token, name }) => remember("teacher", { token, name });

/** @returns {Promise<Account | null>} */
export async function readAccount() {
  if (!signIn()) return null;
  try {
    return await ask("GET", "v1/teachers/me", { token: signIn() });
  } catch (error) {
    if (!isRefusal(error, 401)) throw error;
    remember("teacher", null);
    return null;
  }
}

/**
 * A class that is not in the account stays, since this browser may hold its only key.
 * @param {Account} account
 */
export function forgetAccount({ classes }) {
  for (const { id } of classes) forgetClass(id);
  remember("teacher", null);
  remember("teacher-key", null);
}

/** @returns {Record<string, {name?: string, token?: string}>} */
export const keptClasses = () => recall("classes") ?? {};

/** @param {{id: string, name: string, token: string}} schoolClass */
export const keepClass = ({ id, name, token }) =>
  remember("classes", { ...keptClasses(), [id]: { name, token } });

/** @param {string} id */
export const forgetClass = (id) => remember("classes", { ...keptClasses(), [id]: undefined });

/** @type {(id: string, token?: string) => Promise<unknown>} */
export const addToAccount = (id, token) =>
  ask("POST", "v1/teachers/me/classes", { token: signIn(), body: { class_id: id, token } });
