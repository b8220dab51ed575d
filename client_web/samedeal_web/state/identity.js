/** Who is playing. A visitor becomes a player only when they first do something. */

import { t } from "../i18n/index.js";
import { ifStillWanted } from "../lib/intent.js";
import { Topic } from "../lib/topic.js";
import { becomePlayer, fetchVisit } from "../net/http.js";

/** @import { Connection } from "../net/connection.js" */
/** @import { Look, Player } from "../net/types.js" */
/** @import { Preferences } from "./preferences.js" */

export class Identity {
  /** @type {Topic<void>} Another tab has made this visitor a player. */
  arrived = new Topic();
  /** @type {Topic<void>} The name or the look has changed. */
  renamed = new Topic();

  #connection;
  #preferences;
  #otherTabs = new BroadcastChannel("samedeal.identity");
  /** @type {Promise<Player> | null} */
  #creating = null;

  /**
   * @param {Connection} connection
   * @param {Preferences} preferences
   * @param {{ player: Player | null, look: Look | null }} visit
   */
  constructor(connection, preferences, { player, look }) {
    this.#connection = connection;
    this.#preferences = preferences;
    this.player = player;
    this.look = look;
    if (player) connection.open();
    connection.welcomed.listen((greeted) => this.#take(greeted));
    connection.signedOut.listen(() => {
      this.player = null;
    });
    // All tabs share one cookie. One that was asleep has missed what the others told it.
    this.#otherTabs.onmessage = () => this.#checkCookie();
    document.addEventListener("visibilitychange", () => document.hidden || this.#checkCookie());
  }

  /** A visitor is offered a name, and keeps it through reloads. */
  get name() {
    if (this.player) return this.player.name;
    if (!this.#preferences.values.offeredName) {
      const [mood, animal] = [t("naming.offered.moods"), t("naming.offered.animals")].map(anyOf);
      this.#preferences.set({ offeredName: t("naming.offered.name", { mood, animal }) });
    }
    return this.#preferences.values.offeredName;
  }

  /** Whether the player started under the offered name, and has yet to be asked for their own. */
  get unnamed() {
    return this.player?.name === this.#preferences.values.offeredName;
  }

  /** Makes the player if the browser has none yet, and connects. */
  async signIn(name = this.name) {
    if (!this.player) {
      this.#creating ??= this.#create(name).finally(() => {
        this.#creating = null;
      });
      await ifStillWanted(this.#creating);
    }
    this.#connection.open();
  }

  /** @param {string} name What the player typed, or left as it was. */
  async rename(name) {
    const changed = name !== this.name;
    await this.signIn(name);
    if (changed && name !== this.name) {
      this.#take((await this.#connection.command("player.rename", { name })).player);
    }
    this.#preferences.set({ offeredName: "" });
    this.renamed.emit();
    this.tellOtherTabs();
  }

  /** @param {Look} look */
  async chooseLook(look) {
    await this.#connection.command("player.look", look);
    this.look = look;
    this.renamed.emit();
    this.tellOtherTabs();
  }

  /** To be called once the cookie has been cleared. */
  forget() {
    this.player = this.look = null;
    this.#preferences.set({ offeredName: "", challengeAfter: "" });
    this.tellOtherTabs();
  }

  /** To be called whenever the cookie has changed. */
  tellOtherTabs() {
    this.#otherTabs.postMessage(null);
  }

  /** @param {string} name */
  async #create(name) {
    this.player = await becomePlayer(name);
    this.#connection.open();
    this.tellOtherTabs();
    return this.player;
  }

  async #checkCookie() {
    const before = this.player;
    const visit = await fetchVisit().catch(() => null);
    // What this tab has done meanwhile is newer than the answer.
    if (!visit || this.#creating || this.player !== before) return;
    this.look = visit.look;
    this.#take(visit.player);
    if (before || !visit.player) return;
    this.#connection.open();
    this.arrived.emit();
  }

  /** @param {Player | null} player Whom the server takes this browser for. */
  #take(player) {
    const before = this.player;
    // The browser is now another player, or none, so nothing on screen is valid.
    if (before && before.id !== player?.id) return location.reload();
    if (before?.name === player?.name) return;
    this.player = player;
    this.renamed.emit();
  }
}

/** @param {string} words With commas between them, so that a language can have any number. */
function anyOf(words) {
  const choices = words.split(",");
  return choices[Math.floor(Math.random() * choices.length)].trim();
}
