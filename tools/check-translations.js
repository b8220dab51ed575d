/**
 * Fails if a translation and the English catalogue disagree, by a key that is missing or unused or
 * by a wrong parameter: node tools/check-translations.js FOLDER [LANGUAGE...]
 *
 * A translation may add entries for its own grammar, such as the cards in another case, provided
 * that one of its entries nests them.
 */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { entriesOf, FORMATS, tokensOf } from "../client_web/samedeal_web/i18n/translator.js";

const PLURAL = /_(zero|one|two|few|many|other)$/;
// The server fills these in too, and knows no plurals and no format but a plain number.
const SERVERS = /^(page|name|webhook_post)\./;

const [folder, ...named] = process.argv.slice(2);
const problems = [];

class Catalogue {
  /** @param {string} language */
  constructor(language) {
    this.path = join(folder, `${language}.json`);
    this.entries = new Map(
      entriesOf(JSON.parse(new TextDecoder().decode(readFileSync(this.path)))),
    );
    this.keys = new Set([...this.entries.keys()].map((key) => key.replace(PLURAL, "")));
  }

  /**
   * The keys that `$t(...)` can lead to.
   * @param {string} nested
   */
  matching(nested) {
    const pattern = nested.replaceAll(".", "\\.").replace(/\{\{\w+\}\}/g, "[^.]+");
    return [...this.keys].filter((key) => new RegExp(`^${pattern}$`).test(key));
  }

  /** @param {string} key Without a plural suffix. */
  placeholders(key) {
    const forms = [...this.entries].filter(([form]) => form.replace(PLURAL, "") === key);
    return forms.flatMap(([, text]) => tokensOf(text)).filter((each) => typeof each !== "string");
  }

  /**
   * The parameters of an entry, apart from a plural's count, which a language may leave unsaid.
   * @param {string} key
   * @returns {Set<string>}
   */
  parameters(key) {
    const names = this.placeholders(key).flatMap(({ nested, name }) => {
      if (!nested) return name;
      const inKey = [...nested.matchAll(/\{\{(\w+)\}\}/g)].map(([, each]) => each);
      return [
        ...inKey,
        ...this.matching(nested)
          .slice(0, 1)
          .flatMap((k) => [...this.parameters(k)]),
      ];
    });
    return new Set(names.filter((name) => name !== "count" || this.entries.has(key)));
  }
}

/**
 * @param {Catalogue} english
 * @param {Catalogue} other
 * @param {string} key One that both have.
 * @returns {string[]}
 */
function faultsOf(english, other, key) {
  const [wanted, found] = [english.parameters(key), other.parameters(key)];
  const plural = !english.entries.has(key);
  return [
    ...[...wanted].filter((name) => !found.has(name)).map((name) => `lacks {{${name}}}`),
    ...[...found].filter((name) => !wanted.has(name)).map((name) => `is not given {{${name}}}`),
    ...(other.entries.has(plural ? `${key}_other` : key)
      ? []
      : ["has other forms than in English"]),
  ];
}

/**
 * @param {string} key
 * @param {string} text
 */
function isMalformed(key, text) {
  return tokensOf(text).some((token) => {
    if (typeof token === "string") return /\{\{|\}\}|\$t\(/.test(token);
    if (!token.format) return false;
    return SERVERS.test(key) || !FORMATS.includes(token.format);
  });
}

/**
 * @param {Catalogue} english
 * @param {Catalogue} other
 */
function check(english, other) {
  const report = (/** @type {string} */ problem) => problems.push(`${other.path}: ${problem}`);
  const nested = new Set();
  for (const key of other.keys) {
    for (const pattern of other.placeholders(key).flatMap((token) => token.nested ?? [])) {
      const found = other.matching(pattern);
      if (found.length === 0) report(`${key} nests ${pattern}, which is missing`);
      for (const each of found) nested.add(each);
    }
  }
  for (const key of english.keys) {
    if (!other.keys.has(key)) report(`missing key ${key}`);
    else for (const fault of faultsOf(english, other, key)) report(`${key} ${fault}`);
  }
  for (const key of other.keys) {
    if (!english.keys.has(key) && !nested.has(key)) report(`unused key ${key}`);
  }
  for (const [key, text] of other.entries) {
    if (!text || isMalformed(key, text)) report(`${key} is empty or has a malformed placeholder`);
  }
}

const present = readdirSync(folder).flatMap((name) => /^(.+)\.json$/.exec(name)?.[1] ?? []);
const english = new Catalogue("en");
for (const language of named.length ? named : present) {
  if (language !== "en") check(english, new Catalogue(language));
}

for (const problem of problems) console.error(problem);
process.exitCode = problems.length ? 1 : 0;
