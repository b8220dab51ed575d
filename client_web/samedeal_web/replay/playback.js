/** Plays one or more films on a shared clock. A step is one move of any of them. */

import { Topic } from "../lib/topic.js";

/** @import { Film, Still } from "../net/types.js" */

// Nobody wants to watch someone think for a minute.
const LONGEST_PAUSE_MS = 2500;
const SPEEDS = [1, 2, 4, 8];

/** @typedef {Still & { move: string }} Snapshot */
/** @typedef {{ at_ms: number, snapshots: Snapshot[] }} Step */

export class Playback {
  /** @type {Topic<void>} */
  changed = new Topic();
  position = 0;
  playing = false;
  speed = SPEEDS[0];

  /** @type {Step[]} */
  #steps = [];
  #timer = 0;

  /**
   * @param {Film[]} films
   * @param {AbortSignal} until
   */
  constructor(films, until) {
    this.load(films);
    until.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  get last() {
    return this.#steps.length - 1;
  }

  get step() {
    return this.#steps[this.position];
  }

  /** @param {Film[]} films */
  load(films) {
    const moves = films
      .flatMap((film, pane) => film.frames.map((frame) => ({ ...frame, pane })))
      .sort((a, b) => a.at_ms - b.at_ms);
    let snapshots = films.map(({ piles, progress, counters }) => ({
      piles,
      progress,
      counters,
      move: "",
    }));
    this.#steps = [{ at_ms: 0, snapshots }];
    for (const { at_ms, pane, piles, ...rest } of moves) {
      snapshots = [...snapshots];
      snapshots[pane] = { piles: { ...snapshots[pane].piles, ...piles }, ...rest };
      this.#steps.push({ at_ms, snapshots });
    }
    this.seek(0);
  }

  /**
   * Pauses at a step.
   * @param {number} position
   */
  seek(position) {
    this.playing = false;
    this.#moveTo(position);
  }

  play() {
    this.playing = true;
    this.#moveTo(this.position === this.last ? 0 : this.position);
  }

  changeSpeed() {
    this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length];
    this.#moveTo(this.position);
  }

  /** @param {number} position */
  #moveTo(position) {
    clearTimeout(this.#timer);
    this.position = Math.min(Math.max(position, 0), this.last);
    this.playing &&= this.position < this.last;
    if (this.playing) {
      const pause = Math.min(
        this.#steps[this.position + 1].at_ms - this.step.at_ms,
        LONGEST_PAUSE_MS,
      );
      this.#timer = setTimeout(() => this.#moveTo(this.position + 1), pause / this.speed);
    }
    this.changed.emit();
  }
}
