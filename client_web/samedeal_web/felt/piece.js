/** The element that stands for one card. It is moved by transforms, and never made again. */

import { cardFace } from "../art/faces.js";
import { isSmall } from "../game-kit/geometry.js";
import { h } from "../ui/dom.js";

/** @import { Box } from "../game-kit/geometry.js" */

export class Piece {
  #front = h("div", { class: "front" });
  #drawn = "";
  #transform = "";
  #depth = 0;

  element = h("div", { class: "card" }, h("div", { class: "back" }), this.#front);
  index = 0;
  /** @type {string | null} */
  face = null;
  faceUp = false;
  /** @type {Box} */
  box = { x: 0, y: 0, width: 0, height: 0 };

  /** @param {string} pile */
  constructor(pile) {
    this.pile = pile;
  }

  /**
   * @param {boolean} faceUp
   * @param {string | null} face Null for a card that is covered, and keeps any face it has.
   */
  turn(faceUp, face) {
    const shown = faceUp ? (face ?? this.face) : null;
    if (faceUp === this.faceUp && shown === this.face) return;
    [this.faceUp, this.face] = [faceUp, shown];
    this.element.classList.toggle("up", faceUp);
    if (shown) this.element.dataset.card = shown;
    else delete this.element.dataset.card;
    // A card that turns face down keeps its picture, which is still seen during the turn.
    if (faceUp && (shown ?? "") !== this.#drawn) {
      this.#drawn = shown ?? "";
      this.#front.replaceChildren(shown ? cardFace(shown) : "");
    }
  }

  /**
   * @param {Box} box
   * @param {number} fullWidth The element's own width. Scaling it down keeps it sharp.
   */
  moveTo(box, fullWidth) {
    if (box.width !== this.box.width)
      this.element.classList.toggle("small-cards", isSmall(box.width));
    this.box = box;
    const [x, y] = [Math.round(box.x), Math.round(box.y)];
    const transform = `translate(${x}px, ${y}px) scale(${box.width / fullWidth})`;
    if (transform !== this.#transform) this.element.style.transform = transform;
    this.#transform = transform;
  }

  /** @param {number} depth */
  setDepth(depth) {
    if (depth !== this.#depth) this.element.style.zIndex = String(depth);
    this.#depth = depth;
  }
}
