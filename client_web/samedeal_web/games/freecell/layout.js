/** FreeCell: cells and foundations above the eight columns or, on a low felt, on either side of them. */

import { fitsAcross, leastOverhang, sideBySide } from "../../game-kit/columns.js";
import { cardBox, grown, TALL } from "../../game-kit/geometry.js";
import { parsePile } from "../../game-kit/notation.js";

/** @import { Box, Layout, Space } from "../../game-kit/geometry.js" */
/** @import { Piles } from "../../net/types.js" */

export const COLUMNS = 8;

const EDGE = 6;
const LOW_PX = 420;
// In card widths.
const ROW_GAP = 0.22;
const USUAL_COLUMN = TALL + leastOverhang(0, 10);

/**
 * `slot` gives the place of a cell or foundation, from 1, in the first group or the second.
 * @typedef {{ card: number, area: Box, slot: (first: boolean, number: number) => Box }} Plan
 */

/**
 * @param {Piles} piles
 * @param {Space} space
 * @returns {Layout}
 */
export function layOut(piles, space) {
  const [above, aside] = [slotsAbove(piles, space), slotsBeside(space)];
  const { card, area, slot } = space.height < LOW_PX && aside.card > above.card ? aside : above;
  const columns = sideBySide(piles, COLUMNS, area, card);
  /** @param {string} pile */
  const slotOf = (pile) => {
    const { prefix, number } = parsePile(pile);
    return prefix === "t" ? undefined : slot((prefix === "c") !== space.leftHanded, number);
  };
  return {
    widest: card,
    narrowest: card,
    place: (pile, index) => slotOf(pile) ?? columns.place(pile, index),
    reach(pile) {
      const box = slotOf(pile);
      return box ? grown(box, 1) : columns.reach(pile);
    },
  };
}

/**
 * @param {Piles} piles
 * @param {Space} space
 * @returns {Plan}
 */
function slotsAbove(piles, { width, height }) {
  const top = Math.min(Math.max(height * 0.02, EDGE), 20);
  const fitsDown = (height - top - EDGE) / (TALL + ROW_GAP + USUAL_COLUMN);
  const card = Math.floor(Math.min(fitsAcross(COLUMNS, width), fitsDown));
  const y = top + (TALL + ROW_GAP) * card;
  const area = { x: 0, y, width, height: height - y - EDGE };
  const { x, gap } = sideBySide(piles, COLUMNS, area, card);
  // Each group closes up towards its own side, which leaves a space between the two.
  const closing = gap / 2;
  /** @type {Plan["slot"]} */
  const slot = (first, number) =>
    cardBox(
      first ? x(number) - (number - 1) * closing : x(number + 4) + (4 - number) * closing,
      top,
      card,
    );
  return { card, area, slot };
}

/**
 * @param {Space} space
 * @returns {Plan}
 */
function slotsBeside({ width, height }) {
  const room = height - 2 * EDGE;
  const small = Math.floor(Math.min((room / 4 - 3) / TALL, width / 12));
  const side = small + 3 * EDGE;
  const card = Math.floor(Math.min(fitsAcross(COLUMNS, width - 2 * side), room / USUAL_COLUMN));
  /** @type {Plan["slot"]} */
  const slot = (first, number) =>
    cardBox(
      first ? EDGE : width - EDGE - small,
      EDGE + ((number - 1) * room) / 4,
      Math.min(small, card),
    );
  return { card, area: { x: side, y: EDGE, width: width - 2 * side, height: room }, slot };
}
