/** A room's address: shows whichever of lobby, countdown, table and standings is due. */

import { gameName, loadGame } from "../games/index.js";
import { t } from "../i18n/index.js";
import { fetchHost } from "../net/http.js";
import { preload } from "../net/loading.js";
import { showNotLoaded, troubleScreen } from "../shell/page.js";
import { RoomMirror } from "../state/room-mirror.js";
import { TableMirror } from "../state/table-mirror.js";
import { tableScreen } from "../table/table.js";
import { closeDialogs } from "../ui/dialog.js";
import { say } from "../ui/notices.js";
import { keepAwake } from "../ui/wake-lock.js";
import { countdownScreen } from "./countdown.js";
import { invitedScreen } from "./invited.js";
import { lobbyScreen } from "./lobby.js";
import { announceNews } from "./news.js";
import { gatheringScreen } from "./quick.js";
import { showReactions } from "./reactions.js";
import { resultsScreen } from "./results.js";
import { playOnMode, raceMode } from "./table-mode.js";

/** @import { Game } from "../game-kit/descriptor.js" */
/** @import { Table } from "../net/types.js" */
/** @import { App, Show } from "../shell/app.js" */

// A table stays this long after a win, or after its race is cut short, and says what happened.
const HELD = ["won", "timed_out"];
const HELD_MS = 6000;

/**
 * @param {App} app
 * @param {string} code
 * @param {Show} show
 * @param {AbortSignal} until
 */
export async function openRoom(app, code, show, until) {
  try {
    const mirror = await enter(app, readable(code), until);
    if (!mirror) {
      const host = await fetchHost(code);
      show(t("room.invited.tab"), () => invitedScreen(app, host));
      return;
    }
    const stay = new AbortController();
    until.addEventListener("abort", () => stay.abort());
    mirror.lost.listen((message) => {
      stay.abort();
      show(t("room.out.tab"), () => troubleScreen(t("room.out.title"), message));
      say(message);
    }, stay.signal);
    new RoomScreens(app, mirror, show, stay.signal).update();
  } catch (error) {
    show(t("room.trouble.tab"), () => troubleScreen(t("room.trouble.title"), error));
  }
}

/**
 * Opening a room's link takes a seat, but going back to its address does not.
 * @param {App} app
 * @param {string} code
 * @param {AbortSignal} until
 * @returns {Promise<RoomMirror | null>} Null for someone who has yet to ask to join.
 */
async function enter({ identity: { player }, connection, router }, code, until) {
  if (!player) return null;
  if (!router.revisiting) return RoomMirror.follow(connection, "join", code, player.id, until);
  return RoomMirror.follow(connection, "resume", code, player.id, until).catch((error) => {
    if (error.code === "forbidden") return null;
    throw error;
  });
}

/** @param {string} segment */
function readable(segment) {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

/** Shows the screen that the room's state calls for, and each of them only once in a race. */
class RoomScreens {
  #app;
  #mirror;
  #show;
  #showing = "";
  /** @type {Table | null} The last table that the server sent for this player's seat. */
  #table = null;
  /** @type {Game | null} That table's game, once its code has arrived. */
  #game = null;
  /** Whether the player is playing on, at a table that outlasts its race. */
  #playingOn = false;

  /**
   * @param {App} app
   * @param {RoomMirror} mirror
   * @param {Show} show
   * @param {AbortSignal} until
   */
  constructor(app, mirror, show, until) {
    this.#app = app;
    this.#mirror = mirror;
    this.#show = show;
    mirror.changed.listen(() => this.update(), until);
    app.connection.events.listen((event) => {
      if (event.t !== "table" || event.table !== mirror.seat?.table) return;
      this.#table = event;
      this.#load(event.game, until);
    }, until);
    const preloadGames = () => {
      for (const id of [mirror.room.game, mirror.room.next.game]) preload(() => loadGame(id));
    };
    mirror.replaced.listen(preloadGames, until);
    preloadGames();
    mirror.replaced.listen(keepAwake(until), until);
    announceNews(mirror, app.sound, until);
    showReactions(mirror, until);
  }

  update() {
    const [app, mirror, table, game] = [this.#app, this.#mirror, this.#table, this.#game];
    const { room, seat, racing } = mirror;
    const held = HELD.includes(seat?.status ?? "") && this.#showing === `table ${room.race}`;
    if (racing) this.#playingOn = false;

    if (room.phase === "lobby" && room.quick_ms) {
      this.#enter("lobby", t("quick.title"), (until) => gatheringScreen(app, mirror, until));
    } else if (room.phase === "lobby") {
      this.#enter("lobby", t("room.lobby"), (until) => lobbyScreen(app, mirror, until));
    } else if (racing && table && table.table === seat?.table && game?.id === table.game) {
      this.#enter("table", gameName(game.id), (until) => this.#race(game, table, until));
    } else if (racing) {
      this.#enter("countdown", t("room.countdown.tab"), (until) =>
        countdownScreen(app, mirror, until),
      );
    } else if (!held && !this.#playingOn) {
      this.#showStandings();
    }
  }

  /**
   * @param {string} id
   * @param {AbortSignal} until
   */
  async #load(id, until) {
    try {
      const game = this.#game?.id === id ? this.#game : await loadGame(id);
      // The next race, of another game, may have begun meanwhile.
      if (this.#table?.game === id) this.#game = game;
    } catch (error) {
      if (!until.aborted) showNotLoaded(this.#show, error);
      return;
    }
    if (!until.aborted) this.update();
  }

  #showStandings() {
    this.#playingOn = false;
    const keepPlaying = () => this.#keepPlaying();
    this.#enter("standings", t("standings.title"), (until) =>
      resultsScreen(this.#app, this.#mirror, keepPlaying, until),
    );
  }

  /**
   * @param {Game} game
   * @param {Table} dealt
   * @param {AbortSignal} until
   */
  #race(game, dealt, until) {
    const table = new TableMirror(this.#app, game, dealt, until);
    const onward = () => until.aborted || this.#showStandings();
    let timer = 0;
    table.changed.listen(() => {
      if (timer || !HELD.includes(table.table.status)) return;
      closeDialogs();
      timer = setTimeout(onward, HELD_MS);
    }, until);
    this.#mirror.changed.listen(() => {
      const endedElsewhere = !this.#mirror.racing && table.playing && table.settled;
      if (endedElsewhere) table.reopen();
    }, until);
    if (dealt.seq === 0) this.#app.sound.play("go");
    const mode = raceMode(this.#app, this.#mirror, table, onward, until);
    return tableScreen(this.#app, table, mode, until);
  }

  async #keepPlaying() {
    const { connection } = this.#app;
    const { race } = this.#mirror.room;
    const continued = await connection.command("table.continue", {
      table: this.#mirror.seat?.table,
    });
    const game = await loadGame(continued.game);
    if (this.#showing !== `standings ${race}`) return;
    this.#playingOn = true;
    this.#enter("play on", t("room.playing_on"), (until) => {
      const mode = playOnMode(this.#app, this.#mirror, () => this.#showStandings(), until);
      const table = new TableMirror(this.#app, game, continued, until);
      return tableScreen(this.#app, table, mode, until);
    });
  }

  /**
   * @param {string} name
   * @param {string} title
   * @param {(until: AbortSignal) => HTMLElement} build
   */
  #enter(name, title, build) {
    const showing = `${name} ${this.#mirror.room.race}`;
    if (showing === this.#showing) return;
    this.#showing = showing;
    this.#show(title, build);
  }
}
