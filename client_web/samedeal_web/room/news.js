/** Saying what has happened in the room, on whichever of its screens is open. */

import { gameName } from "../games/index.js";
import { t } from "../i18n/index.js";
import { duration, sentences } from "../i18n/words.js";
import { countedMs, msLeftToBeat, timeFormat, timeLeft } from "../standings/times.js";
import { toast } from "../ui/notices.js";
import { isolated } from "../ui/person.js";

/** @import { Room } from "../net/types.js" */
/** @import { RoomMirror } from "../state/room-mirror.js" */
/** @import { Sound } from "../ui/sound.js" */

// More would not be read in the time that they are shown, and the lists have the rest.
const MOST_AT_ONCE = 3;

/**
 * Why the race closed, unless everyone had finished.
 * @param {Room} room
 * @param {"heading" | "sentence"} form
 */
export function whyCutShort({ ending }, form) {
  return ending === "time" || ending === "host" ? t(`room.cut_short.${ending}.${form}`) : undefined;
}

/**
 * @param {RoomMirror} mirror
 * @param {Sound} sound
 * @param {AbortSignal} until
 */
export function announceNews(mirror, sound, until) {
  mirror.replaced.listen((before) => {
    const { room, me } = mirror;
    const pressing = [
      ...departures(before, room),
      ...hosting(before, room, me),
      ...races(before, room),
    ];
    const ended = finishes(before, room, me);
    const plans = room.quick_ms ? [] : [...series(before, room), ...seats(before, room, me)];
    const lines = [
      ...pressing,
      ...ended,
      ...chance(before, room, me),
      ...plans,
      ...arrivals(before, room),
    ];
    if (ended.length) sound.play("news");
    if (lines.length) toast(sentences(...lines.slice(0, MOST_AT_ONCE)), "news");
  }, until);
}

/**
 * The members of one room who are not in the other.
 * @param {Room} room
 * @param {Room} other
 */
function onlyIn(room, other) {
  return room.members.filter(({ id }) => other.members.every((member) => member.id !== id));
}

/** @type {(before: Room, room: Room) => string[]} */
const arrivals = (before, room) =>
  onlyIn(room, before).map(({ label }) => t("room.news.joined", { name: isolated(label) }));

/** @type {(before: Room, room: Room) => string[]} */
const departures = (before, room) =>
  onlyIn(before, room).map(({ id, label }) =>
    room.removed?.includes(id)
      ? t("room.news.removed", { name: isolated(label) })
      : t("room.news.left", { name: isolated(label) }),
  );

/**
 * @param {Room} before
 * @param {Room} room
 * @param {string} me
 */
function hosting(before, { host, members, locked }, me) {
  const label = members.find(({ id }) => id === host)?.label ?? "";
  const lines = [];
  if (host !== before.host) {
    lines.push(
      host === me ? t("room.news.you_host") : t("room.news.new_host", { name: isolated(label) }),
    );
  }
  if (locked !== before.locked) lines.push(t(locked ? "room.news.locked" : "room.news.unlocked"));
  return lines;
}

/**
 * @param {Room} before
 * @param {Room} room
 */
function races(before, { race, phase, next }) {
  if (race !== before.race && before.phase !== "results") {
    return [t("room.news.missed_race", { missed: before.race, race })];
  }
  // A series moves on to its next game as soon as a race starts, and the results say so.
  return next.game === before.next.game || race !== before.race || phase !== before.phase
    ? []
    : [t("room.news.next_game", { game: gameName(next.game) })];
}

/**
 * @param {Room} before
 * @param {Room} room
 */
function series(before, { series: now }) {
  if (now?.id === before.series?.id) {
    return now?.races === before.series?.races ? [] : [t("series.news.cut_short")];
  }
  if (now) return [t("series.news.begun", { count: now.races })];
  return before.series?.champions.length ? [] : [t("series.news.called_off")];
}

/**
 * Who sits out, and who has a head start.
 * @param {Room} before
 * @param {Room} room
 * @param {string} me
 */
function seats(before, room, me) {
  return room.members.flatMap(({ id, label, sitting_out, head_start_ms }) => {
    const was = before.members.find((member) => member.id === id);
    const [name, whose] = [isolated(label), id === me ? "own" : "other"];
    if (was && was.sitting_out !== sitting_out) {
      return [t(`room.sit_out.news.${sitting_out ? "out" : "back"}.${whose}`, { name })];
    }
    if (!was || was.head_start_ms === head_start_ms) return [];
    const time = duration(head_start_ms);
    return [t(`head_starts.news.${head_start_ms ? "given" : "taken"}.${whose}`, { name, time })];
  });
}

/**
 * Whose games have just ended. Someone who left is announced as leaving, and not as giving up too.
 * @param {Room} before
 * @param {Room} room
 * @param {string} me
 */
function finishes(before, room, me) {
  const written = timeFormat(room);
  const racing = before.standings.filter((row) => row.status === "playing");
  return room.standings
    .filter(({ player, table }) => player.id !== me && racing.some((row) => row.table === table))
    .flatMap((row) => {
      const { player, label, status, time_ms, projected, head_start_ms } = row;
      const [name, time] = [isolated(label), written(time_ms ?? 0)];
      if (status === "won" && head_start_ms && !projected) {
        return [t("head_starts.solved", { name, time, counted: written(countedMs(row)) })];
      }
      if (status === "won") {
        return [t(projected ? "room.news.would_have_solved" : "room.news.solved", { name, time })];
      }
      const stayed = room.members.some(({ id }) => id === player.id);
      return status === "resigned" && stayed && !projected
        ? [t("room.news.gave_up", { name })]
        : [];
    });
}

/**
 * What a racer with a head start has left, from the moment that a new leader has finished.
 * @param {Room} before
 * @param {Room} room
 * @param {string} me
 */
function chance(before, room, me) {
  const [leader] = room.standings;
  const seat = room.standings.find(({ player }) => player.id === me);
  const justFinished = before.standings.some(
    ({ table, status }) => table === leader?.table && status === "playing",
  );
  if (!justFinished || leader.status !== "won" || seat?.status !== "playing") return [];
  const finishedMs = (room.starts_ms ?? 0) + (leader.time_ms ?? 0) - leader.hint_ms;
  const left = msLeftToBeat(seat, leader, room, finishedMs);
  return seat.head_start_ms && left > 0
    ? [t("head_starts.you_can_still_win", { time: timeLeft(left) })]
    : [];
}
