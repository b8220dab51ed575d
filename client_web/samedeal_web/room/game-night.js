/** What makes a room a game night: a series, head starts and a big screen. */

import { t } from "../i18n/index.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { copyOrShare, linkBox, shareableOrigin } from "../ui/sharing.js";
import { guardTaps } from "../ui/tap-guard.js";
import { openHeadStarts } from "./head-starts.js";
import { openNewSeries } from "./new-series.js";

/** @import { App } from "../shell/app.js" */
/** @import { RoomMirror } from "../state/room-mirror.js" */
/** @import { Action } from "../ui/controls.js" */

/**
 * For the host, between races.
 * @param {App} app
 * @param {RoomMirror} mirror
 * @param {AbortSignal} until
 */
export function gameNightPanel(app, mirror, until) {
  /** @type {Action[]} */
  const actions = [
    { label: t("series.new.title"), icon: "trophy", go: () => openNewSeries(mirror) },
    { label: t("head_starts.title"), icon: "timer", go: () => openHeadStarts(mirror) },
    tvAction(app, mirror),
  ];
  const buttons = actions.map(({ label, go, icon }) => button(label, go, { kind: "tool", icon }));
  const element = h("div", { class: "panel game-night" }, ...buttons);
  const update = () => {
    const hidden = !mirror.isHost || mirror.running;
    if (element.isConnected && hidden !== element.hidden) guardTaps();
    element.hidden = hidden;
  };
  mirror.replaced.listen(update, until);
  update();
  return element;
}

/**
 * @param {App} app
 * @param {RoomMirror} mirror
 * @returns {Action}
 */
export function tvAction({ address }, mirror) {
  const open = () => {
    const path = `/r/${mirror.room.room}/tv`;
    const link = linkBox((shareableOrigin(address) ?? location.origin) + path, t("tv.offer.link"));
    // A whole address, so that the router leaves it to the browser.
    const here = { href: location.origin + path, target: "_blank", class: "button primary" };
    openDialog(t("tv.offer.title"), () => [
      h("p", {}, t("tv.offer.about")),
      h("div", { class: "stack" }, link, copyOrShare(link, "link")),
      h("p", {}, t("tv.offer.or_here")),
      h("a", here, icon("tv"), t("tv.offer.open")),
    ]);
  };
  return { label: t("tv.offer.title"), icon: "tv", go: open };
}
