/** A win: the cards leap into a turning ring, under confetti. */

import { TALL } from "../game-kit/geometry.js";
import { motionWanted } from "../ui/appearance.js";
import { confetti } from "../ui/confetti.js";

/** @import { Felt } from "./felt.js" */

const RING_MS = 2400;
const FOLLOWING_MS = 400;
// An earlier tap is the tail of the one that won.
const SKIP_AFTER_MS = 700;
const RING_STEPS = 16;

/**
 * @param {Felt} felt
 * @param {HTMLElement} screen Its `--celebration` is set to how long this takes. A tap on it skips.
 * @param {number} delay Time for the last cards to land first.
 */
export function celebrate(felt, screen, delay) {
  if (!motionWanted()) return;
  const { width, height } = felt.element.getBoundingClientRect();
  ring(felt, width, height, delay);
  confetti(felt.element, delay);
  screen.style.setProperty("--celebration", `${delay + RING_MS + FOLLOWING_MS}ms`);
  const skip = () => {
    for (const animation of screen.getAnimations({ subtree: true })) {
      if (animation.effect?.getTiming().iterations === 1) animation.finish();
    }
  };
  setTimeout(() => felt.element.addEventListener("pointerup", skip, { once: true }), SKIP_AFTER_MS);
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
    element.animate([home, ...circling, home], {
      duration: RING_MS,
      delay: delay + (order / cards.length) * FOLLOWING_MS,
    });
  });
}
