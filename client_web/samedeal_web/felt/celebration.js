/** A win: the cards leap into a turning ring, under confetti. */

import { TALL } from "../game-kit/geometry.js";
import { motionWanted } from "../ui/appearance.js";
import { confetti } from "../ui/confetti.js";

/** @import { Felt } from "./felt.js" */

const RING_MS = 3600;
const RING_STEPS = 16;

/**
 * @param {Felt} felt
 * @param {number} delay Time for the last cards to land first.
 */
export function celebrate(felt, delay) {
  if (!motionWanted()) return;
  const { width, height } = felt.element.getBoundingClientRect();
  ring(felt, width, height, delay);
  confetti(felt.element, delay);
}

/**
 * @param {Felt} felt
 * @param {number} width
 * @param {number} height
 * @param {number} delay
 */
function ring(felt, width, height, delay) {
  const { widest } = felt.layout;
  const span = Math.min(width, height);
  const scale = Math.min(1, span / 6.5 / widest);
  const radius = span * 0.47 - widest * scale * TALL;
  const cards = felt.pieces
    .filter((piece) => piece.face)
    .sort((a, b) => a.pile.localeCompare(b.pile) || a.index - b.index);

  cards.forEach(({ element }, order) => {
    /** @param {number} turn */
    const around = (turn) =>
      `translate(${width / 2}px, ${height / 2}px) rotate(${turn}turn) ` +
      `translate(0, ${-radius}px) scale(${scale}) translate(-50%, -100%)`;
    const circling = Array.from({ length: RING_STEPS + 1 }, (_, step) => ({
      transform: around(order / cards.length - 0.5 + (0.3 * step) / RING_STEPS),
      offset: 0.16 + (0.7 * step) / RING_STEPS,
    }));
    const home = { transform: element.style.transform, easing: "ease-in-out" };
    element.animate([home, ...circling, home], { duration: RING_MS, delay: delay + order * 8 });
  });
}
