/** The race itself: a lane for each racer, and the time left. */

import { tNodes } from "../i18n/index.js";
import { every } from "../net/poll.js";
import { titleOf } from "../room/countdown.js";
import { liveLanes } from "../room/racers.js";
import { timeLeft } from "../standings/times.js";
import { h, setText, withSmallWords } from "../ui/dom.js";
import { frame, wayIn } from "./frame.js";

/** @import { App } from "../shell/app.js" */
/** @import { RoomMirror } from "../state/room-mirror.js" */

const TICK_MS = 200;
const URGENT_MS = 30_000;
// With more in one column, names could not be read from across a room.
const MOST_IN_A_COLUMN = 25;
// So few have the height for their names to go above their lanes.
const FEW = 4;

/**
 * @param {App} app
 * @param {RoomMirror} mirror
 * @param {AbortSignal} until
 */
export function raceScene(app, mirror, until) {
  const { clock } = app.connection;
  const time = h("b");
  const head = h("p", { class: "tv-clock" }, ...withSmallWords(tNodes("tv.time_left", { time })));
  const tick = () => {
    const left = (mirror.room.ends_ms ?? 0) - clock.now();
    setText(time, timeLeft(left));
    head.classList.toggle("urgent", left < URGENT_MS);
  };
  every(TICK_MS, tick, until);
  const corners = { head, foot: wayIn(app, mirror, until) };
  return frame("racing", titleOf(mirror.room), corners, inColumns(app, mirror, until));
}

/**
 * The lanes, in as many columns as they need.
 * @param {App} app
 * @param {RoomMirror} mirror
 * @param {AbortSignal} until
 */
export function inColumns({ connection }, mirror, until) {
  const lanes = liveLanes(mirror, connection.clock, until);
  const racers = mirror.room.standings.length;
  const columns = Math.ceil(racers / MOST_IN_A_COLUMN);
  lanes.classList.toggle("crowd", columns > 1);
  lanes.classList.toggle("few", racers <= FEW);
  lanes.style.setProperty("--rows", String(Math.ceil(racers / columns)));
  return lanes;
}
