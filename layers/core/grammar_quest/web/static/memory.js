// What this browser keeps between visits. Where storage is blocked or full, it lasts until a reload.
//
// A tab or a frame that a learning platform has launched keeps all of it apart, and only while it is open,
// so the next person at a shared computer finds nobody signed in.

const PREFIX = "grammar-quest:";
const LAUNCHED = `${PREFIX}launched-${self === top ? "tab" : "frame"}`;
const unsaved = new Map();

/** Only a platform can frame a page, so a frame with nobody launched in it is not a guest's. */
const launchedHere = () => readLaunched() ?? (self === top ? null : {});

let launched = launchedHere();
// The browser's cache may bring back a page from before the next person's launch.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) launched = launchedHere();
});

export const isLaunched = () => launched !== null;

/** @param {string} name */
export function recall(name) {
  if (launched) return structuredClone(launched[name] ?? null);
  try {
    return unsaved.has(name) ? unsaved.get(name) : JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value `null` forgets.
 */
export function remember(name, value) {
  if (launched) return keepLaunched({ ...launched, [name]: value });
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}

/**
 * What was being typed here stays only if the same person was typing it.
 * @param {string} person
 * @param {Record<string, unknown>} values
 */
export const beginLaunched = (person, values) =>
  keepLaunched({ ...(launched?.person === person && launched), ...values, person });

export const forgetLaunched = () => keepLaunched(null);

/** Leaves for the page that says how to come back. */
export const sendToCourse = () => location.replace("launch");

export function endLaunched() {
  forgetLaunched();
  sendToCourse();
}

/** @returns {Record<string, unknown> | null} */
function readLaunched() {
  try {
    return JSON.parse(sessionStorage.getItem(LAUNCHED) ?? "null");
  } catch {
    return window.name.startsWith(LAUNCHED) ? JSON.parse(window.name.slice(LAUNCHED.length)) : null;
  }
}

/**
 * Chrome refuses a frame all storage when it blocks third-party cookies. The frame's name outlasts a page too.
 * @param {Record<string, unknown> | null} values
 */
function keepLaunched(values) {
  const text = JSON.stringify(values);
  launched = JSON.parse(text);
  try {
    sessionStorage.setItem(LAUNCHED, text);
  } catch {
    if (values || window.name.startsWith(LAUNCHED)) window.name = LAUNCHED + text;
  }
}
