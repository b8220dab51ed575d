/** Arranges a court figure on the card: double-ended on the full face, a bust on the compact one. */

import { FIGURES } from "./figures.js";
import { discs, paint, shape, symmetric } from "./pen.js";
import { REGALIA } from "./regalia.js";

/** @import { Layer } from "./pen.js" */

/** Two corners are cut away to leave the indices on bare paper. */
const PANEL =
  "M50 4.5H91Q95.5 4.5 95.5 9V103Q95.5 107 91.5 107H59Q54 107 54 112V131.5Q54 135.5 50 135.5" +
  "H9Q4.5 135.5 4.5 131V37Q4.5 33 8.5 33H41Q46 33 46 28V8.5Q46 4.5 50 4.5Z";

/** @type {Layer[]} */
const ARM = [
  ["deep", "M30 52Q25 56 21 61Q14 58 6 59.5V67L10 70H30Z"],
  ["gold-line", "M11.5 60.5Q13 64 11.5 67.5M16 61Q17.5 64.5 16 67.5"],
  ["gold", "M4 59L7.5 59.3V68.2L4 67Z"],
];

/** @type {Layer[]} */
const HAND = [
  ["shade", "M4 60V66.5H-1.5C-4.5 66.5 -4.5 60 -1.5 60C-1.5 57.6 2 57.6 4 60Z"],
  ["hair-line", "M-2.6 62.2H0M-2.6 64.3H0"],
];

/** @type {Layer[]} */
const BELT = [
  ["gold", "M4.5 68H95.5V72H4.5Z"],
  ["deep", discs(0.8, ...Array.from({ length: 17 }, (_, step) => stud(step)))],
];

/** @type {Layer[]} */
const SHOULDERS = [["robe", symmetric("M0 46L8 46C17 47 21 51 21.5 58Q21.5 60 19.5 60L0 60")]];

/**
 * @param {number} step
 * @returns {[x: number, y: number]}
 */
function stud(step) {
  return [10 + 5 * step, 70];
}

/** @param {string} card */
export function court(card) {
  const { costume, head } = FIGURES[card[0]];
  /** @param {number} angle */
  const half = (angle) =>
    shape("g", { transform: `rotate(${angle} 50 70)` }, [
      ...paint([...ARM, ...REGALIA[card], ...HAND], "translate(20)"),
      ...paint([...costume, ...head], "translate(67)"),
    ]);
  return [
    ...paint([["tint", PANEL]]),
    half(0),
    half(180),
    ...paint([...BELT, ["amber-line", PANEL]]),
  ];
}

/** @param {string} card */
export function bust(card) {
  return paint([...SHOULDERS, ...FIGURES[card[0]].head], "translate(62 42) scale(1.55)");
}
