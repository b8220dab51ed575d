/**
 * What the player is doing with the cards: the selection, the hint on show, and the timing of taps.
 * The game's gesture says what a touch means, and it only ever picks among the server's moves.
 */

import { parseMove } from "../game-kit/notation.js";
import { cardsNamed, findAgain, likeliestCard, sameCard } from "../game-kit/piles.js";
import { t } from "../i18n/index.js";
import { Topic } from "../lib/topic.js";
import { say, toast } from "../ui/notices.js";
import { AutoPlay } from "./auto-play.js";
import { WaitingInput } from "./waiting-input.js";

/** @import { Marks } from "../felt/felt.js" */
/** @import { Effects, View } from "../game-kit/descriptor.js" */
/** @import { Move } from "../game-kit/notation.js" */
/** @import { Card } from "../game-kit/piles.js" */
/** @import { Preferences } from "../state/preferences.js" */
/** @import { TableMirror } from "../state/table-mirror.js" */

// Fingers may be slow. A key that is pressed again is more likely meant to put the card back.
const DOUBLE_TAP_MS = { pointer: 1000, key: 400 };
const SPARE_TAP_MS = 280;
const SPARE_TAPS = 2;
const SAME_SPOT_PX = 12;

/** @typedef {{ x: number, y: number }} Spot */

export class Input {
  /** @type {Topic<void>} */
  changed = new Topic();

  #mirror;
  #gesture;
  #preferences;
  #waiting;
  #auto;
  /** @type {Card | null} */
  #selected = null;
  #wholePile = false;
  /** @type {Move | null} */
  #hint = null;
  #hintedAt = 0;
  /**
   * The last tap, and how many more like it are to be ignored as the tail of an eager double tap.
   * @type {{ pile: string, card: Card | null, at: number, spot?: Spot, spare: number }}
   */
  #last = { pile: "", card: null, at: 0, spare: 0 };
  #spareWithinMs = SPARE_TAP_MS;
  /** @type {Effects} */
  #effects = {
    play: (move) => this.#play(move),
    select: (card) => this.#select(card),
    say,
    refuse: (move, message) => {
      this.#select(null);
      this.#mirror.refused.emit({ move: parseMove(move), message });
    },
    skipSpareTaps: (withinMs = SPARE_TAP_MS) => {
      this.#spareWithinMs = withinMs;
      this.#last.spare = SPARE_TAPS;
    },
  };

  /**
   * @param {TableMirror} mirror
   * @param {Preferences} preferences
   * @param {AbortSignal} until
   */
  constructor(mirror, preferences, until) {
    this.#mirror = mirror;
    this.#gesture = mirror.game.gesture;
    this.#preferences = preferences;
    this.#waiting = new WaitingInput(mirror);
    this.#auto = new AutoPlay(mirror, preferences, until);
    // A hint is for one position, which another tab or device may leave.
    mirror.changed.listen(() => {
      if (mirror.table.seq !== this.#hintedAt) this.#hint = null;
    });
  }

  /** @returns {View} */
  get view() {
    const { game, piles, moves, settled } = this.#mirror;
    return {
      kindOf: game.kindOf,
      piles,
      moves,
      settled,
      selected: this.#selected && findAgain(piles, this.#selected),
      wholePile: this.#wholePile,
      oneTap: this.#preferences.values.oneTap,
    };
  }

  /** @returns {Marks} */
  get marks() {
    const [{ view }, { playing }] = [this, this.#mirror];
    const selected = playing ? this.#selected : null;
    const movable = selected ? [] : view.moves.flatMap((move) => cardsNamed(view.piles, move));
    return {
      selected,
      targets: (selected && this.#gesture.targets?.(view, selected)) ?? [],
      playable: movable.map((card) => card.pile),
      hint: playing ? this.#hint : null,
    };
  }

  /** @param {string} move */
  play(move) {
    this.#waiting.add(() => this.#play(move));
  }

  /** Whether the game has foundations that the player puts cards on. */
  get canSendAll() {
    const { game, piles, playing } = this.#mirror;
    const kinds = Object.keys(piles).map(game.kindOf);
    return playing && kinds.some(({ home, accepts }) => home && accepts);
  }

  /** Sends every card that can go to a foundation. */
  sendAll() {
    const send = () => {
      this.#hint = null;
      this.#select(null);
      if (this.canSendAll && !this.#auto.sendAll()) toast(t("table.send_all.none"));
    };
    this.#waiting.add(send, () => true);
  }

  /** Drops all that is selected or about to be played. */
  letGo() {
    this.#auto.stop();
    this.select(null);
  }

  /** @param {Card | null} card */
  select(card) {
    this.#waiting.clear();
    this.#wholePile = false;
    this.#select(card);
  }

  /** @param {Move} move */
  showHint(move) {
    this.#hint = move;
    this.#hintedAt = this.#mirror.table.seq;
    this.select(null);
  }

  /**
   * A tap or a key on a pile.
   * @param {string} pile
   * @param {Card | null} card The card under the finger, if there was one.
   * @param {number} at When, in milliseconds.
   * @param {Spot} [spot] Where the finger was.
   */
  touch(pile, card, at, spot) {
    this.#waiting.add(
      () => this.#touch(pile, card, at, spot),
      () => this.#isUnclear(pile, card),
    );
  }

  /**
   * A tap on the bare felt below a spread pile, where there is no card to pick.
   * @param {string} pile
   */
  touchBelow(pile) {
    this.#waiting.add(() => {
      if (this.#gesture.touchBelow) this.#gesture.touchBelow(this.view, pile, this.#effects);
      else this.#select(null);
    });
  }

  /**
   * Sends the selected card where it fits best.
   * @param {string | undefined} pile With nothing selected, this pile's likeliest card goes.
   */
  playBest(pile) {
    this.#waiting.add(
      () => {
        const { view } = this;
        const card = view.selected ?? this.#selected ?? (pile && likeliestCard(view, pile));
        if (card) this.#gesture.playBest?.(view, card, this.#effects);
      },
      () => !this.#selected && pile !== undefined && this.#isUnclear(pile, null),
    );
  }

  /** @param {string} move */
  #play(move) {
    this.#selected = this.#hint = this.#last.card = null;
    this.#auto.play(move);
    if (this.#mirror.settled) this.changed.emit();
  }

  /** @param {Card | null} card */
  #select(card) {
    this.#selected = card;
    this.changed.emit();
  }

  /**
   * @param {string} pile
   * @param {Card | null} card
   */
  #isUnclear(pile, card) {
    return this.#gesture.isUnclear?.(this.view, pile, card) ?? false;
  }

  /**
   * @param {string} pile
   * @param {Card | null} pointedAt
   * @param {number} at
   * @param {Spot} [spot]
   */
  #touch(pile, pointedAt, at, spot) {
    const [{ view }, was] = [this, this.#last.spot];
    const sameSpot = spot && was && Math.hypot(spot.x - was.x, spot.y - was.y) < SAME_SPOT_PX;
    const again = sameSpot || pile === this.#last.pile;
    const since = again ? at - this.#last.at : Number.POSITIVE_INFINITY;
    const spare = since < this.#spareWithinMs ? this.#last.spare : 0;
    const card = pointedAt ?? likeliestCard(view, pile);
    const soon = since < DOUBLE_TAP_MS[pointedAt ? "pointer" : "key"];
    const twice = soon && sameCard(card, this.#last.card);
    this.#last = { pile, card: spare ? null : card, at, spot, spare: Math.max(spare - 1, 0) };
    if (spare > 0 || !this.#mirror.playing) return;
    this.#wholePile = pointedAt === null;
    this.#gesture.touch(view, { pile, card, twice, whole: this.#wholePile }, this.#effects);
  }
}
