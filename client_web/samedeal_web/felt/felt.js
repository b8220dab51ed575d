/** Draws a view of a table. It knows nothing of who is playing, or of what is legal. */

import { isSmall } from "../game-kit/geometry.js";
import { drawPile } from "../game-kit/pile-kinds.js";
import { cardsNamed, sizeOf } from "../game-kit/piles.js";
import { gameName } from "../games/index.js";
import { t } from "../i18n/index.js";
import { motionWanted } from "../ui/appearance.js";
import { h } from "../ui/dom.js";
import { Bases } from "./bases.js";
import { match } from "./matching.js";
import { Piece } from "./piece.js";
import { PileButtons } from "./pile-buttons.js";
import { setOffInTurn, staggerOf } from "./stagger.js";

/** @import { Game } from "../game-kit/descriptor.js" */
/** @import { Layout } from "../game-kit/geometry.js" */
/** @import { Move } from "../game-kit/notation.js" */
/** @import { Card } from "../game-kit/piles.js" */
/** @import { Counters, Piles } from "../net/types.js" */
/** @import { Preferences } from "../state/preferences.js" */
/** @import { Slot } from "./matching.js" */
/** @import { Stagger } from "./stagger.js" */

// As in styles/cards.css.
const FLIGHT_MS = 190;

/** @typedef {{ piles: Piles, counters?: Counters }} Shown */

/**
 * @typedef {object} Marks
 * @property {Card | null} selected And with it the cards on top of it.
 * @property {string[]} targets The piles that the selected card can go to.
 * @property {string[]} playable Piles to name as playable for a screen reader.
 * @property {Move | null} hint
 */

export class Felt {
  /** @type {readonly Piece[]} One for each card of the deck. */
  pieces;
  /** @type {Layout} */
  layout;

  #game;
  #preferences;
  #piles;
  #counters;
  #size = { width: 0, height: 0 };
  #bases;
  /** @type {Map<string, number>} The pile last landed on is in front, so cards fly over others. */
  #fronts = new Map();
  #front = 1;
  #landsAt = 0;
  #pause = 0;
  #staggered = false;
  /** @type {Marks} */
  #marks = { selected: null, targets: [], playable: [], hint: null };

  /**
   * @param {Game} game
   * @param {Shown} shown
   * @param {{ preferences: Preferences, deal: boolean, until: AbortSignal }} options
   */
  constructor(game, { piles, counters = {} }, { preferences, deal, until }) {
    this.#game = game;
    this.#preferences = preferences;
    this.#piles = piles;
    this.#counters = counters;
    const deckSize = Object.values(piles).reduce((sum, pile) => sum + sizeOf(pile), 0);
    this.pieces = Array.from({ length: deckSize }, () => new Piece(game.firstPile));
    this.layout = this.#layOut();
    this.buttons = new PileButtons(game, piles);
    this.#bases = new Bases(game, piles);
    const label = t("table.label", { game: gameName(game.id) });
    this.element = h(
      "div",
      { class: "felt still", "data-game": game.id, role: "group", "aria-label": label },
      h("div", { class: "pieces", "aria-hidden": "true" }, ...this.#elements()),
      this.buttons.element,
    );

    const observer = new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width === 0 || contentRect.height < 40) return;
      const dealing = deal && this.#size.width === 0;
      this.#size = { width: contentRect.width, height: contentRect.height };
      this.#resize(dealing);
    });
    observer.observe(this.element);
    until.addEventListener("abort", () => observer.disconnect());
    preferences.changed.listen(() => this.#showAgain(), until);
  }

  /**
   * @param {Shown} shown
   * @param {{ marks?: Marks, stagger?: Stagger }} [options]
   */
  show({ piles, counters = {} }, { marks = this.#marks, stagger } = {}) {
    [this.#piles, this.#marks, this.#counters] = [piles, marks, counters];
    if (this.#size.width === 0) return;
    const { kindOf } = this.#game;
    const pairs = match(this.pieces, piles, kindOf);
    const moving = pairs.filter(([piece, slot]) => piece.pile !== slot.pile);
    const kind = stagger ?? staggerOf(moving, kindOf);
    const inFlightMs = this.#landsAt - performance.now();
    clearTimeout(this.#pause);
    if (kind === "sweep" && inFlightMs > 0 && motionWanted()) {
      // The card that completes a run is seen to land before the run leaves.
      this.#pause = setTimeout(() => this.#showAgain(), inFlightMs);
      return;
    }

    this.layout = this.#layOut();
    this.element.style.setProperty("--card-w", `${this.layout.widest}px`);
    this.element.classList.toggle("small-cards", isSmall(this.layout.narrowest));
    this.#bases.update(piles, counters, this.layout);
    for (const pile of new Set(moving.map(([, slot]) => slot.pile))) this.bringForward(pile);
    if (moving.length > 0) this.#setOff(moving, kind);
    const dimmed = new Map(
      Object.keys(piles).map((pile) => [pile, kindOf(pile).dimmed?.(piles, pile)]),
    );
    for (const [piece, slot] of pairs) this.#lay(piece, slot, dimmed.get(slot.pile));
    this.#mark();
  }

  /** @param {Piece} piece */
  putBack(piece) {
    const { pile, index } = piece;
    piece.moveTo(this.layout.place(pile, index), this.layout.widest);
    const front = this.#fronts.get(pile) ?? 1;
    piece.setDepth(this.layout.depth?.(pile) ?? front * this.pieces.length + index);
  }

  /** @param {string} pile */
  bringForward(pile) {
    this.#fronts.set(pile, ++this.#front);
  }

  /**
   * The pieces of a pile, bottom first.
   * @param {string} pile
   */
  piecesIn(pile) {
    return this.pieces.filter((piece) => piece.pile === pile).sort((a, b) => a.index - b.index);
  }

  /**
   * The piece of a card and those lying on it, bottom first.
   * @param {Card | null} card
   */
  run(card) {
    if (!card) return [];
    const copies = this.pieces.filter(({ face }) => face === card.face);
    const inPlace = copies.find(({ pile, index }) => pile === card.pile && index === card.index);
    const first = copies.length === 1 ? copies[0] : inPlace;
    return first ? this.piecesIn(first.pile).filter(({ index }) => index >= first.index) : [];
  }

  /** @param {Move} move One that was refused. */
  shake(move) {
    if (!motionWanted()) return;
    const steps = ["0", "-6px", "5px", "-3px", "0"].map((translate) => ({ translate }));
    for (const element of this.#movedBy(move).flat()) {
      element?.animate(steps, { duration: 280, easing: "ease-out" });
    }
  }

  /** @param {Stagger} [stagger] */
  #showAgain(stagger) {
    this.show({ piles: this.#piles, counters: this.#counters }, { stagger });
  }

  #elements() {
    return [...this.#bases.elements.values(), ...this.pieces.map((piece) => piece.element)];
  }

  #layOut() {
    const { leftHanded } = this.#preferences.values;
    return this.#game.layout(this.#piles, { ...this.#size, leftHanded });
  }

  /** @param {boolean} dealing */
  #resize(dealing) {
    this.element.classList.add("still");
    if (dealing && motionWanted()) {
      this.layout = this.#layOut();
      this.pieces.forEach((piece, index) => {
        piece.index = index;
        piece.moveTo(this.layout.place(this.#game.firstPile, 0), this.layout.widest);
      });
    } else {
      this.#showAgain();
    }
    // Reading a size makes the browser take in these places before transitions come back.
    this.element.getBoundingClientRect();
    this.element.classList.remove("still");
    if (dealing) this.#showAgain("deal");
  }

  /**
   * @param {[Piece, Slot][]} moving
   * @param {Stagger | undefined} kind Without one, cards set off together.
   */
  #setOff(moving, kind) {
    if (this.#staggered)
      for (const { element } of this.pieces) element.style.removeProperty("--wait");
    this.#staggered = Boolean(kind);
    this.#landsAt = performance.now() + FLIGHT_MS;
    if (kind) setOffInTurn(moving, kind);
  }

  /**
   * @param {Piece} piece
   * @param {Slot} slot
   * @param {number} [dimmed] How many of its pile's cards are.
   */
  #lay(piece, { pile, index, face, faceUp }, dimmed = 0) {
    const [{ classList }, cards] = [piece.element, this.#piles[pile]];
    Object.assign(piece, { pile, index });
    piece.turn(faceUp, face);
    if (!classList.contains("held")) this.putBack(piece);
    // Twenty shadows in one place would add up to a black rim.
    const below = index > 0 && index < sizeOf(cards) - 3 && this.layout.place(pile, index - 1);
    classList.toggle("flat", below && below.x === piece.box.x && below.y === piece.box.y);
    classList.toggle("dim", faceUp && index < dimmed);
  }

  /** @param {string} pile */
  #top(pile) {
    return this.piecesIn(pile).at(-1)?.element ?? this.#bases.elements.get(pile);
  }

  /**
   * For each card that a move names, the elements that go with it, bottom first.
   * @param {Move} move
   */
  #movedBy(move) {
    const source = move.command === "draw" && drawPile(this.#game, this.#piles);
    if (source) return [[this.#top(source)]];
    return cardsNamed(this.#piles, move).map((card) =>
      this.run(card).map(({ element }) => element),
    );
  }

  #mark() {
    const { selected, targets, playable, hint } = this.#marks;
    const chosen = this.run(selected);
    /** @type {Record<string, unknown[]>} */
    const wanted = {
      selected: chosen.map((piece) => piece.element),
      target: targets.map((pile) => this.#top(pile)),
      hinted: hint ? this.#movedBy(hint).map(([first]) => first) : [],
      "hint-target": [hint?.to && this.#top(hint.to)],
    };
    for (const element of this.#elements()) {
      for (const [mark, elements] of Object.entries(wanted)) {
        element.classList.toggle(mark, elements.includes(element));
      }
    }
    this.buttons.update(this.#piles, this.#counters, this.layout, (pile, label) => {
      if (pile === chosen[0]?.pile) return t("pile.selected", { label });
      if (targets.includes(pile)) return t("pile.target", { label });
      return playable.includes(pile) ? t("pile.playable", { label }) : label;
    });
  }
}
