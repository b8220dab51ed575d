/** The seconds between Start and the deal. */

import { gameName } from "../games/index.js";
import { t } from "../i18n/index.js";
import { duration } from "../i18n/words.js";
import { every } from "../net/poll.js";
import { raceTitle } from "../standings/stage.js";
import { h } from "../ui/dom.js";
import { say } from "../ui/notices.js";
import { avatar, nameTag } from "../ui/person.js";

/** @import { Room, Standing } from "../net/types.js" */
/** @import { App } from "../shell/app.js" */
/** @import { RoomMirror } from "../state/room-mirror.js" */

const TICK_MS = 50;
const MOST = { faces: 12, headStarts: 6 };

/**
 * @param {App} app
 * @param {RoomMirror} mirror
 * @param {AbortSignal} until
 */
export function countdownScreen({ connection, sound }, { room, me }, until) {
  const dial = h("p", { class: "dial", "aria-hidden": "true" });
  const tick = () => {
    const left = Math.ceil(((room.starts_ms ?? 0) - connection.clock.now()) / 1000);
    const text = left > 0 ? String(left) : t("room.countdown.go");
    if (dial.textContent === text) return;
    dial.replaceChildren(h("span", {}, text));
    if (left <= 0) return;
    sound.play("count");
    say(text);
  };
  every(TICK_MS, tick, until);

  const { standings, seed_hash } = room;
  const bot = room.quick_ms && standings.some((row) => row.bot) && t("quick.against_bot");
  return h(
    "div",
    { class: "countdown" },
    h("h1", { tabindex: -1 }, titleOf(room)),
    dial,
    headStarts(standings, me) ??
      h("div", { class: "faces" }, ...standings.slice(0, MOST.faces).map(avatar)),
    h("p", {}, bot || t("room.countdown.players", { count: standings.length })),
    seed_hash &&
      h("small", { title: seed_hash }, t("room.countdown.deal", { hash: seed_hash.slice(0, 12) })),
  );
}

/**
 * The name of the room's present race.
 * @param {Room} room
 */
export function titleOf({ game, race, round, series, quick_ms }) {
  return quick_ms
    ? t("quick.of_game", { game: gameName(game) })
    : raceTitle(game, race, round, series?.races);
}

/**
 * The reader's own first, and then the longest.
 * @param {Standing[]} standings
 * @param {string} me
 */
function headStarts(standings, me) {
  /** @param {Standing} row */
  const weight = (row) => (row.player.id === me ? Number.MAX_VALUE : row.head_start_ms);
  const helped = standings.filter((row) => row.head_start_ms).sort((a, b) => weight(b) - weight(a));
  if (helped.length === 0) return null;
  const rows = helped
    .slice(0, MOST.headStarts)
    .map((row) =>
      h("li", {}, avatar(row), nameTag(row.label), " ", h("b", {}, duration(row.head_start_ms))),
    );
  const count = helped.length - rows.length;
  return h(
    "div",
    { class: "given" },
    h("h2", {}, t("head_starts.title")),
    h("ul", {}, ...rows, count > 0 && h("li", {}, t("head_starts.more", { count }))),
  );
}
