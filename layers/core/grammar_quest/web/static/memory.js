// What this browser keeps between visits. Where storage is blocked or full, it lasts until a reload.

const PREFIX = "grammar-quest:";
const unsaved = new Map();

/** @param {string} name */
export function recall(name) {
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
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}
