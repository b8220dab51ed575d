/** What the client's tests share. Importing it puts the English catalogue in place. */

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseMove } from "../../client_web/samedeal_web/game-kit/notation.js";
import { cardsIn, likeliestCard } from "../../client_web/samedeal_web/game-kit/piles.js";
import { setCatalogue } from "../../client_web/samedeal_web/i18n/index.js";

/** @import { Descriptor, View } from "../../client_web/samedeal_web/game-kit/descriptor.js" */
/** @import { Piles } from "../../client_web/samedeal_web/net/types.js" */

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
export const CLIENT = `${ROOT}client_web/samedeal_web/`;

/** Starts afresh, as a new page does. A missing key or parameter fails the test. */
export function speakEnglish() {
  setCatalogue(JSON.parse(readFileSync(`${CLIENT}i18n/en.json`, "utf8")), (error) => {
    throw error;
  });
}

speakEnglish();

/**
 * Piles from text such as "2 9S 8D": how many are hidden, then those on show. "?" is unknown.
 * @param {Record<string, string>} texts
 * @returns {Piles}
 */
export function pilesOf(texts) {
  const piles = Object.entries(texts).map(([name, text]) => {
    const [hidden, ...shown] = text.split(" ");
    return [name, [Number(hidden), shown.map((face) => (face === "?" ? null : face))]];
  });
  return Object.fromEntries(piles);
}

/**
 * Someone who touches piles through a game's gesture or keys, and notes what comes of it.
 * @param {Pick<Descriptor, "kindOf" | "gesture" | "keys">} game
 * @param {Piles} piles
 * @param {string[]} moves The legal ones.
 * @param {Partial<View>} [changes]
 */
export function playerAt({ kindOf, gesture, keys }, piles, moves, changes) {
  const start = { settled: true, selected: null, wholePile: false, oneTap: false };
  /** @type {View} */
  const view = { kindOf, piles, moves: moves.map(parseMove), ...start, ...changes };
  const [played, told] = [[], []];
  const play = (move) => played.push(move);
  const say = (text) => told.push(text);
  const select = (card) => Object.assign(view, { selected: card });
  const effects = { play, say, select, refuse: (_, why) => say(why), skipSpareTaps() {} };
  /** Without a card, the pile is named as a whole, as a key does. */
  const touch = (pile, card = null, twice = false) => {
    const [seen, whole] = [{ ...view }, card === null];
    view.wholePile = whole;
    gesture.touch(seen, { pile, card: card ?? likeliestCard(view, pile), twice, whole }, effects);
  };
  /** A finger on the upper card of this face. */
  const tap = (pile, face, twice = false) =>
    touch(
      pile,
      cardsIn(view.piles, pile).findLast((card) => card.face === face),
      twice,
    );
  const playBest = (pile) =>
    gesture.playBest(view, view.selected ?? likeliestCard(view, pile), effects);
  const press = (key, focused) =>
    keys.action(key)({ view, focused, play, touch, playBest: () => playBest(focused), toast: say });
  return { view, played, told, touch, tap, press };
}
