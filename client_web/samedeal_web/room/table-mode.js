/** What a race adds to the table. */

import { t } from "../i18n/index.js";
import { giveUpAction } from "../table/give-up.js";
import { track } from "../table/track.js";
import { confirmFirst, openDialog } from "../ui/dialog.js";
import { h, setText } from "../ui/dom.js";
import { say } from "../ui/notices.js";
import { whyCutShort } from "./news.js";
import { awaited } from "./next-race.js";
import { liveStandings, runnersOf } from "./racers.js";
import { openReactions } from "./reactions.js";
import { hostActions } from "./room-menu.js";

/** @import { App } from "../shell/app.js" */
/** @import { RoomMirror } from "../state/room-mirror.js" */
/** @import { TableMirror } from "../state/table-mirror.js" */
/** @import { Mode } from "../table/mode.js" */
/** @import { Action } from "../ui/controls.js" */

/**
 * @param {App} app
 * @param {RoomMirror} mirror
 * @param {TableMirror} table
 * @param {() => void} showStandings
 * @param {AbortSignal} until
 * @returns {Mode}
 */
export function raceMode(app, mirror, table, showStandings, until) {
  const { clock } = app.connection;
  const { me, room, changed } = mirror;
  const runners = () => runnersOf(mirror, clock);
  const giveUp = giveUpAction("race", () => table.resign());
  /** @type {Action} */
  const standings = {
    label: t("standings.title"),
    icon: "people",
    go: () =>
      openDialog(t("standings.title"), (_, open) => {
        const list = liveStandings(mirror, clock, open);
        list.tabIndex = 0;
        return [list];
      }),
  };
  // The table may hear that its game is over before the room has said why.
  mirror.replaced.listen(
    ({ ending }) => ending === mirror.room.ending || table.changed.emit(),
    until,
  );
  return {
    back: { label: t("nav.home"), go: () => app.router.go("/") },
    wayOut: giveUp,
    onward: { label: t("standings.see"), go: showStandings },
    tool: reactAction(mirror),
    menu: () => [
      standings,
      ...(table.playing ? [giveUp] : []),
      ...(mirror.isHost && mirror.room.phase === "racing" ? [endAction(mirror)] : []),
      ...hostActions(app, mirror),
    ],
    whyCutOff: () => whyCutShort(mirror.room, "heading") ?? t("room.race_over"),
    endsMs: () => (mirror.room.phase === "results" ? null : mirror.room.ends_ms),
    track: track({ me, goal: room.goal, changed, runners }, standings.go, until),
  };
}

/**
 * Playing on, unranked, after being cut off or giving up.
 * @param {App} app
 * @param {RoomMirror} mirror
 * @param {() => void} showStandings
 * @param {AbortSignal} until
 * @returns {Mode}
 */
export function playOnMode(app, mirror, showStandings, until) {
  const back = { label: t("room.back_to_standings"), go: showStandings };
  return {
    back,
    wayOut: back,
    onward: back,
    tool: reactAction(mirror),
    menu: () => hostActions(app, mirror),
    endsMs: () => null,
    track: readiness(mirror, showStandings, until),
  };
}

/**
 * In place of the track: whether the others are waiting for the next race.
 * @param {RoomMirror} mirror
 * @param {() => void} showStandings
 * @param {AbortSignal} until
 */
function readiness(mirror, showStandings, until) {
  const element = h("button", { type: "button", class: "track readiness", onclick: showStandings });
  const tally = () => {
    const { phase, quick_ms } = mirror.room;
    const others = quick_ms ? [] : awaited(mirror.room).filter(({ id }) => id !== mirror.me);
    const [count, total] = [others.filter((member) => member.ready).length, others.length];
    const over = total === 0 ? "over" : count === total ? "all_ready" : "some_ready";
    return { state: phase === "results" ? over : "racing", count, total };
  };
  /** @param {"label" | "sentence"} form */
  const inWords = (form) => {
    const { state, count, total } = tally();
    return t(`room.readiness.${state}.${form}`, { count, total });
  };
  const update = () => {
    const text = inWords("label");
    if (element.textContent && text !== element.textContent) say(text);
    setText(element, text);
    element.classList.toggle("all-ready", tally().state === "all_ready");
  };
  mirror.changed.listen(update, until);
  update();
  return { element, inWords: () => inWords("sentence") };
}

/**
 * @param {RoomMirror} mirror
 * @returns {Action}
 */
export function endAction(mirror) {
  const end = () => mirror.ask("end", { race: mirror.room.race });
  const consequence = t("room.end.consequence");
  return {
    label: t("room.end.label"),
    icon: "stop",
    go: () => confirmFirst(t("room.end.question"), consequence, t("room.end.confirm"), end),
  };
}

/**
 * @param {RoomMirror} mirror
 * @returns {Action}
 */
function reactAction(mirror) {
  return { label: t("reactions.title"), icon: "smile", go: () => openReactions(mirror) };
}
