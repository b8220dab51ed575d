/** The kinds of pile that many games have. A game may change one, or make its own. */

import { t } from "../i18n/index.js";
import { cardName } from "../i18n/words.js";
import { parsePile } from "./notation.js";
import { RANKS, sizeOf } from "./piles.js";

/** @import { Counters, Pile, Piles } from "../net/types.js" */

/**
 * @typedef {object} PileKind
 * @property {(pile: string) => string} name Its name inside a sentence.
 * @property {(pile: string, cards: Pile) => string} label What a screen reader calls its button.
 * @property {boolean} [spread] Each of its face-up cards can be seen and pointed at.
 * @property {boolean} [thick] It shows how many cards it has.
 * @property {boolean} [bare] It has no outline, and no button while it shows no card.
 * @property {boolean} [onlyShown] Nothing can be done with it, so it has a label but no button.
 * @property {boolean} [oneRow] For the left and right keys, all of this kind are in one row.
 * @property {boolean} [draws] A tap on it draws.
 * @property {boolean} [accepts] The player can put cards down on it.
 * @property {boolean} [home] Cards end up here, and any pile of this kind stands for the right one.
 * @property {boolean} [turnsOver] Its hidden cards turn up where they lie, which is spoken.
 * @property {(cards: Pile, index: number) => string | null} [covered] Its hidden cards lie face up,
 *   and this is one's face if that can be worked out.
 * @property {() => string} [mark] A letter in its outline.
 * @property {(piles: Piles, counters: Counters) => boolean} [canRedeal] Whether its outline shows
 *   the redeal arrow.
 * @property {(piles: Piles, counters: Counters) => boolean} [usedUp] Whether a control is faded.
 * @property {(piles: Piles, counters: Counters) => string} [note] A few words that it always shows,
 *   in place of any count. They are spoken when they change.
 * @property {(piles: Piles, pile: string) => number} [dimmed] How many of its cards, from the
 *   bottom, cannot move.
 */

/**
 * @param {Record<string, PileKind>} kinds By the letters of a pile's name.
 * @returns {(pile: string) => PileKind}
 */
export function kindsByPrefix(kinds) {
  return (pile) => {
    const { prefix } = parsePile(pile);
    if (!Object.hasOwn(kinds, prefix)) throw new RangeError(`Not a pile of this game: ${pile}`);
    return kinds[prefix];
  };
}

/**
 * The names of a game's piles and controls.
 * @param {{ controls?: string[] }} game
 * @param {Piles} piles
 */
export function placesOf({ controls = [] }, piles) {
  return [...controls, ...Object.keys(piles)];
}

/**
 * The pile or control that a tap draws from, if the game has one.
 * @param {{ kindOf: (pile: string) => PileKind, controls?: string[] }} game
 * @param {Piles} piles
 */
export function drawPile(game, piles) {
  return placesOf(game, piles).find((pile) => game.kindOf(pile).draws);
}

/** @param {string | null | undefined} face Unknown while the server has yet to turn the card. */
export function faceName(face) {
  return face ? cardName(face) : t("pile.turning_over");
}

/** @type {PileKind} */
export const STOCK = {
  thick: true,
  draws: true,
  name: () => t("pile.stock.name"),
  label: (_, cards) =>
    sizeOf(cards) ? t("pile.stock.label", { count: sizeOf(cards) }) : t("pile.stock.empty"),
};

/** @type {PileKind} */
export const WASTE = {
  covered: () => null,
  name: () => t("pile.waste.name"),
  label(_, cards) {
    if (sizeOf(cards) === 0) return t("pile.waste.empty");
    const [top, ...below] = cards[1].slice(-3).reverse();
    const [card, under] = [faceName(top), below.map(faceName)];
    return under.length ? t("pile.waste.fan", { card, under }) : t("pile.waste.label", { card });
  },
};

/** @type {PileKind} */
export const COLUMN = {
  spread: true,
  accepts: true,
  turnsOver: true,
  name: (pile) => t("pile.column.name", { number: parsePile(pile).number }),
  label(pile, [hidden, shown]) {
    const { number } = parsePile(pile);
    const faceDown = hidden ? [t("pile.column.face_down", { count: hidden })] : [];
    const cards = [...faceDown, ...shown.map(faceName)];
    return cards.length
      ? t("pile.column.label", { number, cards })
      : t("pile.column.empty", { number });
  },
};

/** @type {PileKind} One suit, from its Ace up. */
export const FOUNDATION = {
  accepts: true,
  home: true,
  // Knowing what a foundation covers lets each card fly to its own when a game is finished.
  covered: ([, [face]], index) => (face ? RANKS[index] + face[1] : null),
  mark: () => t("pile.foundation.mark"),
  name: (pile) => t("pile.foundation.name", { number: parsePile(pile).number }),
  label(pile, cards) {
    const { number } = parsePile(pile);
    if (sizeOf(cards) === 0) return t("pile.foundation.empty", { number });
    return t("pile.foundation.label", { number, card: faceName(cards[1].at(-1)) });
  },
};
