/** How a player appears: a colour with an emblem or initial on it, and a name. */

import { tNodes } from "../i18n/index.js";
import { h, withSmallWords } from "./dom.js";
import { emblem } from "./emblems.js";
import { icon } from "./icons.js";

/** @import { Look, Person } from "../net/types.js" */

export const COLOURS = 10;
const LETTER_OR_PICTURE = /[\p{L}\p{N}\p{Extended_Pictographic}\p{Regional_Indicator}]/u;

// A flag, a family or an accented letter is several code points, and must stay whole.
const graphemes = new Intl.Segmenter();

/** @param {number} colour */
export function colourClass(colour) {
  return `colour-${colour % COLOURS}`;
}

/**
 * A player outside a room. Until they choose a colour it comes from their id, as on the server.
 * @param {string} id
 * @param {string} label
 * @param {Look | null} [look]
 * @returns {Person}
 */
export function personOf(id, label, look) {
  const usual = [...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % COLOURS;
  return { label, colour: look?.colour ?? usual, emblem: look?.emblem ?? null, bot: null };
}

/** @type {(...player: Parameters<typeof personOf>) => HTMLElement} */
export const avatarOf = (...player) => avatar(personOf(...player));

/** @param {Person} person */
export function avatar({ label, colour, emblem: worn, bot }) {
  const characters = [...graphemes.segment(label)].map(({ segment }) => segment);
  const initial = characters.find((each) => LETTER_OR_PICTURE.test(each)) ?? characters[0];
  const props = { class: `avatar ${colourClass(colour)}`, "aria-hidden": "true", translate: "no" };
  return h("span", props, worn ? emblem(worn) : bot ? icon("bot") : initial.toLocaleUpperCase());
}

/**
 * A name that cannot turn the text around it right to left.
 * @param {string} label
 */
export function nameTag(label) {
  return h("bdi", { class: "name", translate: "no" }, label);
}

/**
 * A name in a list, where the player's own is marked.
 * @param {string} label
 * @param {boolean} mine
 */
export function nameLine(label, mine) {
  const name = nameTag(label);
  const parts = mine ? tNodes("person.own_name", { name }) : [name];
  return h("span", { class: "line" }, ...withSmallWords(parts));
}

/**
 * As `nameTag`, for a name inside a sentence.
 * @param {string} label
 */
export function isolated(label) {
  return `\u2068${label}\u2069`;
}
