/** Laying out a column, whose cards close up as it grows. Lengths are in card widths. */

import { cardBox, isSmall, TALL } from "./geometry.js";
import { parsePile } from "./notation.js";

/** @import { Pile, Piles } from "../net/types.js" */
/** @import { Box } from "./geometry.js" */

// How much of a covered card shows. At `UP.least` its rank and suit are still whole.
const UP = { least: 0.32, most: 0.44, mostWhenSmall: 0.62, mostWhenTall: 0.68 };
// The narrowest cards open further, if there is room, to give a finger this much.
const FINGER_PX = 26;
const DOWN = { least: 0.06, most: 0.16, mostWhenTall: 0.34 };
// From the first of these to the second, a column's room lets it open further and further.
const TALL_ROOM = [3, 6];

/**
 * How much longer than one card a column is, when closed up as far as it goes.
 * @param {number} hidden
 * @param {number} shown
 */
export function leastOverhang(hidden, shown) {
  return hidden * DOWN.least + Math.max(shown - 1, 0) * UP.least;
}

/**
 * Where a card lies in a column that is as open as its room allows.
 * @param {Box} base Where the column's first card lies.
 * @param {Pile} column
 * @param {number} index
 * @param {number} room How much longer than one card the column may be.
 * @param {number} [spare] From 0 to 1, how much felt would otherwise lie empty.
 * @returns {Box}
 */
export function inColumn(base, [hidden, shown], index, room, spare = spareIn(room)) {
  const usualUp = isSmall(base.width)
    ? Math.max(UP.mostWhenSmall, Math.min(FINGER_PX / base.width, 0.85))
    : UP.most;
  const mostUp = usualUp + Math.max(UP.mostWhenTall - usualUp, 0) * spare;
  const mostDown = DOWN.most + (DOWN.mostWhenTall - DOWN.most) * spare;
  const least = leastOverhang(hidden, shown.length);
  const slack = hidden * mostDown + Math.max(shown.length - 1, 0) * mostUp - least;
  const openness = slack > 0 ? Math.min(Math.max((room - least) / slack, 0), 1) : 1;
  const down = DOWN.least + (mostDown - DOWN.least) * openness;
  const up = UP.least + (mostUp - UP.least) * openness;
  const hiddenBelow = Math.min(index, hidden);
  return { ...base, y: base.y + (hiddenBelow * down + (index - hiddenBelow) * up) * base.width };
}

/** @param {number} room */
function spareIn(room) {
  const [from, to] = TALL_ROOM;
  return Math.min(Math.max((room - from) / (to - from), 0), 1);
}

/**
 * The widest that a card can be, in pixels, for so many to lie side by side.
 * @param {number} count
 * @param {number} width
 */
export function fitsAcross(count, width) {
  return width / (count + (count + 1) * (width < 600 ? 0.06 : 0.12));
}

/**
 * Numbered columns, side by side in the middle of an area. One that outgrows the area has smaller
 * cards than the rest, so that every rank stays whole and no other column moves.
 * @param {Piles} piles
 * @param {number} count
 * @param {Box} area
 * @param {number} card A card's width, in pixels.
 * @param {number} [spare] As for `inColumn`.
 */
export function sideBySide(piles, count, area, card, spare) {
  const gap = Math.min((area.width - count * card) / (count + 1), card * 0.22);
  const left = area.x + (area.width - count * card - (count - 1) * gap) / 2;
  /** @param {number} number From 1. */
  const x = (number) => left + (number - 1) * (card + gap);
  return {
    x,
    gap,
    /** @type {(pile: string, index: number) => Box} */
    place(pile, index) {
      const [hidden, shown] = piles[pile];
      const fits = Math.floor(area.height / (TALL + leastOverhang(hidden, shown.length)));
      const width = Math.min(card, fits);
      const base = cardBox(x(parsePile(pile).number) + (card - width) / 2, area.y, width);
      return inColumn(base, piles[pile], index, area.height / width - TALL, spare);
    },
    /** @type {(pile: string) => Box} */
    reach: (pile) => ({ ...area, x: x(parsePile(pile).number) - gap / 2, width: card + gap }),
  };
}
