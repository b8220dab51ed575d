/** The table's menu. */

import { t } from "../i18n/index.js";
import { openRules } from "../shell/rules.js";
import { openSettings } from "../shell/settings.js";
import { openMenu } from "../ui/dialog.js";
import { openKeySheet } from "./keyboard.js";

/** @import { App } from "../shell/app.js" */
/** @import { TableMirror } from "../state/table-mirror.js" */
/** @import { Action } from "../ui/controls.js" */
/** @import { Input } from "./input.js" */

/**
 * @param {App} app
 * @param {TableMirror} mirror
 * @param {Input} input
 * @param {Action[]} actions What the table's mode adds.
 */
export function openTableMenu(app, mirror, input, actions) {
  /** @type {Action} */
  const restart = {
    label: t("table.menu.restart"),
    icon: "restart",
    go: () => input.play("restart"),
  };
  /** @type {Action} */
  const sendAll = { label: t("table.send_all.label"), icon: "finish", go: () => input.sendAll() };
  openMenu(t("table.menu.title"), [
    ...(input.canSendAll ? [sendAll] : []),
    ...(mirror.mayBeLegal("restart") ? [restart] : []),
    ...actions,
    { label: t("rules.title"), icon: "book", go: () => openRules(mirror.game) },
    { label: t("keyboard.title"), icon: "keys", go: () => openKeySheet({ mirror, input }) },
    { label: t("settings.title"), icon: "settings", go: () => openSettings(app) },
  ]);
}
