/** Where each card of the pyramid lies, and which cards are free. */

import { parsePile } from "../../game-kit/notation.js";
import { topCard } from "../../game-kit/piles.js";

/** @import { Card } from "../../game-kit/piles.js" */
/** @import { Piles } from "../../net/types.js" */

export const ROWS = 7;

const PLACES = Array.from({ length: ROWS }, (_, row) =>
  Array.from({ length: row + 1 }, (_, step) => ({ row, step })),
).flat();

/**
 * Rows count from the tip and steps from the left, both from 0.
 * @param {string} pile
 */
export function placeOf(pile) {
  const { prefix, number } = parsePile(pile);
  return prefix === "p" ? PLACES[number - 1] : undefined;
}

/**
 * @param {Piles} piles
 * @param {string} pile
 * @returns {Card | null}
 */
export function freeCard(piles, pile) {
  const place = placeOf(pile);
  if (!place) return pile === "discard" ? null : topCard(piles, pile);
  const inFront = parsePile(pile).number + place.row + 1;
  const covered = topCard(piles, `p${inFront}`) ?? topCard(piles, `p${inFront + 1}`);
  return covered ? null : topCard(piles, pile);
}

/**
 * Those of the pyramid come first.
 * @param {Piles} piles
 */
export function freeCards(piles) {
  const all = [...Object.keys(piles).filter(placeOf), "waste", "stock"];
  return all.flatMap((pile) => freeCard(piles, pile) ?? []);
}
