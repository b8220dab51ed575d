/** The parts of a game's `guess`. Each gives only the piles that change. */

import { cardsNamed, sizeOf } from "./piles.js";

/** @import { Piles } from "../net/types.js" */
/** @import { Move } from "./notation.js" */
/** @import { Card } from "./piles.js" */

/**
 * A move's card, with all that lies on it, goes to another pile.
 * @param {Piles} piles
 * @param {Move} move
 * @param {string | null} [to] For a move that does not say where.
 * @returns {Piles}
 */
export function carried(piles, move, to = move.to) {
  const [card] = cardsNamed(piles, move);
  return card && to ? movedTo(piles, card, to) : {};
}

/**
 * The same for a card that is known by its place.
 * @param {Piles} piles
 * @param {Card} card
 * @param {string} to
 * @returns {Piles}
 */
export function movedTo(piles, card, to) {
  if (!piles[to] || card.pile === to) return {};
  const [hidden, shown] = piles[card.pile];
  const cut = card.index - hidden;
  return {
    [card.pile]: [hidden, shown.slice(0, cut)],
    [to]: [piles[to][0], [...piles[to][1], ...shown.slice(cut)]],
  };
}

/**
 * Face-down cards go to another pile, where their faces are unknown until the server answers.
 * @param {Piles} piles
 * @param {string} from
 * @param {string} to
 * @param {number} most
 * @returns {Piles}
 */
export function drawn(piles, from, to, most) {
  const count = Math.min(most, piles[from][0]);
  if (count === 0) return {};
  return {
    [from]: [piles[from][0] - count, []],
    [to]: [piles[to][0], [...piles[to][1], ...Array(count).fill(null)]],
  };
}

/**
 * A whole pile is turned face down onto an empty one.
 * @param {Piles} piles
 * @param {string} from
 * @param {string} to
 * @returns {Piles}
 */
export function turnedOver(piles, from, to) {
  return { [to]: [sizeOf(piles[from]), []], [from]: [0, []] };
}
