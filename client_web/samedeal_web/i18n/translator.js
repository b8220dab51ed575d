/**
 * Makes text from a catalogue in i18next's JSON v4 format, of which it knows this much:
 *
 *   {{name}}                             a parameter
 *   {{name, format(option: value; ...)}} one formatted as a number, list, datetime or ordinal
 *   $t(card.{{card}})                    another entry, whose key may hold a parameter
 *   key_one, key_other, ...              plural forms, chosen by the parameter `count`
 *
 * Only the catalogue's own text is searched for these, so a name such as "{{x}}" stays as it is.
 */

/** @typedef {{ [key: string]: string | Catalogue }} Catalogue */
/** @typedef {string | number | Date | string[]} Value */

const PLACEHOLDER =
  /\$t\((?<nested>[^()]+)\)|\{\{(?<name>\w+)(?:, *(?<format>\w+)(?:\((?<options>[^()]*)\))?)?\}\}/g;
const PARAMETER = /\{\{(\w+)\}\}/g;

export const FORMATS = ["number", "list", "datetime", "ordinal"];

/**
 * Every entry, under its dotted key.
 * @param {Catalogue} catalogue
 * @returns {[key: string, text: string][]}
 */
export function entriesOf(catalogue, prefix = "") {
  return Object.entries(catalogue).flatMap(([key, value]) =>
    typeof value === "string" ? [[prefix + key, value]] : entriesOf(value, `${prefix}${key}.`),
  );
}

/**
 * An entry's plain text and placeholders, in order.
 * @param {string} text
 * @returns {(string | { nested?: string, name: string, format?: string, options?: string })[]}
 */
export function tokensOf(text) {
  const tokens = [];
  let end = 0;
  for (const found of text.matchAll(PLACEHOLDER)) {
    tokens.push(text.slice(end, found.index), { name: "", ...found.groups });
    end = found.index + found[0].length;
  }
  return [...tokens, text.slice(end)].filter(Boolean);
}

/**
 * As `String`, but a negative number has a minus sign rather than a hyphen.
 * @param {unknown} value
 */
export function plainText(value) {
  return typeof value === "number" && value < 0 ? `−${-value}` : String(value);
}

export class Translator {
  /** @type {Map<string, ReturnType<typeof tokensOf>>} */
  #entries = new Map();
  #locale;
  #report;
  /** @type {Map<string, any>} Making an Intl object costs far more than using it. */
  #intl = new Map();

  /**
   * @param {Catalogue} catalogue
   * @param {string} locale
   * @param {(error: Error) => void} report Told of a missing key or parameter. The text goes on.
   */
  constructor(catalogue, locale, report) {
    this.add(catalogue);
    this.#locale = locale;
    this.#report = report;
  }

  /** @param {Catalogue} catalogue */
  add(catalogue) {
    for (const [key, text] of entriesOf(catalogue)) this.#entries.set(key, tokensOf(text));
  }

  /** @param {string} key */
  has(key) {
    return this.#entries.has(key) || this.#entries.has(`${key}_other`);
  }

  /**
   * An entry as runs of text, between which stand any parameters that are other objects.
   * @template {object} [Other=never]
   * @param {string} key
   * @param {Record<string, Value | Other>} [params]
   * @returns {(string | Other)[]}
   */
  parts(key, params = {}) {
    const tokens = this.#entry(key, params.count) ?? [this.#missing(key, "The catalogue")];
    /** @type {(name: string) => any} */
    const param = (name) => params[name] ?? this.#missing(name, `The call of ${key}`);
    const parts = tokens.flatMap((token) => {
      if (typeof token === "string") return token;
      if (token.nested) {
        const inner = token.nested.replace(PARAMETER, (_, name) => param(name));
        return this.parts(inner, params);
      }
      const value = param(token.name);
      if (token.format) return this.format(value, token.format, token.options);
      return typeof value === "object" && !Array.isArray(value) ? value : plainText(value);
    });
    /** @type {(string | Other)[]} */
    const runs = [];
    for (const part of parts) {
      const joins = typeof part === "string" && typeof runs.at(-1) === "string";
      runs.push(joins ? runs.pop() + part : part);
    }
    return runs;
  }

  /**
   * @param {any} value
   * @param {string} format One of `FORMATS`.
   * @param {string} [options] Those of the format's Intl class, as "name: value; name: value".
   * @returns {string}
   */
  format(value, format, options = "") {
    if (format === "list") return this.#cached(Intl.ListFormat, options).format(value);
    if (format === "datetime") return this.#cached(Intl.DateTimeFormat, options).format(value);
    if (format !== "ordinal") return this.#cached(Intl.NumberFormat, options).format(value);
    // Weblate takes the suffixes _one, _two and _few for cardinal plurals, and would drop those
    // that a language's cardinals lack. So each ordinal form is an entry of its own.
    const form = this.#cached(Intl.PluralRules, "type: ordinal").select(value);
    return this.parts(`ordinal.${form}`, { number: value }).join("");
  }

  /**
   * @param {string} key
   * @param {unknown} count
   */
  #entry(key, count) {
    const form = typeof count === "number" && this.#cached(Intl.PluralRules, "").select(count);
    const plural =
      form && (this.#entries.get(`${key}_${form}`) ?? this.#entries.get(`${key}_other`));
    return plural || this.#entries.get(key);
  }

  /**
   * @template T
   * @param {new (locale: string, options: any) => T} Kind
   * @param {string} options
   * @returns {T}
   */
  #cached(Kind, options) {
    const key = `${Kind.name} ${options}`;
    if (!this.#intl.has(key)) this.#intl.set(key, new Kind(this.#locale, optionsIn(options)));
    return this.#intl.get(key);
  }

  /**
   * @param {string} name
   * @param {string} where
   */
  #missing(name, where) {
    this.#report(new Error(`${where} lacks "${name}".`));
    return name;
  }
}

/** @param {string} text */
function optionsIn(text) {
  const pairs = [...text.matchAll(/(\w+): *([^;]+)/g)].map(([, name, value]) => [
    name,
    value === "true" || value === "false" ? value === "true" : value,
  ]);
  return Object.fromEntries(pairs);
}
