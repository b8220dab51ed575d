/** A solo game's clock runs only while a page shows its cards. */

import { t } from "../i18n/index.js";
import { followNote, recall, remember } from "../lib/memory.js";
import { Topic } from "../lib/topic.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { say } from "../ui/notices.js";
import { guardTaps } from "../ui/tap-guard.js";

/** @import { Connection } from "../net/connection.js" */
/** @import { TableMirror } from "../state/table-mirror.js" */

export class Pause {
  /** @type {Topic<void>} */
  changed = new Topic();
  /** Whether the cards are covered. */
  on = false;

  #mirror;
  #unanswered = 0;

  /**
   * @param {Connection} connection
   * @param {TableMirror} mirror
   * @param {AbortSignal} until
   */
  constructor(connection, mirror, until) {
    this.#mirror = mirror;
    if (!this.possible) return;
    // A game that paused only because its page went away goes on as soon as one shows it.
    this.on = this.#noted() === true && mirror.table.paused === true;
    if (this.#noted() && !this.on) this.#note();
    followNote("paused", () => this.#noted() === !this.on && this.toggle(), until);
    connection.resumed.listen(() => this.#tell(), until);
    document.addEventListener("visibilitychange", () => this.#tell(), { signal: until });
    until.addEventListener("abort", () => this.possible && mirror.close());
    mirror.changed.listen(() => {
      // Another tab or device may have paused the game, resumed it or ended it.
      const settled = this.#unanswered === 0 && !document.hidden;
      if (settled || !mirror.playing) this.#cover(this.possible && mirror.table.paused === true);
    }, until);
    if (mirror.table.paused || document.hidden) this.#tell();
  }

  get possible() {
    return this.#mirror.alone && this.#mirror.playing;
  }

  toggle() {
    if (!this.possible) return;
    this.#cover(!this.on);
    this.#tell();
  }

  /** @param {boolean} on */
  #cover(on) {
    if (on === this.on) return;
    this.on = on;
    this.#note();
    this.changed.emit();
  }

  /** @returns {boolean | null} Whether the player last paused this game, if the note is about it. */
  #noted() {
    const note = recall("paused");
    return note?.table === this.#mirror.table.table ? note.on : null;
  }

  #note() {
    remember("paused", { table: this.#mirror.table.table, on: this.on });
  }

  /** A hidden page only lets go of the table, as another may be showing it. */
  async #tell() {
    if (!this.possible) return;
    if (document.hidden) return this.#mirror.close();
    this.#unanswered++;
    await this.#mirror.pause(this.on);
    this.#unanswered--;
  }
}

/**
 * What lies over the felt while the game is paused.
 * @param {Pause} pause
 * @param {AbortSignal} until
 */
export function pauseCover(pause, until) {
  const look = /** @type {const} */ ({ kind: "primary", icon: "play" });
  const resume = button(t("action.resume"), () => pause.toggle(), look);
  const element = h(
    "div",
    { class: "pause-cover stack", hidden: !pause.on },
    h("h2", {}, t("pause.title")),
    h("p", { class: "caption" }, t("pause.about")),
    resume,
  );
  pause.changed.listen(() => {
    const hadFocus = element.contains(document.activeElement);
    element.hidden = !pause.on;
    guardTaps();
    say(pause.on ? t("pause.title") : t("pause.resumed"));
    if (pause.on) resume.focus();
    else if (hadFocus) element.dispatchEvent(new Event("vacated", { bubbles: true }));
  }, until);
  return element;
}
