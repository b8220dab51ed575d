/** What a member can change about themselves, and what the host can do about another. */

import { t } from "../i18n/index.js";
import { sentences } from "../i18n/words.js";
import { openLook } from "../shell/look.js";
import { openRename } from "../shell/name.js";
import { confirmFirst, openMenu } from "../ui/dialog.js";
import { isolated } from "../ui/person.js";
import { openHeadStarts } from "./head-starts.js";
import { whileHosting } from "./host-sheet.js";

/** @import { Member } from "../net/types.js" */
/** @import { App } from "../shell/app.js" */
/** @import { RoomMirror } from "../state/room-mirror.js" */
/** @import { Action } from "../ui/controls.js" */

/**
 * @param {App} app
 * @param {RoomMirror} mirror
 * @param {string} id
 */
export function openMemberMenu(app, mirror, id) {
  const member = mirror.member(id);
  if (!member) return;
  const title = isolated(member.label);
  if (id === mirror.me) openMenu(title, ownActions(app, mirror));
  else whilePresent(mirror, id, openMenu(title, hostsActions(mirror, member)));
}

/** @type {(mirror: RoomMirror, id: string, sheet: AbortSignal) => void} */
const whilePresent = (mirror, id, sheet) => whileHosting(mirror, sheet, () => mirror.member(id));

/**
 * @param {App} app
 * @param {RoomMirror} mirror
 * @returns {Action[]}
 */
function ownActions({ identity }, mirror) {
  const tellRoom = () => mirror.ask("resume");
  return [
    { label: t("naming.change"), icon: "edit", go: () => openRename(identity, tellRoom) },
    { label: t("look.title"), icon: "palette", go: () => openLook(identity, tellRoom) },
    sitOutAction(mirror),
  ];
}

/**
 * @param {RoomMirror} mirror
 * @returns {Action}
 */
export function sitOutAction(mirror) {
  const out = !mirror.member(mirror.me)?.sitting_out;
  return {
    label: out ? t("room.sit_out.ask") : t("room.sit_out.come_back"),
    icon: out ? "pause" : "play",
    go: () => mirror.ask("sit_out", { out }),
  };
}

/**
 * @param {RoomMirror} mirror
 * @param {Member} member
 */
function hostsActions(mirror, member) {
  const handOver = () => {
    const sheet = confirmFirst(
      t("room.hand_over.question", { name: isolated(member.label) }),
      t("room.hand_over.consequence"),
      t("room.hand_over.confirm"),
      () => mirror.ask("hand_over", { player: member.id }),
    );
    whilePresent(mirror, member.id, sheet);
  };
  /** @type {(Action | false)[]} */
  const actions = [
    !mirror.running && {
      label: t("head_starts.give"),
      icon: "timer",
      go: () => openHeadStarts(mirror),
    },
    !mirror.running &&
      !member.bot && { label: t("room.hand_over.ask"), icon: "swap", go: handOver },
    { label: t("room.remove.ask"), icon: "close", go: () => remove(mirror, member) },
  ];
  return actions.flatMap((action) => action || []);
}

/**
 * @param {RoomMirror} mirror
 * @param {Member} member
 */
function remove(mirror, { id, label, bot, points }) {
  const kick = () => mirror.ask("kick", { player: id });
  if (bot) return kick();
  const racing = mirror.room.standings.some(
    (row) => row.player.id === id && row.status === "playing",
  );
  const consequence = sentences(
    racing ? t("room.remove.racing") : t("room.remove.consequence"),
    mirror.unfinishedSeries && points > 0 ? t("room.remove.keeps_points") : undefined,
  );
  const question = t("person.remove_question", { name: isolated(label) });
  return whilePresent(mirror, id, confirmFirst(question, consequence, t("action.remove"), kick));
}
