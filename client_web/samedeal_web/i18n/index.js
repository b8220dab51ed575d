/**
 * All that a player reads or hears comes from the catalogue, through `t`.
 *
 * tools/check-catalogue.js reads the calls, so a key is written out in its call, and so are the
 * names of the parameters. A key may be a template, in which each `${...}` is one whole segment.
 * The catalogue arrives after the modules, so none of them may call `t` while it loads.
 */

import { Translator } from "./translator.js";

/** @import { Catalogue, Value } from "./translator.js" */

const ENGLISH = "en";
const RETRY_MS = 1500;

/** @type {Translator} */
let translator;
let spoken = ENGLISH;

/**
 * Fetches a catalogue. Without it there are no words for a failure, so it just keeps trying.
 * @param {string} language
 */
export async function loadCatalogue(language) {
  spoken = language;
  for (;;) {
    try {
      const response = await fetch(new URL(`${language}.json`, import.meta.url));
      if (response.ok) return setCatalogue(await response.json(), (error) => reportError(error));
    } catch {
      // The connection is away.
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/**
 * @param {Catalogue} catalogue
 * @param {(error: Error) => void} report Told of a missing key or parameter.
 */
export function setCatalogue(catalogue, report) {
  translator = new Translator(catalogue, spoken === ENGLISH ? "en-GB" : spoken, report);
}

/** Fetches the words that neither Home nor a solo game can ask for. */
export async function loadLaterWords() {
  const response = await fetch(new URL(`later/${spoken}.json`, import.meta.url));
  if (!response.ok) throw new Error(response.statusText);
  translator.add(await response.json());
}

export function pageLanguage() {
  return spoken;
}

/** What a link for others ends with, so that a chat's preview of it is in this language. */
export function languageQuery() {
  return spoken === ENGLISH ? "" : `lang=${spoken}`;
}

/**
 * @param {string} key
 * @param {Record<string, Value>} [params]
 */
export function t(key, params) {
  return translator.parts(key, params).join("");
}

/**
 * As `t`, for a sentence with elements in it. The result is an element's children.
 * @param {string} key
 * @param {Record<string, Value | Node>} params
 * @returns {(string | Node)[]}
 */
export function tNodes(key, params) {
  return translator.parts(key, params);
}

/**
 * For a key that the server names, which a newer server may have added.
 * @param {string} key
 */
export function inCatalogue(key) {
  return translator.has(key);
}

/**
 * @param {number} value
 * @param {string} options As in the catalogue's `number(...)`.
 */
export function formatNumber(value, options) {
  return translator.format(value, "number", options);
}
