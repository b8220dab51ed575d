/**
 * One button for each pile, lying over its cards. Fingers, keys and screen readers all use these.
 * They last as long as the felt, so the focus stays put while cards come and go.
 */

import { placesOf } from "../game-kit/pile-kinds.js";
import { pileIn, sizeOf } from "../game-kit/piles.js";
import { t } from "../i18n/index.js";
import { h, setText } from "../ui/dom.js";

/** @import { Game } from "../game-kit/descriptor.js" */
/** @import { Box, Layout } from "../game-kit/geometry.js" */
/** @import { PileKind } from "../game-kit/pile-kinds.js" */
/** @import { Counters, Piles } from "../net/types.js" */

/**
 * @typedef {object} Entry
 * @property {PileKind} kind
 * @property {HTMLElement} button
 * @property {HTMLElement | undefined} count
 * @property {Box} box
 * @property {string} placed The style that it was last given.
 */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class PileButtons {
  element = h("div", { class: "pile-buttons" });
  /** @type {Map<string, Entry>} */
  #entries = new Map();
  #firstPile;

  /**
   * @param {Game} game
   * @param {Piles} piles
   */
  constructor(game, piles) {
    this.#firstPile = game.firstPile;
    for (const pile of placesOf(game, piles)) {
      const kind = game.kindOf(pile);
      const badge = {
        class: kind.note ? "pile-count worded" : "pile-count",
        "aria-hidden": "true",
      };
      const count = kind.thick || kind.note ? h("span", badge) : undefined;
      const props = { class: "pile-button", "data-pile": pile };
      const button = kind.onlyShown
        ? h("div", { ...props, role: "img" })
        : h("button", { ...props, type: "button" }, count);
      this.element.append(button);
      const box = { x: 0, y: 0, width: 0, height: 0 };
      this.#entries.set(pile, { kind, button, count, box, placed: "" });
    }
  }

  /** @returns {string | undefined} */
  get focused() {
    return this.pileOf(document.activeElement);
  }

  /** @param {EventTarget | null} target */
  pileOf(target) {
    const ours = target instanceof HTMLElement && this.element.contains(target);
    return ours ? target.dataset.pile : undefined;
  }

  /** @param {string} pile */
  focus(pile) {
    this.#entries.get(pile)?.button.focus({ preventScroll: true });
  }

  /**
   * Moves the focus to the nearest pile in an arrow key's direction.
   * @param {string} key
   * @returns {boolean} Whether it was an arrow key.
   */
  step(key) {
    if (!(key in ARROWS)) return false;
    const [across, down] = ARROWS[key];
    const from = this.#entries.get(this.focused ?? "");
    if (!from) {
      this.focus(this.#firstPile);
      return true;
    }
    this.#focusNearest(({ box, kind }) => {
      const [dx, dy] = [box.x - from.box.x, box.y - from.box.y];
      const ahead = dx * across + dy * down;
      const oneRow = across !== 0 && kind.oneRow && kind === from.kind;
      const aside = oneRow ? 0 : Math.abs(dx * down + dy * across);
      return ahead > 1 ? ahead + aside * (across ? 20 : 1) : Number.POSITIVE_INFINITY;
    });
    return true;
  }

  /**
   * @param {Piles} piles
   * @param {Counters} counters
   * @param {Layout} layout
   * @param {(pile: string, label: string) => string} annotate Adds to a label, as by "Selected".
   */
  update(piles, counters, layout, annotate) {
    const had = this.#entries.get(this.focused ?? "");
    for (const [pile, entry] of this.#entries) {
      const { kind, button, count } = entry;
      entry.box = layout.reach(pile);
      const { x, y, width, height } = entry.box;
      const placed = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
      if (placed !== entry.placed) button.style.cssText = placed;
      entry.placed = placed;
      const [cards, note] = [pileIn(piles, pile), kind.note?.(piles, counters)];
      const hidden = Boolean(kind.bare) && cards[1].length === 0;
      if (hidden !== button.hidden) button.hidden = hidden;
      const plain = kind.label(pile, cards);
      const noted = note ? t("pile.noted", { label: plain, note }) : plain;
      const label = hidden ? "" : annotate(pile, noted);
      if (label !== button.getAttribute("aria-label")) button.setAttribute("aria-label", label);
      if (count) setText(count, note ?? String(sizeOf(cards) || ""));
    }
    if (had?.button.hidden) {
      this.#focusNearest(({ box }) => Math.hypot(box.x - had.box.x, box.y - had.box.y));
    }
  }

  /** @param {(entry: Entry) => number} distance */
  #focusNearest(distance) {
    const [nearest] = [...this.#entries]
      .filter(([, entry]) => !entry.button.hidden && !entry.kind.onlyShown)
      .map(([pile, entry]) => ({ pile, far: distance(entry) }))
      .filter(({ far }) => Number.isFinite(far))
      .sort((a, b) => a.far - b.far);
    if (nearest) this.focus(nearest.pile);
  }
}
