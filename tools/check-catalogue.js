/**
 * Fails if the client's code and its English catalogue disagree, by a key that is missing or unused
 * or by a wrong parameter: node tools/check-catalogue.js FOLDER
 *
 * A key must be readable from its call: a string, a template, or a `?:` between those. Each
 * `${...}` of a template is one whole segment, and stands for every key that the catalogue has
 * there. So `game.${id}.heading` needs a heading under each child of `game`.
 */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "acorn";
import { ancestor } from "acorn-walk";
import { entriesOf, FORMATS, tokensOf } from "../client_web/samedeal_web/i18n/translator.js";

// The server uses these, and its own tests check them.
const SERVERS = /^(refusal|page|name|webhook_post)\./;
const ANY = "*";
const PLURAL = /_(zero|one|two|few|many|other)$/;
const ORDINAL_FORMS = ["zero", "one", "two", "few", "many", "other"];

const folder = process.argv[2];
const cataloguePath = join(folder, "i18n", "en.json");
const entries = new Map(entriesOf(JSON.parse(readFileSync(cataloguePath, "utf8"))));
/** The plural forms of an entry share one key. */
const keys = new Set([...entries.keys()].map((key) => key.replace(PLURAL, "")));
const used = new Set();
const problems = new Set();

/** @type {(where: string, problem: string) => void} */
const report = (where, problem) => void problems.add(`${where}: ${problem}`);

/**
 * The keys that a pattern stands for. Those that the catalogue lacks are reported.
 * @param {string} pattern
 * @param {string} where
 */
function keysOf(pattern, where) {
  const childrenOf = (/** @type {string} */ prefix) => {
    const below = [...keys].filter((key) => key.startsWith(prefix));
    const children = new Set(below.map((key) => key.slice(prefix.length).split(".")[0]));
    return children.size ? [...children] : [ANY];
  };
  let prefixes = [""];
  for (const segment of pattern.split(".")) {
    prefixes = prefixes.flatMap((prefix) =>
      (segment === ANY ? childrenOf(prefix) : [segment]).map((child) => `${prefix}${child}.`),
    );
  }
  const wanted = prefixes.map((prefix) => prefix.slice(0, -1));
  for (const key of wanted) if (!keys.has(key)) report(where, `missing key ${key}`);
  return wanted.filter((key) => keys.has(key));
}

/**
 * Marks a key as used, with all that it nests.
 * @param {string} key
 * @returns {string[]} The parameters that it needs.
 */
function use(key) {
  used.add(key);
  const texts = [key, `${key}_one`, `${key}_other`].flatMap((form) => entries.get(form) ?? []);
  const placeholders = texts.flatMap(tokensOf).filter((token) => typeof token !== "string");
  const needed = placeholders.flatMap(({ nested, name, format }) => {
    if (format === "ordinal") {
      for (const form of ORDINAL_FORMS) keysOf(`ordinal.${form}`, cataloguePath).forEach(use);
    }
    if (!nested) return name;
    const inKey = tokensOf(nested).flatMap((token) => token.name ?? []);
    const pattern = nested.replace(/\{\{\w+\}\}/g, ANY);
    return [...inKey, ...keysOf(pattern, cataloguePath).flatMap(use)];
  });
  return entries.has(key) ? needed : ["count", ...needed];
}

/**
 * @param {any} node
 * @returns {(string | null)[]} Null for a key that cannot be read.
 */
function patternsIn(node) {
  if (node?.type === "ConditionalExpression") {
    return [node.consequent, node.alternate].flatMap(patternsIn);
  }
  if (node?.type !== "TemplateLiteral")
    return [typeof node?.value === "string" ? node.value : null];
  const pattern = node.quasis.map((part) => part.value.cooked).join(ANY);
  return [/^\w+(\.(\*|[\w-]+))+$/.test(pattern) ? pattern : null];
}

/**
 * @param {any} node
 * @returns {string[] | null} Null if they cannot be read.
 */
function parametersIn(node) {
  if (!node) return [];
  const names = node.properties?.map(({ key, computed }) => !computed && key?.name);
  return names?.every(Boolean) ? names : null;
}

/**
 * @param {any} call
 * @param {string} where
 */
function checkCall({ arguments: [key, params] }, where) {
  const [patterns, given] = [patternsIn(key), parametersIn(params)];
  if (patterns.includes(null)) return report(where, "the key is not written out");
  if (patterns.every((pattern) => SERVERS.test(pattern) && pattern.includes(ANY))) return;
  const found = patterns.flatMap((pattern) => keysOf(pattern, where));
  const needed = new Set(found.flatMap(use));
  if (!given) return report(where, "the parameters are not written out");
  for (const name of needed) if (!given.includes(name)) report(where, `missing parameter ${name}`);
  for (const name of found.length ? given : []) {
    if (!needed.has(name)) report(where, `unused parameter ${name}`);
  }
}

/** @param {string} path */
function checkScript(path) {
  const options = { ecmaVersion: 2022, sourceType: "module", locations: true };
  ancestor(parse(readFileSync(path, "utf8"), options), {
    CallExpression(call, _, outer) {
      if (!["t", "tNodes"].includes(call.callee.name)) return;
      const where = `${path}:${call.loc.start.line}`;
      const deferred = outer.some(({ type }) => /Function|PropertyDefinition/.test(type));
      if (!deferred) report(where, "called while the module loads, before there is a catalogue");
      checkCall(call, where);
    },
  });
}

/**
 * @param {string} key
 * @param {string} text
 */
function checkEntry(key, text) {
  const [base, tokens] = [key.replace(PLURAL, ""), tokensOf(text)];
  const plural =
    /_(one|other)$/.test(key) && ["one", "other"].every((form) => entries.has(`${base}_${form}`));
  if (base !== key && !plural)
    report(cataloguePath, `${key} is not one of an _one and _other pair`);
  if (base === key && tokens.some((token) => token.name === "count")) {
    report(cataloguePath, `${key} has a count but no plural forms`);
  }
  const malformed = (/** @type {any} */ token) =>
    typeof token === "string"
      ? /\{\{|\}\}|\$t\(/.test(token)
      : token.format && !FORMATS.includes(token.format);
  if (tokens.some(malformed)) report(cataloguePath, `${key} has a malformed placeholder`);
}

for (const name of readdirSync(folder, { recursive: true })) {
  if (name.endsWith(".js")) checkScript(join(folder, name));
}
for (const [key, text] of entries) checkEntry(key, text);
for (const key of keys) if (SERVERS.test(key)) use(key);
for (const key of keys) if (!used.has(key)) report(cataloguePath, `unused key ${key}`);

for (const problem of problems) console.error(problem);
process.exitCode = problems.size ? 1 : 0;
