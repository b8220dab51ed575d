/** Where everything lies on the felt. Each game has its own layout, in pixels. */

/** A card's height, in widths. */
export const TALL = 1.4;
/** A thick pile rises by a step for so many cards. */
const CARDS_PER_STEP = 6;

const SMALL_BELOW_PX = 64;

/** @typedef {{ x: number, y: number, width: number, height: number }} Box */

/**
 * @typedef {object} Layout
 * @property {number} widest The width of the largest card.
 * @property {number} narrowest
 * @property {(pile: string, index: number) => Box} place The card at `index` from the bottom.
 * @property {(pile: string) => Box} reach The area in which a tap means this pile.
 * @property {(pile: string) => number | undefined} [depth] For piles that overlap other piles.
 */

/**
 * The room that the felt has.
 * @typedef {object} Space
 * @property {number} width
 * @property {number} height
 * @property {boolean} leftHanded
 */

/**
 * @param {number} x
 * @param {number} y
 * @param {number} width
 * @returns {Box}
 */
export function cardBox(x, y, width) {
  return { x, y, width, height: width * TALL };
}

/**
 * Whether cards of this width get the simpler faces of a phone.
 * @param {number} width
 */
export function isSmall(width) {
  return width < SMALL_BELOW_PX;
}

/**
 * Makes a squared pile look as thick as it is.
 * @param {Box} box
 * @param {number} index
 * @returns {Box}
 */
export function stacked(box, index) {
  const step = Math.max(1, Math.round(box.width / 70));
  return { ...box, y: box.y - Math.floor(index / CARDS_PER_STEP) * step };
}

/**
 * @param {Box} a
 * @param {Box} b
 */
export function overlap(a, b) {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(across, 0) * Math.max(down, 0);
}

/**
 * @param {Box} box
 * @param {number} margin
 * @returns {Box}
 */
export function grown({ x, y, width, height }, margin) {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}
