/** Pyramid: the stock, the button that draws and the waste lie below it, or in a corner beside its tip. */

import { cardBox, stacked, TALL } from "../../game-kit/geometry.js";
import { parsePile } from "../../game-kit/notation.js";
import { placeOf, ROWS } from "./places.js";

/** @import { Box, Layout, Space } from "../../game-kit/geometry.js" */

const EDGE = 8;
// The line below the button, which says how many passes are left.
const NOTE_PX = 24;
const SMALLEST_BUTTON_PX = 44;
// In card widths.
const STEP = 1.05;
const DROP = { least: 0.5, most: 0.9 };
const BETWEEN = 0.35;
// The stock, the button and the waste side by side.
const TALON = 3.1;

/**
 * `drop` is from one row to the next, in card widths. `talon` is the place of its first card.
 * @typedef {{ card: number, top: number, drop: number, talon: Box, discard: Box }} Plan
 */

/**
 * @param {Space} space
 * @returns {Layout}
 */
export function layOut(space) {
  const [low, high] = [pilesBelow(space), pilesInCorners(space)];
  const { card, top, drop, talon, discard } = high.card > low.card ? high : low;
  const span = TALON * talon.width;
  /** @type {(x: number, width: number) => number} */
  const handed = (x, width) => (space.leftHanded ? space.width - x - width : x);
  const left = handed(talon.x, span);
  const size = Math.min(Math.max(0.8 * talon.width, SMALLEST_BUTTON_PX), span - 2 * talon.width);
  const y = talon.y + (talon.height - size) / 2;
  /** @type {Record<string, Box>} */
  const piles = {
    stock: { ...talon, x: left },
    draw: { x: left + (span - size) / 2, y, width: size, height: size },
    waste: { ...talon, x: left + span - talon.width },
    discard: { ...discard, x: handed(discard.x, discard.width) },
  };

  /** @param {string} pile */
  const base = (pile) => {
    const place = placeOf(pile);
    if (!place) return piles[pile];
    const x = (space.width - card) / 2 + (place.step - place.row / 2) * STEP * card;
    return cardBox(x, top + place.row * drop * card, card);
  };

  return {
    widest: talon.width,
    narrowest: card,
    depth: (pile) => (placeOf(pile) ? parsePile(pile).number : undefined),
    place: (pile, index) => (pile === "stock" ? stacked(piles.stock, index) : base(pile)),
    reach(pile) {
      if (pile !== "draw") return base(pile);
      const [x, width] = [left + talon.width, span - 2 * talon.width];
      return { x, y: talon.y, width, height: talon.height + NOTE_PX };
    },
  };
}

/**
 * @param {Space} space
 * @returns {Plan}
 */
function pilesBelow({ width, height }) {
  const room = height - 2 * EDGE - NOTE_PX;
  const fitsDown = room / ((ROWS - 1) * DROP.least + 2 * TALL + BETWEEN);
  const card = Math.floor(Math.min((width - EDGE) / (ROWS * STEP), fitsDown));
  const scale = Math.min(Math.max((fitsDown / card) ** 0.8, 1), 1.35);
  const pile = Math.floor(card * scale);
  const fixed = (TALL + BETWEEN) * card + TALL * pile;
  const drop = Math.min((room - fixed) / (ROWS - 1) / card, DROP.most);
  const spare = room - fixed - (ROWS - 1) * drop * card;
  const y = EDGE + room - spare * 0.2 - TALL * pile;
  const half = (ROWS * STEP * card) / 2 - 0.2 * card;
  return {
    card,
    top: EDGE + spare * 0.5,
    drop,
    talon: cardBox(width / 2 - half, y, pile),
    discard: cardBox(width / 2 + half - card, y + (TALL * (pile - card)) / 2, card),
  };
}

/**
 * @param {Space} space
 * @returns {Plan}
 */
function pilesInCorners({ width, height }) {
  const edge = Math.max(height * 0.025, 1.5 * EDGE);
  const room = height - edge - EDGE;
  // The talon stands clear of the fourth row.
  const half = 2 * STEP + 0.3 + TALON;
  const fitsDown = room / ((ROWS - 1) * DROP.least + TALL);
  const card = Math.floor(Math.min((width / 2 - edge) / half, fitsDown));
  const drop = Math.min((room / card - TALL) / (ROWS - 1), DROP.most);
  const top = edge + (room - ((ROWS - 1) * drop + TALL) * card) / 2;
  return {
    card,
    top,
    drop,
    talon: cardBox(width / 2 - half * card, top, card),
    discard: cardBox(width / 2 + (half - TALON / 2 - 0.5) * card, top, card),
  };
}
