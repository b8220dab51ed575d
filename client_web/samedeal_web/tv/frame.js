/** What the big screen's scenes share: a heading, a row for news, and the way to join. */

import { t, tNodes } from "../i18n/index.js";
import { roomCode } from "../room/invite.js";
import { h, redrawn } from "../ui/dom.js";
import { qrCode } from "../ui/link-card.js";
import { noticeSlot } from "../ui/notices.js";
import { localOnly, shareableOrigin } from "../ui/sharing.js";

/** @import { App } from "../shell/app.js" */
/** @import { RoomMirror } from "../state/room-mirror.js" */
/** @import { Child } from "../ui/dom.js" */

/**
 * @param {string} kind A class for the scene's own styles.
 * @param {Child} title
 * @param {{ head?: Child, foot?: Child } | null} corners
 * @param {...Child} content
 */
export function frame(kind, title, corners, ...content) {
  return h(
    "div",
    { class: `tv ${kind}` },
    h("div", { class: "tv-head" }, h("h1", { tabindex: -1 }, title), corners?.head),
    h("div", { class: "tv-body" }, ...content),
    h("div", { class: "tv-foot" }, noticeSlot(), corners?.foot),
  );
}

/**
 * The address and the room's code, for as long as the room takes newcomers.
 * @param {App} app
 * @param {RoomMirror} mirror
 * @param {AbortSignal} until
 * @param {boolean} [large] Only then does it have the QR code.
 */
export function wayIn({ address, connection }, mirror, until, large = false) {
  const element = h("div", { class: "way-in" });
  const show = redrawn(element);
  const origin = shareableOrigin(address);
  // The picture may have been asked for while the server was away.
  let returns = 0;
  const update = () => {
    const { room, locked, quick_ms } = mirror.room;
    show([locked, returns], () => {
      if (quick_ms) return [];
      if (locked) return [h("p", {}, t("room.news.locked"))];
      if (!origin) return [roomCode(room), large && localOnly("room")];
      const site = h("b", { translate: "no" }, new URL(origin).host);
      const words = large ? tNodes("tv.scan", { site }) : tNodes("tv.join", { site });
      const how = h("div", {}, h("p", { class: "how" }, ...words), roomCode(room));
      return [large && qrCode(`${origin}/r/${room}`), how];
    });
  };
  mirror.replaced.listen(update, until);
  connection.resumed.listen(() => {
    returns += 1;
    update();
  }, until);
  update();
  return element;
}
