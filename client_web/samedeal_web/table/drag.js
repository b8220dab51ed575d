/** A run of cards in the air, and where it lands. */

import { grown, overlap } from "../game-kit/geometry.js";

/** @import { Felt } from "../felt/felt.js" */
/** @import { Dropping } from "../game-kit/descriptor.js" */
/** @import { Card } from "../game-kit/piles.js" */
/** @import { Input } from "./input.js" */

const ABOVE_ALL = 2 ** 30;
// In card widths: how far a drop may miss a pile that it fits, and how far a tap may slide.
const FORGIVEN = 0.35;
const SLIP = 0.3;

export class Drag {
  #felt;
  #input;
  #dropping;
  #card;
  #pieces;
  #starts;
  #farthest = 0;

  /**
   * @param {Felt} felt
   * @param {Input} input
   * @param {Dropping} dropping
   * @param {Card} card The first of the run.
   */
  constructor(felt, input, dropping, card) {
    this.#felt = felt;
    this.#input = input;
    this.#dropping = dropping;
    this.#card = card;
    this.#pieces = felt.run(card);
    this.#starts = this.#pieces.map((piece) => piece.box);
    for (const piece of this.#pieces) {
      piece.element.classList.add("held");
      piece.setDepth(ABOVE_ALL + piece.index);
    }
  }

  /** Whether it has gone too far to be a tap that slid. */
  get meant() {
    return this.#farthest >= SLIP * this.#felt.layout.widest;
  }

  /**
   * @param {number} dx
   * @param {number} dy
   */
  moveBy(dx, dy) {
    const wasMeant = this.meant;
    this.#farthest = Math.max(this.#farthest, Math.hypot(dx, dy));
    if (this.meant && !wasMeant) this.#input.select(this.#card);
    this.#pieces.forEach((piece, index) => {
      const start = this.#starts[index];
      piece.moveTo({ ...start, x: start.x + dx, y: start.y + dy }, this.#felt.layout.widest);
    });
  }

  drop() {
    const move = this.#landing();
    if (!move) return this.cancel();
    this.#release();
    this.#input.play(move);
  }

  cancel() {
    this.#release();
    for (const piece of this.#pieces) this.#felt.putBack(piece);
    if (this.meant) this.#input.select(null);
  }

  #release() {
    for (const piece of this.#pieces) piece.element.classList.remove("held");
    if (this.#pieces[0]) this.#felt.bringForward(this.#pieces[0].pile);
  }

  /** A pile that fits wins if it is anywhere near. Failing that, the server is asked. */
  #landing() {
    const [piece] = this.#pieces;
    if (!piece) return undefined;
    const { view } = this.#input;
    /** @param {number} margin */
    const touched = (margin) =>
      Object.keys(view.piles)
        .map((pile) => ({
          pile,
          area: overlap(grown(piece.box, margin), this.#felt.layout.reach(pile)),
        }))
        .filter(({ area }) => area > 0)
        .sort((a, b) => b.area - a.area)
        .map(({ pile }) => pile);

    const [hit] = touched(0);
    if (hit === piece.pile) return undefined;
    // Until every tap is answered, the pile hit may fit although no move says so yet.
    const near = view.settled ? touched(FORGIVEN * piece.box.width) : [hit];
    const { known, attempt } = this.#dropping;
    const fitting = near.map((pile) => pile && known(view, this.#card, pile)).find(Boolean);
    return fitting || (hit && attempt(view, this.#card, hit));
  }
}
