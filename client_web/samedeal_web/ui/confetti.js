/** A shower of confetti, in the players' colours. */

import { motionWanted } from "./appearance.js";
import { h } from "./dom.js";
import { colourClass } from "./person.js";

const PIECES = 60;

/**
 * @param {HTMLElement} parent It falls from the top of this to the bottom.
 * @param {number} delay
 */
export function confetti(parent, delay) {
  if (!motionWanted()) return;
  const { width, height } = parent.getBoundingClientRect();
  for (let count = 0; count < PIECES; count++) {
    const piece = h("i", { class: `confetti ${colourClass(count)}` });
    const x = Math.random() * width;
    const landing = x + (Math.random() - 0.5) * 160;
    const spin = `rotate3d(1, ${Math.random()}, 1, ${2 + Math.random() * 3}turn)`;
    parent.append(piece);
    piece.animate(
      [
        { transform: `translate(${x}px, -20px)`, opacity: 1 },
        { opacity: 1, offset: 0.8 },
        { transform: `translate(${landing}px, ${height}px) ${spin}`, opacity: 0 },
      ],
      { duration: 1800 + Math.random() * 1200, delay: delay + Math.random() * 900 },
    ).onfinish = () => piece.remove();
  }
}
