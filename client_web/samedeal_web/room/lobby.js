/** The lobby: invite, see who has come, and start. */

import { t } from "../i18n/index.js";
import { page } from "../shell/page.js";
import { h } from "../ui/dom.js";
import { gameNightPanel } from "./game-night.js";
import { invitation } from "./invite.js";
import { membersPanel } from "./members.js";
import { nextRaceBar } from "./next-race.js";
import { roomButtons } from "./room-menu.js";

/** @import { App } from "../shell/app.js" */
/** @import { RoomMirror } from "../state/room-mirror.js" */

/**
 * @param {App} app
 * @param {RoomMirror} mirror
 * @param {AbortSignal} until
 */
export function lobbyScreen(app, mirror, until) {
  const invite = h(
    "section",
    { class: "panel" },
    h("h2", {}, t("room.invite.title")),
    invitation(app, mirror.room.room),
  );
  return page(
    "room lobby",
    { title: t("room.lobby"), aside: roomButtons(app, mirror) },
    h("div", { class: "column" }, invite, gameNightPanel(app, mirror, until)),
    h("div", { class: "column" }, nextRaceBar(mirror, until), membersPanel(app, mirror, until)),
  );
}
