/** Handing the player a file. */

import { h } from "./dom.js";

const KEPT_MS = 60_000;

/**
 * Callers fetch the content first, because a plain download link would save an error as the file.
 * @param {string} name
 * @param {string} type
 * @param {string} content
 */
export function saveFile(name, type, content) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
