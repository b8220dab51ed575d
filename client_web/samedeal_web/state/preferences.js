/** What this browser remembers: the player's preferences, and what they have been told or asked. */

import { GAME_IDS, LEARNED_FLAGS, offeredGames } from "../games/index.js";
import { Topic } from "../lib/topic.js";

const KEY = "samedeal.preferences";

const DEFAULTS = {
  theme: "auto",
  felt: "green",
  back: "ruby",
  fourColours: false,
  largePrint: false,
  hideClock: false,
  oneTap: false,
  autoPlay: false,
  leftHanded: false,
  sound: true,
  letterKeys: true,
  game: GAME_IDS[0],
  difficulty: "easy",
  botLevel: "regular",
  ...Object.fromEntries(LEARNED_FLAGS.map((flag) => [flag, false])),
  offeredLargePrint: false,
  offeredOneTap: false,
  offeredName: "",
  // The daily that the player was sent to by a challenge, and then that challenge's id.
  challengeAfter: "",
};

/** @typedef {typeof DEFAULTS & { [flag: `learned${string}`]: boolean | undefined }} Values */

export class Preferences {
  /** @type {Topic<void>} */
  changed = new Topic();
  /** @type {Readonly<Values>} */
  values = load();

  constructor() {
    addEventListener("storage", ({ key }) => {
      if (key !== KEY) return;
      this.values = load();
      this.changed.emit();
    });
  }

  /** The game chosen last, unless the site no longer offers it. */
  get usualGame() {
    return offeredGames().includes(this.values.game) ? this.values.game : offeredGames()[0];
  }

  /** @param {Partial<Values>} changes */
  set(changes) {
    this.values = { ...this.values, ...changes };
    try {
      localStorage.setItem(KEY, JSON.stringify(this.values));
    } catch {
      // Storage is blocked or full. The preferences still hold for this visit.
    }
    this.changed.emit();
  }
}

/** @returns {Values} */
function load() {
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    const usable = Object.entries(DEFAULTS).map(([name, fallback]) => [
      name,
      typeof stored[name] === typeof fallback ? stored[name] : fallback,
    ]);
    return Object.fromEntries(usable);
  } catch {
    return DEFAULTS;
  }
}
