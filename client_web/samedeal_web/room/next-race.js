/** The next race: what it will be, and the button to begin it or to be ready for it. */

import { gameName } from "../games/index.js";
import { t } from "../i18n/index.js";
import { details } from "../i18n/words.js";
import { button, repurpose } from "../ui/controls.js";
import { h, setText } from "../ui/dom.js";
import { isolated } from "../ui/person.js";
import { guardTaps } from "../ui/tap-guard.js";
import { sitOutAction } from "./member-menu.js";
import { openPlan, termsOf } from "./plan.js";

/** @import { Room } from "../net/types.js" */
/** @import { RoomMirror } from "../state/room-mirror.js" */
/** @import { Action } from "../ui/controls.js" */

/** @typedef {Action & { state: string, done?: boolean }} Step What this member can do, and why. */

/**
 * @param {RoomMirror} mirror
 * @param {AbortSignal} until
 */
export function nextRaceBar(mirror, until) {
  const [game, terms, state] = [h("b"), h("small"), h("p", { class: "caption", role: "status" })];
  const change = button(t("room.next.change"), () => openPlan(mirror), {
    kind: "quiet",
    icon: "settings",
  });
  const step = () => (mirror.isHost ? hostsStep(mirror) : guestsStep(mirror));
  const go = button("", () => step().go(), { kind: "primary" });
  const plan = h("div", { class: "plan" }, h("p", { class: "who" }, game, terms), change);
  const element = h("div", { class: "panel next-race" }, plan, go, state);

  const update = () => {
    const wasHidden = element.hidden;
    element.hidden = mirror.running;
    if (wasHidden && !element.hidden) guardTaps();
    setText(game, gameName(mirror.room.next.game));
    setText(terms, termsOf(mirror.room));
    change.hidden = !mirror.isHost;
    const now = step();
    go.className = `button ${now.done ? "plain" : "primary"}`;
    repurpose(go, now.label);
    const series = mirror.unfinishedSeries;
    const round = series && t("series.round", { round: series.played + 1, rounds: series.races });
    setText(state, details(round, now.state));
  };
  mirror.replaced.listen(update, until);
  update();
  return element;
}

/**
 * Those whom the host waits for.
 * @param {Room} room
 */
export function awaited({ members, host }) {
  return members.filter(({ id, bot, sitting_out }) => id !== host && !bot && !sitting_out);
}

/**
 * @param {RoomMirror} mirror
 * @returns {Step}
 */
function hostsStep(mirror) {
  const { race, phase } = mirror.room;
  const guests = awaited(mirror.room);
  const count = guests.filter((member) => member.ready).length;
  const series = mirror.unfinishedSeries;
  const again = mirror.room.series ? t("series.one_more") : t("room.next.start_rematch");
  const single = phase === "lobby" ? t("room.next.start") : again;
  return {
    label: series ? t("series.start_race", { round: series.played + 1 }) : single,
    go: () => mirror.ask("start", { race: phase === "lobby" ? race : race + 1 }),
    state: guests.length ? t("room.next.ready_count", { count, total: guests.length }) : "",
  };
}

/**
 * @param {RoomMirror} mirror
 * @returns {Step}
 */
function guestsStep(mirror) {
  const me = mirror.member(mirror.me);
  if (me?.sitting_out) return { ...sitOutAction(mirror), state: t("room.sit_out.state") };
  const again = mirror.room.phase !== "lobby" && !mirror.unfinishedSeries;
  const willing = again ? t("room.next.rematch") : t("room.next.ready");
  const name = mirror.member(mirror.room.host)?.label;
  return {
    label: me?.ready ? t("room.next.not_ready") : willing,
    go: () => mirror.ask("ready", { ready: !me?.ready }),
    done: me?.ready,
    state: name
      ? t("room.next.named_host_starts", { name: isolated(name) })
      : t("room.next.host_starts"),
  };
}
