/** A room as the server last described it, kept up to date for as long as its screen is open. */

import { t } from "../i18n/index.js";
import { Topic } from "../lib/topic.js";

/** @import { Connection } from "../net/connection.js" */
/** @import { Progress, Room, Trails } from "../net/types.js" */

export class RoomMirror {
  /** @type {Topic<void>} */
  changed = new Topic();
  /** @type {Topic<Room>} After more than progress has changed: the room as it was before. */
  replaced = new Topic();
  /** @type {Topic<{ player: string, emote: string }>} */
  reacted = new Topic();
  /** @type {Topic<string>} The player is out of the room, and this says why. */
  lost = new Topic();

  #connection;
  #leaving = false;

  /**
   * @param {Connection} connection
   * @param {"join" | "resume" | "watch"} how Only joining takes a seat. Resuming is for members.
   * @param {string} codeOrLink
   * @param {string} me The player's id, or empty for a screen that is nobody's.
   * @param {AbortSignal} until
   * @returns {Promise<RoomMirror>}
   */
  static async follow(connection, how, codeOrLink, me, until) {
    // It is sent as soon as the screen closes, so that it arrives before any later join.
    const unwatch = () => connection.request("room.unwatch", { room: codeOrLink }).catch(() => {});
    until.addEventListener("abort", unwatch);
    const { room } = await connection.request(`room.${how}`, { room: codeOrLink });

    return new Promise((resolve, reject) => {
      /** @type {RoomMirror | undefined} */
      let mirror;
      /** @param {Error} refusal */
      const lose = (refusal) => (mirror ? mirror.#lose(refusal.message) : reject(refusal));
      const again = how === "watch" ? "room.watch" : "room.resume";
      const resume = () => connection.request(again, { room }).catch(lose);
      connection.resumed.listen(resume, until);
      connection.events.listen((event) => {
        if (event.room !== room) return;
        if (mirror) mirror.#hear(event);
        else if (event.t === "room") mirror = new RoomMirror(connection, event, me);
        else if (event.t === "removed") reject(new Error(whyOut(event)));
        if (mirror) resolve(mirror);
      }, until);
    });
  }

  /**
   * @param {Connection} connection
   * @param {Room} room
   * @param {string} me
   */
  constructor(connection, room, me) {
    this.#connection = connection;
    this.room = room;
    this.me = me;
  }

  get isHost() {
    return this.room.host === this.me;
  }

  /** This player's row in the standings. A latecomer has none. */
  get seat() {
    return this.room.standings.find((row) => row.player.id === this.me);
  }

  /** Whether this player's race is on, or about to be. */
  get racing() {
    return this.room.phase !== "lobby" && ["waiting", "playing"].includes(this.seat?.status ?? "");
  }

  /** Whether a race is on, or about to be. */
  get running() {
    return this.room.phase === "countdown" || this.room.phase === "racing";
  }

  /** The series, for as long as it has races to come. */
  get unfinishedSeries() {
    const { series } = this.room;
    return series && series.played < series.races ? series : undefined;
  }

  /** @param {string} id */
  member(id) {
    return this.room.members.find((member) => member.id === id);
  }

  /**
   * @param {string} action Such as "start", for the request `room.start`.
   * @param {object} [fields]
   */
  ask(action, fields) {
    return this.#connection.command(`room.${action}`, { room: this.room.room, ...fields });
  }

  /** @returns {Promise<Trails>} */
  async trails() {
    return (await this.#connection.request("room.chart", { room: this.room.room })).trails;
  }

  /** `lost` does not fire meanwhile: a player need not be told that they have left. */
  async leave() {
    this.#leaving = true;
    await this.ask("leave").finally(() => {
      this.#leaving = false;
    });
  }

  /** @param {string} message */
  #lose(message) {
    if (!this.#leaving) this.lost.emit(message);
  }

  /** @param {any} event */
  #hear(event) {
    if (event.t === "room") this.#replace(event);
    if (event.t === "progress" && event.race === this.room.race) this.#advance(event);
    if (event.t === "reaction") this.reacted.emit(event);
    if (event.t === "removed") this.#lose(whyOut(event));
  }

  /** @param {Room} room */
  #replace(room) {
    const before = this.room;
    this.room = room;
    this.changed.emit();
    this.replaced.emit(before);
  }

  /** @param {Progress} event Both maps are by player, and hold only what has changed. */
  #advance({ progress, ranks = {} }) {
    const standings = this.room.standings
      .map((row) => ({
        ...row,
        progress: Math.max(row.progress, progress[row.player.id] ?? 0),
        rank: ranks[row.player.id] ?? row.rank,
      }))
      .sort((a, b) => a.rank - b.rank);
    this.room = { ...this.room, standings };
    this.changed.emit();
  }
}

/** @param {{ by_host?: boolean }} event */
function whyOut({ by_host }) {
  return by_host ? t("room.out.removed") : t("room.out.left_elsewhere");
}
