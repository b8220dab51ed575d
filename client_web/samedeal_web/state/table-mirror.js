/** A table as the server last described it, plus the taps that it has not yet answered. */

import { parseMove } from "../game-kit/notation.js";
import { cardsNamed } from "../game-kit/piles.js";
import { t } from "../i18n/index.js";
import { Topic } from "../lib/topic.js";
import { guessAfter, timelineAt } from "./timeline.js";
import { keepUnsent } from "./unsent.js";

/** @import { Game } from "../game-kit/descriptor.js" */
/** @import { Move } from "../game-kit/notation.js" */
/** @import { Connection } from "../net/connection.js" */
/** @import { Refusal } from "../net/refusal.js" */
/** @import { Diff, Piles, Table } from "../net/types.js" */
/** @import { Identity } from "./identity.js" */
/** @import { Tap } from "./unsent.js" */

// Fewer than the server's rate limit allows at once, so a queue built up offline is never refused.
const MOST_QUEUED = 100;

export class TableMirror {
  /** @type {Topic<void>} */
  changed = new Topic();
  /** @type {Topic<Move>} A move has been sent and guessed, ahead of the answer. */
  tapped = new Topic();
  /** @type {Topic<{ move: Move, before: Piles }>} */
  accepted = new Topic();
  /** @type {Topic<{ move: Move | null, message: string }>} */
  refused = new Topic();
  /** @type {Topic<number>} How many moves reached the server only after the game had ended. */
  tooLate = new Topic();

  #connection;
  #player;
  #timeline;
  #readAt;
  /** @type {Tap[]} */
  #queue = [];

  /**
   * @param {{ connection: Connection, identity: Identity }} app
   * @param {Game} game
   * @param {Table} table
   * @param {AbortSignal} until
   */
  constructor({ connection, identity }, game, table, until) {
    this.#connection = connection;
    this.#player = identity.player?.id ?? "";
    this.#timeline = timelineAt(table.piles);
    this.#readAt = connection.clock.now();
    this.game = game;
    /** What the server has confirmed. */
    this.table = table;
    /** What to show: the confirmed piles with every queued tap guessed on top. */
    this.piles = table.piles;

    connection.events.listen((event) => {
      if (event.t === "table" && event.table === table.table) this.#replace(event);
    }, until);
    connection.resumed.listen(() => this.reopen(), until);
    // Another tab or device may have played meanwhile.
    addEventListener("focus", () => this.reopen(), { signal: until });
  }

  get playing() {
    return this.table.status === "playing";
  }

  /** Whether nobody else plays against this game's clock. */
  get alone() {
    const { room, challenge, day, practice } = this.table;
    return !room && !challenge && (!day || Boolean(practice));
  }

  /** The time with hints and without pauses. */
  get playedMs() {
    const { time_ms, counts_from_ms, paused, paused_ms = 0 } = this.table;
    const now = paused ? this.#readAt : this.#connection.clock.now();
    return (time_ms ?? now - counts_from_ms) - paused_ms;
  }

  /** The `seq` of the last tap, answered or not. */
  get lastSeq() {
    return Math.max(this.#queue.at(-1)?.seq ?? 0, this.table.seq);
  }

  /** How many moves lead to the `piles` on show. */
  get moveCount() {
    return this.#ahead.reduce(
      (count, { move }) => (move === "restart" ? 0 : count + (move === "undo" ? -1 : 1)),
      this.table.move_count ?? 0,
    );
  }

  get counters() {
    return this.table.counters ?? {};
  }

  /** Whether every tap has been answered, so that `moves` is complete. */
  get settled() {
    return this.#queue.length === 0;
  }

  /** The moves known to be legal: the server's, less those whose piles a queued tap disturbs. */
  get moves() {
    const { piles } = this.table;
    const moves = this.table.moves.map(parseMove);
    if (this.settled) return moves;
    /** @param {string | null | undefined} name */
    const untouched = (name) => name && this.piles[name] === piles[name];
    return moves.filter(
      (move) => untouched(move.to) && untouched(cardsNamed(piles, move)[0]?.pile),
    );
  }

  get canUndo() {
    return this.mayBeLegal("undo");
  }

  get canRedo() {
    const last = this.#queue.at(-1)?.move;
    return this.mayBeLegal("redo") && (!last || ["undo", "redo", "restart"].includes(last));
  }

  /** @param {string} move */
  mayBeLegal(move) {
    return this.playing && (!this.settled || this.table.moves.includes(move));
  }

  /** @param {string} move */
  tap(move) {
    if (!this.playing) return;
    if (this.#queue.length >= MOST_QUEUED) {
      this.refused.emit({ move: parseMove(move), message: t("table.queue_full") });
      return;
    }
    const tap = { seq: this.lastSeq + 1, move };
    // A move known to be illegal is sent only to learn why. The next tap reuses its `seq`.
    const expected = this.mayBeLegal(move);
    if (expected) {
      this.#setQueue([...this.#queue, tap]);
      this.#publish();
      this.tapped.emit(parseMove(move));
    }
    this.#connection.request("tap", { table: this.table.table, ...tap }).then(
      (diff) => this.#accept(tap, diff),
      (refusal) => {
        // Taps queued behind a refused one were dropped with it.
        if (!expected || this.#queue.includes(tap)) this.#rollBack(tap, refusal);
      },
    );
  }

  /** @returns {Promise<Move | null>} If null, `table.stuck` then says whether there is none. */
  async hint() {
    const { move } = await this.#connection.command("hint", { table: this.table.table });
    if (!move) await this.reopen();
    else if (this.table.hint_cost_ms) this.reopen();
    return move ? parseMove(move) : null;
  }

  async resign() {
    await this.#connection.command("resign", { table: this.table.table });
    this.reopen();
  }

  reopen() {
    return this.#fetch("table.open");
  }

  /** @param {boolean} paused */
  pause(paused) {
    return this.#fetch("table.pause", { paused });
  }

  /** Says that this page no longer shows the table, which pauses unless another does. */
  close() {
    this.#connection.request("table.close", { table: this.table.table }).catch(() => {});
  }

  get #ahead() {
    return this.playing ? this.#queue.filter((tap) => tap.seq > this.table.seq) : [];
  }

  /**
   * @param {string} type
   * @param {object} [fields]
   */
  #fetch(type, fields) {
    return this.#connection.request(type, { table: this.table.table, ...fields }).then(
      (table) => this.#replace(table),
      (refusal) => this.refused.emit({ move: null, message: refusal.message }),
    );
  }

  /** @param {Table} table */
  #replace(table) {
    const same = JSON.stringify(table.piles) === JSON.stringify(this.table.piles);
    if (!same || table.seq !== this.table.seq) this.#timeline = timelineAt(table.piles);
    this.table = { ...table, piles: this.#timeline.piles };
    this.#readAt = this.#connection.clock.now();
    this.#publish();
  }

  /**
   * @param {Tap} tap
   * @param {Diff} diff
   */
  #accept(tap, diff) {
    const [move, before] = [parseMove(tap.move), this.table.piles];
    const piles = { ...before, ...diff.piles };
    const inStep = diff.seq === tap.seq && tap.seq === this.table.seq + 1;
    this.#timeline = inStep
      ? { ...guessAfter(this.#timeline, move, this.game), piles }
      : timelineAt(piles);
    const { paused } = this.table;
    // A diff leaves out what is zero or empty.
    this.table = { ...this.table, paused: false, move_count: 0, safe: [], ...diff, piles };
    this.#setQueue(this.#queue.filter((queued) => queued !== tap));
    // Another tab got a tap in first, or the tap has ended a pause whose length is not in the diff.
    if (!inStep || paused) this.reopen();
    this.#publish();
    this.accepted.emit({ move, before });
  }

  /**
   * @param {Tap} tap
   * @param {Refusal} refusal
   */
  #rollBack(tap, refusal) {
    const dropped = this.#queue.includes(tap) ? this.#queue.length : 0;
    if (dropped) this.#setQueue([]);
    this.#publish();
    if (refusal.code === "stale" || refusal.code === "game_over") this.reopen();
    if (refusal.code === "game_over") {
      if (dropped && this.table.status !== "won") this.tooLate.emit(dropped);
      return;
    }
    const message = refusal.code === "stale" ? t("table.moved_on") : refusal.message;
    this.refused.emit({ move: parseMove(tap.move), message });
  }

  /** @param {Tap[]} taps */
  #setQueue(taps) {
    this.#queue = taps;
    keepUnsent(this.#player, this.table.table, taps);
  }

  #publish() {
    this.piles = this.#ahead
      .map((tap) => parseMove(tap.move))
      .reduce((timeline, move) => guessAfter(timeline, move, this.game), this.#timeline).piles;
    this.changed.emit();
  }
}
