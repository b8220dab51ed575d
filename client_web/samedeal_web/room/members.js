/** Who is in the room, whether they are ready, and the room's tally. */

import { t } from "../i18n/index.js";
import { details } from "../i18n/words.js";
import { newKey } from "../net/connection.js";
import { BOT_LEVELS } from "../shell/levels.js";
import { headStartOf } from "../standings/times.js";
import { button, iconButton } from "../ui/controls.js";
import { openDialog, openMenu } from "../ui/dialog.js";
import { fill, h, keyedList, redrawn, setText } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/notices.js";
import { avatar, isolated, nameTag } from "../ui/person.js";
import { openMemberMenu } from "./member-menu.js";

/** @import { Member, Player } from "../net/types.js" */
/** @import { App } from "../shell/app.js" */
/** @import { RoomMirror } from "../state/room-mirror.js" */
/** @import { Action } from "../ui/controls.js" */

/**
 * @param {App} app
 * @param {RoomMirror} mirror
 * @param {AbortSignal} until
 */
export function membersPanel(app, mirror, until) {
  const heading = h("h2");
  // A series has a table of its own.
  const tallied = () => mirror.room.phase !== "lobby" && !mirror.room.series;
  const list = memberList(app, mirror, tallied, until);
  const alone = h("p", { class: "caption" }, t("room.members.alone"));
  const addBot = button(t("room.members.add_bot"), () => openBots(mirror), {
    kind: "quiet",
    icon: "bot",
  });

  const update = () => {
    const { members, locked } = mirror.room;
    const title = tallied()
      ? t("room.members.tally")
      : t("room.members.count", { count: members.length });
    setText(heading, details(title, locked && t("room.members.locked")));
    alone.hidden = members.length > 1;
    addBot.hidden = !mirror.isHost;
  };
  mirror.replaced.listen(update, until);
  update();
  return h("section", { class: "panel members" }, heading, list, alone, addBot);
}

/**
 * For the host: everyone in the room, and those who could be let back into it.
 * @param {App} app
 * @param {RoomMirror} mirror
 */
export function openPlayers(app, mirror) {
  openDialog(t("room.manage.title"), (close, until) => {
    const removed = h("div", { hidden: true });
    const showRemoved = redrawn(removed);
    let known = "[]";
    const update = async () => {
      if (!mirror.isHost) return close();
      if (known === JSON.stringify(mirror.room.removed ?? [])) return;
      known = JSON.stringify(mirror.room.removed ?? []);
      /** @type {{ players: Player[] }} */
      const { players } = await mirror.ask("list_removed").catch(() => ({ players: [] }));
      removed.hidden = players.length === 0;
      showRemoved(players, () => [
        h("h3", {}, t("room.manage.removed")),
        h("ul", { class: "people" }, ...players.map((player) => removedRow(mirror, player))),
      ]);
    };
    mirror.replaced.listen(update, until);
    update();
    return [memberList(app, mirror, () => false, until), removed];
  });
}

/**
 * @param {RoomMirror} mirror
 * @param {Player} player
 */
function removedRow(mirror, { id, name }) {
  const letBack = async () => {
    await mirror.ask("let_back", { player: id });
    toast(t("room.manage.let_back_done", { name: isolated(name) }));
  };
  const about = h("div", { class: "about" }, h("span", { class: "who" }, nameTag(name)));
  return h("li", {}, about, button(t("room.manage.let_back"), letBack));
}

/**
 * @param {App} app
 * @param {RoomMirror} mirror
 * @param {() => boolean} tallied Whether to show points, and sort by them.
 * @param {AbortSignal} until
 */
function memberList(app, mirror, tallied, until) {
  const list = h("ul", { class: "people" });
  const showMembers = keyedList(
    list,
    (/** @type {Member} */ member) => member.id,
    (member) => memberRow(app, mirror, member.id, tallied),
  );
  const update = () => {
    const { members } = mirror.room;
    showMembers(tallied() ? [...members].sort((a, b) => b.points - a.points) : members);
  };
  mirror.replaced.listen(update, until);
  update();
  return list;
}

/** @param {RoomMirror} mirror */
function openBots(mirror) {
  /** @type {Action[]} */
  const bots = BOT_LEVELS.map((level) => ({
    label: t(`bot_level.${level}`),
    icon: "bot",
    go: () => mirror.ask("add_bot", { level, key: newKey() }),
  }));
  openMenu(t("room.members.add_bot"), bots);
}

/**
 * What there is to say of a member besides their name.
 * @param {Member} member
 * @param {RoomMirror} mirror
 */
export function rolesOf(member, { me, room }) {
  return details(
    member.id === me && t("person.you"),
    member.bot && t("room.members.bot"),
    member.id === room.host && t("room.members.host"),
    !member.online && t("room.members.away"),
    member.sitting_out ? t("room.sit_out.role") : headStartOf(member),
  );
}

/**
 * @param {App} app
 * @param {RoomMirror} mirror
 * @param {string} id
 * @param {() => boolean} tallied
 */
function memberRow(app, mirror, id, tallied) {
  const mine = id === mirror.me;
  const about = h("div", { class: "about" });
  const action = iconButton(mine ? "edit" : "more", t("room.manage.own"), () =>
    openMemberMenu(app, mirror, id),
  );
  let drawn = "";

  /** @param {Member} member */
  const update = (member) => {
    const facts = JSON.stringify([member, mirror.room.host, tallied()]);
    if (facts === drawn) return;
    drawn = facts;
    const roles = h("small", {}, rolesOf(member, mirror));
    fill(
      about,
      avatar(member),
      h("span", { class: "who" }, nameTag(member.label), roles),
      member.ready &&
        !member.bot &&
        h("span", { class: "ready" }, icon("check"), t("room.members.ready")),
      tallied() && h("b", { class: "points" }, t("room.members.points", { count: member.points })),
    );
    about.classList.toggle("away", !member.online);
    action.classList.toggle("absent", !mine && !mirror.isHost);
    if (mine) return;
    action.title = t("room.manage.named", { name: member.label });
    action.setAttribute("aria-label", action.title);
  };
  return { element: h("li", {}, about, action), update };
}
