/** Code that is fetched when first needed, which fails offline or after an upgrade. */

import { loadLaterWords, t } from "../i18n/index.js";

export class NotLoaded extends Error {
  message = t("connection.not_loaded");
}

/** @type {Promise<unknown> | null} */
let later = null;

/**
 * A module, with the words and styles that the first load leaves out.
 * @template Module
 * @param {Promise<Module>} importing
 */
export async function loaded(importing) {
  later ??= Promise.all([loadLaterWords(), loadLaterStyles()]).catch((error) => {
    later = null;
    throw error;
  });
  return (await loadedAlone(Promise.all([importing, later])))[0];
}

/**
 * For the solo table and the games, whose words and styles are all in the first load.
 * @template Module
 * @param {Promise<Module>} importing
 */
export function loadedAlone(importing) {
  return importing.catch((cause) => {
    throw new NotLoaded(undefined, { cause });
  });
}

function loadLaterStyles() {
  const href = new URL("../later.css", import.meta.url).href;
  return new Promise((onload, onerror) => {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
}

/**
 * Fetches code that will probably be needed soon. A failure is reported only if it is needed.
 * @param {() => Promise<unknown>} load
 */
export function preload(load) {
  // Some browsers remember a failed import until the page reloads, so none is risked offline.
  if (navigator.onLine) load().catch(() => {});
}
