/** Inviting others: the code, the link and its QR code, or why there is no link to give. */

import { t } from "../i18n/index.js";
import { h } from "../ui/dom.js";
import { qrCode } from "../ui/link-card.js";
import { linkToShare, localOnly, sharedLink } from "../ui/sharing.js";

/** @import { App } from "../shell/app.js" */

/**
 * @param {App} app
 * @param {string} code
 */
export function invitation({ address }, code) {
  const url = sharedLink(address, `/r/${code}`);
  const heading = h("div", {}, h("p", { class: "caption" }, t("room.invite.code")), roomCode(code));
  if (!url) return h("div", { class: "invite stack" }, heading, localOnly("room"));

  return h(
    "div",
    { class: "invite stack" },
    h("div", { class: "code-and-qr" }, heading, qrCode(url)),
    ...linkToShare(url, t("room.invite.label"), t("room.invite.text")),
  );
}

/** @param {string} code */
export function roomCode(code) {
  const halves = [code.slice(0, 3), code.slice(3)].map((half) => h("span", {}, half));
  return h("p", { class: "room-code", translate: "no" }, ...halves);
}
