/** Golf: seven columns, with the stock and the waste below them or, on a wide felt, beside them. */

import { fitsAcross, sideBySide } from "../../game-kit/columns.js";
import { cardBox, stacked, TALL } from "../../game-kit/geometry.js";

/** @import { Box, Layout, Space } from "../../game-kit/geometry.js" */
/** @import { Piles } from "../../net/types.js" */

const COLUMNS = 7;
const EDGE = 8;
// In card widths: a full column when it is closed up and when it is open, and the gap below it.
const COLUMN = { least: TALL + 4 * 0.36, most: TALL + 4 * 0.68 };
const BETWEEN = 0.3;

/** @typedef {{ card: number, columns: Box, stock: Box, waste: Box }} Plan */

/**
 * @param {Piles} piles
 * @param {Space} space
 * @returns {Layout}
 */
export function layOut(piles, space) {
  const [low, aside] = [pilesBelow(space), pilesBeside(space)];
  const plan = aside.card > low.card ? aside : low;
  const { card, columns, stock, waste } = plan;
  const row = sideBySide(piles, COLUMNS, columns, card, plan === low ? 1 : 0);
  /** @type {Record<string, Box | undefined>} */
  const squared = { stock, waste };
  return {
    widest: stock.width,
    narrowest: card,
    place: (pile, index) =>
      pile === "stock" ? stacked(stock, index) : (squared[pile] ?? row.place(pile, index)),
    reach: (pile) => squared[pile] ?? row.reach(pile),
  };
}

/**
 * Upright there is height to spare, so the piles grow and everything moves towards the thumb.
 * @param {Space} space
 * @returns {Plan}
 */
function pilesBelow({ width, height, leftHanded }) {
  const room = height - 2 * EDGE;
  const fitsDown = room / (COLUMN.least + BETWEEN + TALL);
  const card = Math.floor(Math.min(fitsAcross(COLUMNS, width), fitsDown));
  const length = Math.min(COLUMN.most * card, room - (BETWEEN + TALL) * card);
  const pile = Math.max(
    Math.floor(Math.min((room - length - BETWEEN * card) / TALL, card * 1.5)),
    card,
  );
  const spare = room - length - BETWEEN * card - TALL * pile;
  const top = EDGE + spare * 0.5;
  const pilesTop = top + length + BETWEEN * card + spare * 0.3;
  const [first, second] = [-1.12, 0.12].map((x) => cardBox(width / 2 + x * pile, pilesTop, pile));
  const [stock, waste] = leftHanded ? [second, first] : [first, second];
  return { card, columns: { x: 0, y: top, width, height: length }, stock, waste };
}

/**
 * @param {Space} space
 * @returns {Plan}
 */
function pilesBeside({ width, height, leftHanded }) {
  const tall = 2 * TALL + BETWEEN;
  const card = Math.floor(Math.min(fitsAcross(COLUMNS + 1.4, width), (height - 2 * EDGE) / tall));
  const top = (height - tall * card) / 2;
  const side = 1.6 * card;
  const x = leftHanded ? width - side + 0.4 * card : 0.2 * card;
  return {
    card,
    columns: { x: leftHanded ? 0 : side, y: top, width: width - side, height: tall * card },
    stock: cardBox(x, top, card),
    waste: cardBox(x, top + (TALL + BETWEEN) * card, card),
  };
}
