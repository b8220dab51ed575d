/**
 * Telling the player something: on screen for a moment, or only to a screen reader. All notices are in
 * one element, the shelf. It moves to the `noticeSlot` of the screen or sheet in front, which is a
 * place where it covers nothing.
 */

import { t } from "../i18n/index.js";
import { h } from "./dom.js";
import { guardTaps } from "./tap-guard.js";

const TOAST_MS = 3500;
const SPOKEN_LINES_KEPT = 5;

export const shelf = h("div", { id: "toasts", class: "toasts" });

// In the row below a screen, a notice that comes or goes moves that screen.
new MutationObserver(() => shelf.parentElement?.id === "last-row" && guardTaps()).observe(shelf, {
  childList: true,
});

export function noticeSlot() {
  return h("div", { class: "notice-slot" });
}

/** Moves the shelf to whatever is now in front. Without a slot, it gets a row below the screen. */
export function placeNotices() {
  const front = document.querySelector("dialog[open]") ?? document.getElementById("screen");
  const slot = front?.querySelector(".notice-slot") ?? document.getElementById("last-row");
  if (shelf.parentNode !== slot) slot?.append(shelf);
}

/**
 * Shows and speaks a line, in place of the last of its kind.
 * @param {string} text
 * @param {"reply" | "news"} [kind] A reply is to what the player did, and their next move ends it.
 */
export function toast(text, kind = "reply") {
  const line = showLine(text, kind);
  setTimeout(() => line.remove(), TOAST_MS + text.length * 30);
}

/**
 * A reply that stays for as long as it is true.
 * @param {string} text
 * @param {AbortSignal} until
 */
export function lastingToast(text, until) {
  const line = showLine(text, "reply");
  until.addEventListener("abort", () => line.remove());
}

/**
 * @param {string} text
 * @param {"reply" | "news"} kind
 */
function showLine(text, kind) {
  clearToast(kind);
  say(text);
  return shelf.appendChild(h("p", { class: `toast ${kind}` }, text));
}

/** @param {"reply" | "news"} [kind] */
export function clearToast(kind = "reply") {
  shelf.querySelector(`.${kind}`)?.remove();
}

/** @param {string} text */
export function say(text) {
  // A modal dialog hides the page behind it from screen readers, so it has a log of its own.
  const log =
    document.querySelector("dialog[open] [role=log]") ?? document.getElementById("speech");
  log?.append(h("p", {}, text));
  if (log && log.childElementCount > SPOKEN_LINES_KEPT) log.firstElementChild?.remove();
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : t("trouble.unknown");
}
