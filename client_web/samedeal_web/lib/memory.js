/** Small notes that a browser's tabs share. If storage is blocked or full, only this page has them. */

const PREFIX = "samedeal.";

/** @type {Map<string, unknown>} */
const unstored = new Map();

/**
 * @param {string} key
 * @returns {any} Null if there is nothing.
 */
export function recall(key) {
  try {
    return unstored.get(key) ?? JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unstored.delete(key);
  } catch {
    unstored.set(key, value);
  }
}

/**
 * @param {string} key
 * @param {() => void} changed Called when another tab has changed that note.
 * @param {AbortSignal} until
 */
export function followNote(key, changed, until) {
  addEventListener("storage", (event) => event.key === PREFIX + key && changed(), {
    signal: until,
  });
}
