/** The outlines under the piles, and the faces of the controls. */

import { placesOf } from "../game-kit/pile-kinds.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** @import { Game } from "../game-kit/descriptor.js" */
/** @import { Layout } from "../game-kit/geometry.js" */
/** @import { Counters, Piles } from "../net/types.js" */

export class Bases {
  /** @type {Map<string, HTMLElement>} For each pile that has one. */
  elements = new Map();
  /** @type {Map<string, string>} The style that each was last given. */
  #placed = new Map();
  #kindOf;

  /**
   * @param {Game} game
   * @param {Piles} piles
   */
  constructor(game, piles) {
    this.#kindOf = game.kindOf;
    for (const pile of placesOf(game, piles)) {
      const { bare, mark, canRedeal, draws } = game.kindOf(pile);
      if (bare) continue;
      const control = !(pile in piles);
      const props = { class: control ? "base control" : "base", "data-mark": mark?.() };
      const signs = [canRedeal && icon("restart"), control && draws && icon("draw")];
      this.elements.set(pile, h("div", props, ...signs));
    }
  }

  /**
   * @param {Piles} piles
   * @param {Counters} counters
   * @param {Layout} layout
   */
  update(piles, counters, layout) {
    for (const [pile, base] of this.elements) {
      const { x, y, width, height } = layout.place(pile, 0);
      const at = `translate(${Math.round(x)}px, ${Math.round(y)}px)`;
      const placed = `--card-w:${width}px;height:${height}px;transform:${at}`;
      if (placed !== this.#placed.get(pile)) base.style.cssText = placed;
      this.#placed.set(pile, placed);
      const { canRedeal, usedUp } = this.#kindOf(pile);
      base.classList.toggle("spent", canRedeal?.(piles, counters) === false);
      base.classList.toggle("used-up", usedUp?.(piles, counters) === true);
    }
  }
}
