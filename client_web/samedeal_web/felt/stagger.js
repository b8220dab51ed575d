/** When many cards move at once, they set off one after another. */

/** @import { PileKind } from "../game-kit/pile-kinds.js" */
/** @import { Slot } from "./matching.js" */
/** @import { Piece } from "./piece.js" */

const STEP_MS = { deal: 14, finish: 22, row: 28, sweep: 34 };
const LONGEST_MS = 1100;
const WHOLE_SUIT = 13;

/** @typedef {keyof typeof STEP_MS} Stagger */

/**
 * Recognises a row dealt from the stock, and a whole suit swept home.
 * @param {[Piece, Slot][]} moving
 * @param {(pile: string) => PileKind} kindOf
 * @returns {Stagger | undefined}
 */
export function staggerOf(moving, kindOf) {
  const homeward = moving.filter(([, slot]) => kindOf(slot.pile).home);
  if (homeward.length >= WHOLE_SUIT && homeward.length === moving.length) return "sweep";
  const fansOut = new Set(moving.map(([, slot]) => slot.pile)).size > 1;
  return fansOut && moving.every(([piece]) => kindOf(piece.pile).draws) ? "row" : undefined;
}

/**
 * @param {[Piece, Slot][]} moving
 * @param {Stagger} kind
 */
export function setOffInTurn(moving, kind) {
  const inTurn = kind === "row" ? moving : [...moving].sort(([, a], [, b]) => a.index - b.index);
  const step = Math.min(STEP_MS[kind], LONGEST_MS / moving.length);
  inTurn.forEach(([piece], order) => {
    piece.element.style.setProperty("--wait", `${order * step}ms`);
  });
}
