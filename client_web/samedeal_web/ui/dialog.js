/** Modal sheets: any content, a menu, or a question before something that cannot be undone. */

import { t } from "../i18n/index.js";
import { openScope } from "../lib/intent.js";
import { Topic } from "../lib/topic.js";
import { button, iconButton } from "./controls.js";
import { h } from "./dom.js";
import { clearToast, noticeSlot, placeNotices } from "./notices.js";
import { guardLastTap, guardTaps } from "./tap-guard.js";

/** @import { Action } from "./controls.js" */
/** @import { Child } from "./dom.js" */

/** @type {Topic<void>} A dialog has opened or closed. */
export const dialogToggled = new Topic();

/** @type {(() => void) | null} There is never more than one. */
let closeOpenOne = null;

/**
 * @param {string} title
 * @param {(close: () => void, until: AbortSignal) => Child[]} build `until` fires when it closes.
 * @param {"sheet" | "full"} [kind]
 * @returns {AbortSignal} Fires when it closes.
 */
export function openDialog(title, build, kind = "sheet") {
  closeDialogs();
  clearToast();
  const life = new AbortController();
  const close = () => {
    if (life.signal.aborted) return;
    life.abort();
    closeOpenOne = null;
    dialog.close();
    dialog.remove();
    guardLastTap();
    toggled();
  };
  openScope(life.signal);
  const heading = h("h2", { id: "dialog-title", tabindex: -1 }, title);
  const dialog = h(
    "dialog",
    { class: kind, "aria-labelledby": heading.id },
    noticeSlot(),
    h("div", { class: "dialog-head" }, heading, iconButton("close", t("action.close"), close)),
    h("div", { class: "dialog-body" }, ...build(close, life.signal)),
    h("div", { class: "visually-hidden", role: "log", "aria-live": "polite" }),
  );
  dialog.addEventListener("close", close);
  // The backdrop counts as the dialog itself. A drag that merely ends on it is no dismissal.
  let pressedBackdrop = false;
  dialog.addEventListener("pointerdown", ({ target }) => {
    pressedBackdrop = target === dialog;
  });
  dialog.addEventListener("click", ({ target }) => {
    if (pressedBackdrop && target === dialog) close();
  });
  document.body.append(dialog);
  dialog.showModal();
  if (!dialog.querySelector("[autofocus]")) heading.focus();
  closeOpenOne = close;
  guardTaps();
  toggled();
  return life.signal;
}

function toggled() {
  placeNotices();
  dialogToggled.emit();
}

export function dialogIsOpen() {
  return closeOpenOne !== null;
}

/**
 * @param {string} title
 * @param {Action[]} actions
 */
export function openMenu(title, actions) {
  return openDialog(title, (close) => {
    const rows = actions.map(({ label, icon, go }) => {
      const choose = () => {
        close();
        return go();
      };
      return button(label, choose, { kind: "row", icon });
    });
    return [h("div", { class: "menu" }, ...rows)];
  });
}

export function closeDialogs() {
  closeOpenOne?.();
}

/**
 * @param {string} question
 * @param {string} consequence
 * @param {string} label What the button that goes ahead says.
 * @param {() => unknown} action
 * @param {"primary" | "danger"} [kind]
 */
export function confirmFirst(question, consequence, label, action, kind = "primary") {
  return openDialog(question, (close) => {
    const goAhead = async () => {
      await action();
      close();
    };
    const buttons = [button(t("action.cancel"), close), button(label, goAhead, { kind })];
    return [h("p", {}, consequence), h("div", { class: "buttons" }, ...buttons)];
  });
}
