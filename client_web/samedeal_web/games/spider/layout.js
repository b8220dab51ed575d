/** Spider: the stock and the finished runs above the ten columns or, on a wide felt, beside them. */

import { fitsAcross, leastOverhang, sideBySide } from "../../game-kit/columns.js";
import { cardBox, isSmall, TALL } from "../../game-kit/geometry.js";
import { parsePile, pileNames } from "../../game-kit/notation.js";

/** @import { Box, Layout, Space } from "../../game-kit/geometry.js" */
/** @import { Piles } from "../../net/types.js" */

export const COLUMN_NAMES = pileNames("t", 10);

const [COLUMNS, DEALS, RUNS] = [COLUMN_NAMES.length, 5, 8];
const EDGE = 6;
const WIDE = 1.5;
// The line that says how many deals are left.
const NOTE_PX = { width: 98, height: 22 };
// In card widths.
const USUAL_COLUMN = TALL + leastOverhang(5, 9);
const FAN = { stock: 0.16, runs: 0.42 };

/**
 * @typedef {object} Plan
 * @property {number} card
 * @property {Box} area The columns'.
 * @property {Box} button The stock's.
 * @property {(deal: number) => Box} deal From 0, the last to be dealt.
 * @property {(number: number) => Box} run From 0.
 */

/**
 * @param {Piles} piles
 * @param {Space} space
 * @returns {Layout}
 */
export function layOut(piles, space) {
  const { width, height, leftHanded } = space;
  const { card, area, button, deal, run } = (width > WIDE * height ? beside : above)(space);
  /** @param {Box} box */
  const handed = (box) => (leftHanded ? { ...box, x: width - box.x - box.width } : box);
  const columns = sideBySide(piles, COLUMNS, handed(area), card);

  /** @type {Layout["place"]} */
  const place = (pile, index) => {
    const { prefix, number } = parsePile(pile);
    if (prefix === "t") return columns.place(pile, index);
    return handed(prefix === "f" ? run(number - 1) : deal(Math.floor(index / COLUMNS)));
  };
  return {
    widest: Math.max(card, deal(0).width),
    narrowest: card,
    place,
    reach(pile) {
      if (pile === "stock") return handed(button);
      return COLUMN_NAMES.includes(pile) ? columns.reach(pile) : place(pile, 0);
    },
  };
}

/**
 * @param {Space} space
 * @returns {Plan}
 */
function above({ width, height }) {
  const fitsDown = (height - 3 * EDGE - NOTE_PX.height) / (TALL + USUAL_COLUMN);
  const card = Math.floor(Math.min(fitsAcross(COLUMNS, width), fitsDown));
  const pile = isSmall(card) && height > 1.5 * width ? Math.round(card * 1.3) : card;
  const margin = Math.max((width - COLUMNS * card * 1.22) / 2, EDGE);
  const fan = (1 + (DEALS - 1) * FAN.stock) * pile;
  const button = {
    x: margin,
    y: 0,
    width: Math.max(fan, NOTE_PX.width),
    height: EDGE + TALL * pile + NOTE_PX.height / 2,
  };
  const y = button.height + EDGE;
  const left = margin + (button.width - fan) / 2;
  const runsLeft = width - margin - (1 + (RUNS - 1) * FAN.runs) * pile;
  return {
    card,
    area: { x: 0, y, width, height: height - y - EDGE },
    button,
    deal: (deal) => cardBox(left + deal * FAN.stock * pile, EDGE, pile),
    run: (number) => cardBox(runsLeft + number * FAN.runs * pile, EDGE, pile),
  };
}

/**
 * @param {Space} space
 * @returns {Plan}
 */
function beside({ width, height }) {
  const room = height - 2 * EDGE;
  const side = Math.max(width / 9, NOTE_PX.width) + EDGE;
  const card = Math.floor(Math.min(fitsAcross(COLUMNS, width - side), room / USUAL_COLUMN));
  const pile = Math.floor(Math.min(card, (side - 2 * EDGE) / (1 + (DEALS - 1) * FAN.stock)));
  const button = { x: EDGE, y: 0, width: side - EDGE, height: EDGE + TALL * pile + NOTE_PX.height };
  const left = EDGE + (button.width - (1 + (DEALS - 1) * FAN.stock) * pile) / 2;
  const runsTop = button.height + 2 * EDGE;
  const step = Math.min((height - EDGE - runsTop - TALL * pile) / (RUNS - 1), FAN.runs * pile);
  return {
    card,
    area: { x: side, y: EDGE, width: width - side, height: room },
    button,
    deal: (deal) => cardBox(left + deal * FAN.stock * pile, EDGE, pile),
    run: (number) => cardBox(EDGE + (button.width - pile) / 2, runsTop + number * step, pile),
  };
}
