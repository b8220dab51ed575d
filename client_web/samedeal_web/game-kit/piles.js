/** Finding cards in piles. A deck may have copies of a face, so a card is known by its place. */

/** @import { Pile, Piles } from "../net/types.js" */
/** @import { Move } from "./notation.js" */

/** @typedef {{ pile: string, index: number, face: string }} Card `index` is from the bottom. */

export const RANKS = "A23456789TJQK";

/**
 * From 1 for an Ace to 13 for a King.
 * @param {string} face
 */
export function rankOf(face) {
  return RANKS.indexOf(face[0]) + 1;
}

/**
 * A control has no entry among the piles, and counts as empty.
 * @param {Piles} piles
 * @param {string} pile
 * @returns {Pile}
 */
export function pileIn(piles, pile) {
  return piles[pile] ?? [0, []];
}

/** @param {Pile} pile */
export function sizeOf([hidden, shown]) {
  return hidden + shown.length;
}

/**
 * The cards of a pile whose faces are known, bottom first.
 * @param {Piles} piles
 * @param {string} pile
 * @returns {Card[]}
 */
export function cardsIn(piles, pile) {
  const [hidden, shown] = pileIn(piles, pile);
  return shown.flatMap((face, above) => (face ? { pile, index: hidden + above, face } : []));
}

/**
 * @param {Piles} piles
 * @param {string} pile
 * @returns {Card | null} Null if the pile is empty, or its top face is not known.
 */
export function topCard(piles, pile) {
  const face = pileIn(piles, pile)[1].at(-1);
  return face ? { pile, index: sizeOf(piles[pile]) - 1, face } : null;
}

/**
 * @param {Card | null} a
 * @param {Card | null} b
 */
export function sameCard(a, b) {
  return a !== null && a.pile === b?.pile && a.index === b.index && a.face === b.face;
}

/**
 * Every card on show with this face.
 * @param {Piles} piles
 * @param {string} face
 */
export function cardsWithFace(piles, face) {
  return Object.keys(piles)
    .filter((pile) => piles[pile][1].includes(face))
    .flatMap((pile) => cardsIn(piles, pile).filter((card) => card.face === face));
}

/**
 * Where a card is now that the piles may have changed.
 * @param {Piles} piles
 * @param {Card} card
 * @returns {Card | null} Null if it is not on show, or has moved and could be any of several.
 */
export function findAgain(piles, card) {
  const copies = cardsWithFace(piles, card.face);
  return copies.length === 1 ? copies[0] : (copies.find((copy) => sameCard(copy, card)) ?? null);
}

/**
 * The cards that a move names, as far as they are on show. Of copies in one pile, it is the upper.
 * @param {Piles} piles
 * @param {Move} move
 * @returns {Card[]}
 */
export function cardsNamed(piles, { faces, from }) {
  return faces.flatMap(
    (face) => cardsWithFace(piles, face).findLast(({ pile }) => !from || pile === from) ?? [],
  );
}

/**
 * @param {{ piles: Piles, moves: Move[] }} view
 * @param {Card} card
 */
export function movesOf({ piles, moves }, card) {
  const here = findAgain(piles, card);
  return moves.filter(
    (move) =>
      move.faces.includes(card.face) &&
      cardsNamed(piles, move).some((each) => sameCard(each, here)),
  );
}

/**
 * The card meant by a pile as a whole: the topmost that can move, else the top one.
 * @param {{ piles: Piles, moves: Move[] }} view
 * @param {string} pile
 */
export function likeliestCard(view, pile) {
  const movable = cardsIn(view.piles, pile).findLast((card) => movesOf(view, card).length > 0);
  return movable ?? topCard(view.piles, pile);
}
