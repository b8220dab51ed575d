/** The server names bots, and players who have gone, in English. Here they get the page's words. */

import { t } from "../i18n/index.js";

const NUMBERED = /^(.*?)( \(\d+\))?$/s;
const HOLD_NAMES = ["label", "name", "by", "others"];

/** @type {Map<string, string>} Only those that differ in this language. */
let translations = new Map();

/** @param {Record<string, string>} keys Each name's key under `name` in the catalogue. */
export function learnGivenNames(keys) {
  /** @type {[string, string][]} */
  const pairs = Object.entries(keys).map(([name, key]) => [name, t(`name.${key}`)]);
  translations = new Map(pairs.filter(([name, own]) => name !== own));
}

/**
 * Changes a reply or an event in place.
 * @template T
 * @param {T} message
 */
export function withOwnWords(message) {
  if (translations.size === 0 || typeof message !== "object" || message === null) return message;
  /** @type {Record<string, any>} */
  const fields = message;
  for (const [key, value] of Object.entries(fields)) {
    // Beside an id is a name as someone typed it, which a form may send back.
    const named = HOLD_NAMES.includes(key) && !(key === "name" && "id" in fields);
    if (named && typeof value === "string") fields[key] = translated(value);
    else if (named && Array.isArray(value)) fields[key] = value.map(translated);
    else withOwnWords(value);
  }
  return message;
}

/** @param {string} label */
function translated(label) {
  const [, name, number = ""] = NUMBERED.exec(label) ?? [];
  return (translations.get(name) ?? name) + number;
}
