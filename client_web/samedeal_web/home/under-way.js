/** What the player is in the middle of. The server keeps the list. */

import { gameName } from "../games/index.js";
import { t } from "../i18n/index.js";
import { details, progressOf } from "../i18n/words.js";
import { iconButton } from "../ui/controls.js";
import { confirmFirst } from "../ui/dialog.js";
import { toast } from "../ui/notices.js";
import { isolated } from "../ui/person.js";

/** @import { Activity } from "../net/types.js" */
/** @import { App } from "../shell/app.js" */
/** @import { Line } from "./lines.js" */

/**
 * @param {Activity[]} before
 * @param {Activity[]} now
 */
export function announce(before, now) {
  for (const { kind, room } of now) {
    if (!room) continue;
    const was = before.find((each) => each.room === room)?.kind ?? kind;
    if (was === kind) continue;
    if (kind === "race") toast(t("under_way.race_started", { room }), "news");
    if (kind === "removed") toast(t("under_way.removed", { room }), "news");
  }
}

/**
 * The button that takes an activity off the list, if that costs no rank.
 * @param {App} app
 * @param {Activity} activity
 * @param {() => Promise<void>} refresh
 */
export function wayOut({ connection }, { kind, table, room }, refresh) {
  const giveUp = () =>
    confirmFirst(
      t("under_way.give_up.question"),
      t("under_way.give_up.consequence"),
      t("action.give_up"),
      () => connection.command("resign", { table }).then(refresh),
    );
  const leave = () =>
    confirmFirst(t("room.leave.question"), t("room.leave.consequence"), t("action.leave"), () =>
      connection.command("room.leave", { room }).then(refresh),
    );
  if (kind === "room" && room) {
    return iconButton("exit", t("under_way.leave_room", { room }), leave);
  }
  return kind === "solo" && iconButton("flag", t("under_way.give_up.label"), giveUp);
}

/**
 * @param {Activity} activity
 * @returns {Line}
 */
export function activityLine({ kind, game, goal, progress, table, late, room, others }) {
  const [name, count] = [isolated(others[0] ?? ""), others.length - 1];
  const company =
    count > 0
      ? t("under_way.with_several", { name, count })
      : count === 0 && t("under_way.with", { name });
  const title = late
    ? t("daily.finish_yesterday")
    : t(`under_way.resume.${kind}`, { room: room ?? "" });
  return {
    href: room ? `/r/${room}` : `/t/${table}`,
    icon: room ? "people" : "play",
    title,
    detail: details(company, gameName(game), progress > 0 && progressOf(progress, goal)),
  };
}
