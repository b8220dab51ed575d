/**
 * Moves that are made for the player. They are ordinary taps from among the server's moves, and
 * Undo and Redo treat them as part of the move that led to them.
 */

import { parseMove } from "../game-kit/notation.js";
import { cardsNamed } from "../game-kit/piles.js";
import { recall, remember } from "../lib/memory.js";

/** @import { Preferences } from "../state/preferences.js" */
/** @import { TableMirror } from "../state/table-mirror.js" */

// Long enough to see each card go.
const BETWEEN_MS = 130;
const LOOKING_BACK = ["undo", "redo", "restart"];

export class AutoPlay {
  #mirror;
  #preferences;
  /** @type {"safe" | "all" | null} Which cards are still to be sent. */
  #sending = null;
  #timer = 0;
  /** @type {number[]} The count of moves after each automatic one. */
  #made = [];
  /** The `seq` for which `#made` holds. After another device's moves, the line is unknown. */
  #seq = 0;

  /**
   * @param {TableMirror} mirror
   * @param {Preferences} preferences
   * @param {AbortSignal} until
   */
  constructor(mirror, preferences, until) {
    this.#mirror = mirror;
    this.#preferences = preferences;
    mirror.accepted.listen(() => this.#goOnSoon(), until);
    mirror.refused.listen(() => this.stop(), until);
    until.addEventListener("abort", () => this.stop());
  }

  /** @param {string} text The player's own move. */
  play(text) {
    const [mirror, move] = [this.#mirror, parseMove(text)];
    this.stop();
    if (mirror.table.seq > this.#seq) this.#made = this.#recalled();
    this.#seq = mirror.lastSeq;
    if (!mirror.mayBeLegal(text)) return mirror.tap(text);
    if (LOOKING_BACK.includes(text)) {
      for (let left = this.#stepsOf(text); left > 0; left--) mirror.tap(text);
    } else {
      // A card that the player has just brought down must not go straight back.
      const fromHome = cardsNamed(mirror.piles, move).some(({ pile }) => this.#isHome(pile));
      if (this.#preferences.values.autoPlay && !fromHome) this.#sending = "safe";
      this.#made = this.#made.filter((count) => count <= mirror.moveCount);
      mirror.tap(text);
    }
    this.#keep();
  }

  /** Sends every card that can go to a foundation, safe or not. False if none can. */
  sendAll() {
    const first = this.#next("all");
    if (!first) return false;
    this.play(first);
    this.#sending = "all";
    return true;
  }

  stop() {
    this.#sending = null;
    clearTimeout(this.#timer);
  }

  /** @param {string} command How many of these one press stands for. */
  #stepsOf(command) {
    const count = this.#mirror.moveCount;
    let steps = 1;
    while (command === "undo" && this.#made.includes(count - steps + 1)) steps++;
    while (command === "redo" && this.#made.includes(count + steps + 1)) steps++;
    return steps;
  }

  #goOnSoon() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      const mirror = this.#mirror;
      // A tap would start the clock of a game that nobody is looking at.
      if (!this.#sending || !mirror.settled || document.hidden) return;
      const move = mirror.table.seq === this.#seq && this.#next(this.#sending);
      if (!move) return this.stop();
      mirror.tap(move);
      this.#made.push(mirror.moveCount);
      this.#keep();
    }, BETWEEN_MS);
  }

  /** @param {"safe" | "all"} which */
  #next(which) {
    const { table, moves } = this.#mirror;
    const home = which === "all" && moves.find(({ to }) => to && this.#isHome(to));
    return table.safe?.[0] ?? (home ? home.text : null);
  }

  /** @param {string} pile */
  #isHome(pile) {
    return Boolean(this.#mirror.game.kindOf(pile).home);
  }

  /** @returns {number[]} From before a reload, or from another tab. */
  #recalled() {
    const [kept, { table, seq }] = [recall("automatic"), this.#mirror.table];
    return kept?.table === table && kept.seq === seq ? kept.made : [];
  }

  #keep() {
    this.#seq = this.#mirror.lastSeq;
    if (this.#made.length === 0) return;
    remember("automatic", { table: this.#mirror.table.table, seq: this.#seq, made: this.#made });
  }
}
