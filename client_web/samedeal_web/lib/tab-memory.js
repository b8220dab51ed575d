/** What one tab remembers through a reload. If storage is blocked or full, it just forgets. */

const PREFIX = "samedeal.";

/**
 * @param {string} key
 * @returns {any} Null if there is nothing.
 */
export function recall(key) {
  try {
    return JSON.parse(sessionStorage.getItem(PREFIX + key) ?? "null");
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
    sessionStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // The page itself still knows.
  }
}
