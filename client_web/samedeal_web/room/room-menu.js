/** The buttons in the head of a room's pages: reactions, and everything else about the room. */

import { loadGame } from "../games/index.js";
import { t } from "../i18n/index.js";
import { sentences } from "../i18n/words.js";
import { ifStillWanted } from "../lib/intent.js";
import { reportActions } from "../shell/report.js";
import { openRules } from "../shell/rules.js";
import { openSettings } from "../shell/settings.js";
import { iconButton } from "../ui/controls.js";
import { confirmFirst, openDialog, openMenu } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { openEarlierRaces } from "./earlier.js";
import { tvAction } from "./game-night.js";
import { invitation } from "./invite.js";
import { sitOutAction } from "./member-menu.js";
import { openPlayers } from "./members.js";
import { openReactions } from "./reactions.js";

/** @import { App } from "../shell/app.js" */
/** @import { RoomMirror } from "../state/room-mirror.js" */
/** @import { Action } from "../ui/controls.js" */

/**
 * @param {App} app
 * @param {RoomMirror} mirror
 */
export function roomButtons(app, mirror) {
  return h(
    "div",
    { class: "head-buttons" },
    iconButton("smile", t("reactions.title"), () => openReactions(mirror)),
    iconButton("menu", t("room.menu.open"), () =>
      openMenu(t("room.menu.title"), actions(app, mirror)),
    ),
  );
}

/**
 * @param {App} app
 * @param {RoomMirror} mirror
 * @returns {Action[]}
 */
function actions(app, mirror) {
  const { room, race, phase, next, quick_ms, members, standings } = mirror.room;
  const racers = standings.map(({ player, label, bot }) => ({ id: player.id, label, bot }));
  const leave = async () => {
    await mirror.leave();
    await app.router.replace("/");
  };
  const askToLeave = () =>
    confirmFirst(t("room.leave.question"), afterLeaving(mirror), t("action.leave"), leave);
  const rules = async () => openRules(await ifStillWanted(loadGame(next.game)));
  const invite = () => openDialog(t("room.invite.title"), () => [invitation(app, room)]);
  /** @type {Action} */
  const earlier = { label: t("results.earlier"), icon: "trophy", go: () => openEarlierRaces(room) };
  /** @type {Action[]} */
  const amongFriends = [
    { label: t("room.invite.title"), icon: "people", go: invite },
    tvAction(app, mirror),
    ...(race > 1 || phase === "results" ? [earlier] : []),
    sitOutAction(mirror),
    ...hostActions(app, mirror),
  ];
  return [
    ...(quick_ms ? [] : amongFriends),
    { label: t("rules.title"), icon: "book", go: rules },
    { label: t("settings.title"), icon: "settings", go: () => openSettings(app) },
    ...reportActions([...racers, ...members], mirror.me),
    { label: t("room.menu.leave"), icon: "exit", go: askToLeave },
  ];
}

/**
 * What a host can do from any screen of the room, a table too. Nothing, for a guest.
 * @param {App} app
 * @param {RoomMirror} mirror
 * @returns {Action[]}
 */
export function hostActions(app, mirror) {
  if (!mirror.isHost) return [];
  const { locked } = mirror.room;
  const lock = () => mirror.ask("lock", { locked: !locked });
  return [
    { label: locked ? t("room.menu.unlock") : t("room.menu.lock"), icon: "lock", go: lock },
    { label: t("room.manage.title"), icon: "person", go: () => openPlayers(app, mirror) },
  ];
}

/** @param {RoomMirror} mirror */
function afterLeaving({ room, me, isHost }) {
  if (room.quick_ms) return t("quick.leave");
  if (room.members.every(({ id, bot }) => bot || id === me)) return t("room.leave.last_member");
  const wayBack = room.locked ? t("room.leave.locked") : t("room.leave.consequence");
  return isHost ? sentences(t("room.leave.host"), wayBack) : wayBack;
}
