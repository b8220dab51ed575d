/** A room's race as it stands now: as lanes, and as a list. */

import { t } from "../i18n/index.js";
import { every } from "../net/poll.js";
import { lanes } from "../standings/lanes.js";
import { standingsList } from "../standings/list.js";
import { figuresOf, headStartOf, msLeftToBeat, timeLeft } from "../standings/times.js";

/** @import { Clock } from "../net/clock.js" */
/** @import { Standing } from "../net/types.js" */
/** @import { Runner } from "../standings/lanes.js" */
/** @import { Open } from "../standings/list.js" */
/** @import { RoomMirror } from "../state/room-mirror.js" */

const TICK_MS = 250;

/**
 * @param {RoomMirror} mirror
 * @param {Clock} clock
 * @returns {Runner[]} The leader first.
 */
export function runnersOf(mirror, clock) {
  const { room, running } = mirror;
  const [figure, leader] = [figuresOf(room), room.standings[0]];
  const online = new Set(room.members.filter((member) => member.online).map(({ id }) => id));
  return room.standings.map((row) => {
    const chasing = row.status === "playing" && leader.status === "won";
    const left = chasing ? msLeftToBeat(row, leader, room, clock.now()) : 0;
    return {
      ...row,
      id: row.player.id,
      away: running && row.status === "playing" && !online.has(row.player.id),
      time: row.status === "won" ? figure(row) : "",
      note: left > 0 ? t("head_starts.left_to_win", { time: timeLeft(left) }) : headStartOf(row),
    };
  });
}

/**
 * @param {RoomMirror} mirror
 * @param {Clock} clock
 * @param {AbortSignal} until
 */
export function liveLanes(mirror, clock, until) {
  const { element, update } = lanes(mirror.me, mirror.room.goal);
  keepUp(mirror, () => update(runnersOf(mirror, clock)), until);
  return element;
}

/**
 * @param {RoomMirror} mirror
 * @param {Clock} clock
 * @param {AbortSignal} until
 * @param {Open} [open]
 */
export function liveStandings(mirror, clock, until, open) {
  const { element, update } = standingsList(mirror.me, open);
  /** @param {Standing} row */
  const live = (row) => ({
    away: !mirror.member(row.player.id)?.online,
    chase: chase(row, mirror, clock),
  });
  keepUp(mirror, () => update(mirror.room, live), until);
  return element;
}

/**
 * @param {Standing} rival
 * @param {RoomMirror} mirror
 * @param {Clock} clock
 */
function chase(rival, { room, seat }, clock) {
  if (seat?.status !== "won") return undefined;
  const left = msLeftToBeat(rival, seat, room, clock.now());
  if (left > 0) return t("head_starts.left_to_beat_you", { time: timeLeft(left) });
  return rival.head_start_ms ? t("head_starts.cannot_beat_you") : undefined;
}

/**
 * Only what is left of someone's chance changes without news from the server.
 * @param {RoomMirror} mirror
 * @param {() => void} draw
 * @param {AbortSignal} until
 */
function keepUp(mirror, draw, until) {
  const chased = () => mirror.running && mirror.room.standings[0]?.status === "won";
  mirror.changed.listen(draw, until);
  every(TICK_MS, () => chased() && draw(), until);
  draw();
}
