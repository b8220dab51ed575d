/**
 * Fails if the site uses anything that its oldest browsers lack, by MDN's compatibility data:
 * node tools/browser-support.js FOLDER
 *
 * eslint-plugin-compat would miss static members such as `AbortSignal.timeout`, and all CSS.
 */

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { parse } from "acorn";
import { full } from "acorn-walk";
import * as css from "css-tree";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

// client_web/samedeal_web/supported.js and the README name the same versions.
const OLDEST = { safari: 15.4, safari_ios: 15.4, chrome: 105, firefox: 125 };

// The site works without these: each is tested for, has a prefixed twin, or is only a nicety.
const OPTIONAL = new Set([
  "-webkit-tap-highlight-color",
  "-webkit-touch-callout",
  "@media (forced-colors)",
  "box-decoration-break",
  "cursor",
  "field-sizing",
  "forced-color-adjust",
  "navigator.share",
  "navigator.vibrate",
  "navigator.wakeLock",
  "overscroll-behavior",
  "resize",
  "text-wrap",
  "user-select",
  "word-break: auto-phrase",
  "zoom",
]);
// Fields of the server's messages whose names some browser interface has too.
const OUR_FIELDS = ["removed"];

const INTERFACES = { ...data.javascript.builtins, ...data.api };
const GLOBALS = { document: "Document", navigator: "Navigator", window: "Window" };
const SYNTAX = data.javascript.regular_expressions;

/** @param {any} entry */
function lacking(entry) {
  /** @type {(support: any, version: number) => boolean} */
  const has = ({ version_added, flags, prefix, alternative_name }, version) =>
    !(flags || prefix || alternative_name) &&
    Number.parseFloat(String(version_added).replace("≤", "")) <= version;
  return Object.entries(OLDEST)
    .filter(
      ([name, version]) => ![entry.__compat.support[name]].flat().some((s) => has(s, version)),
    )
    .map(([name]) => name);
}

/**
 * Every entry of that name anywhere below a part of the data.
 * @param {any} part
 * @param {string} name
 * @returns {any[]}
 */
function named(part, name) {
  return Object.entries(part).flatMap(([key, entry]) =>
    key === "__compat" ? [] : [...(key === name ? [entry] : []), ...named(entry, name)],
  );
}

/**
 * @param {any} node
 * @param {Set<string>} ours The names that the site declares for itself.
 * @returns {[string, any[]] | undefined}
 */
function scriptFeature(node, ours) {
  if (node.type === "StaticBlock") {
    return ["static block", [data.javascript.classes.static.initialization_blocks]];
  }
  if (/\(\?<[=!]/.test(node.regex?.pattern)) return ["lookbehind", [SYNTAX.lookbehind_assertion]];
  if (node.type === "Identifier" && !ours.has(node.name)) {
    return [node.name, [INTERFACES[node.name], data.api.Window[node.name]]];
  }
  if (node.type !== "MemberExpression" || node.computed) return undefined;
  const [object, member] = [node.object.name, node.property.name];
  const owner = !ours.has(object) && INTERFACES[GLOBALS[object] ?? object];
  const known = owner && (owner[`${member}_static`] ?? owner[member]);
  if (known) return [`${object}.${member}`, [known]];
  // Without types, a member is taken to be that of whichever interface is best supported.
  if (ours.has(member)) return undefined;
  return [`.${member}`, Object.values(INTERFACES).map((each) => each[member])];
}

/**
 * @param {any} node
 * @param {any} declaration The one that the node is part of, if any.
 * @returns {[string, any[]] | undefined}
 */
function styleFeature({ type, name, property }, declaration) {
  const { properties, selectors, types, "at-rules": rules } = data.css;
  if (type === "Declaration") return [property, [properties[property]]];
  if (type === "Identifier" && declaration) {
    return [`${declaration.property}: ${name}`, [properties[declaration.property]?.[name]]];
  }
  if (type === "Function") return [`${name}()`, named(types, name)];
  if (type.startsWith("Pseudo")) return [`:${name}`, [selectors[name]]];
  if (type === "NestingSelector") return ["nesting", [selectors.nesting]];
  if (type === "Atrule") return [`@${name}`, [rules[name]]];
  if (type === "FeatureRange") return ["a range in @media", [rules.media.range_syntax]];
  return type === "Feature" ? [`@media (${name})`, [rules.media[name]]] : undefined;
}

/** @param {string} folder */
function* usesIn(folder) {
  const paths = readdirSync(folder, { recursive: true }).map((name) => join(folder, String(name)));
  const options = { ecmaVersion: 2022, sourceType: "module", locations: true };
  const ours = new Set(OUR_FIELDS);
  const nodes = [];
  for (const path of paths.filter((each) => each.endsWith(".js"))) {
    full(parse(readFileSync(path, "utf8"), options), (node) => {
      nodes.push({ path, node });
      const declared = [node.id, node.key, ...(node.params ?? []), ...(node.properties ?? [])];
      for (const each of declared) ours.add(each?.name ?? each?.key?.name);
    });
  }
  for (const { path, node } of nodes) yield { path, node, feature: scriptFeature(node, ours) };

  for (const path of paths.filter((each) => each.endsWith(".css"))) {
    const found = [];
    css.walk(css.parse(readFileSync(path, "utf8"), { positions: true }), function (node) {
      found.push({ path, node, feature: styleFeature(node, this.declaration) });
    });
    yield* found;
  }
}

for (const { path, node, feature } of usesIn(process.argv[2])) {
  const [name, entries] = feature ?? ["", []];
  const gaps = entries.filter((entry) => entry?.__compat).map(lacking);
  const optional = OPTIONAL.has(name) || OPTIONAL.has(name.split(": ")[0]);
  if (optional || gaps.length === 0 || gaps.some((gap) => gap.length === 0)) continue;
  console.error(`${path}:${node.loc.start.line}: ${name} is missing from ${gaps[0].join(", ")}`);
  process.exitCode = 1;
}
