/** Giving a link to other people. */

import { languageQuery, t, tNodes } from "../i18n/index.js";
import { button } from "./controls.js";
import { h } from "./dom.js";
import { toast } from "./notices.js";

const THIS_COMPUTER = /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

/** @typedef {"link" | "code" | "result"} Copied What a box holds. */

/**
 * Where others can reach this site, or null if they cannot.
 * @param {import("../net/http.js").Visit["address"]} address
 */
export function shareableOrigin(address) {
  return address.public ?? (THIS_COMPUTER.test(location.hostname) ? address.lan : location.origin);
}

/**
 * A page's address as others are given it, or null if they cannot reach this site.
 * @param {import("../net/http.js").Visit["address"]} address
 * @param {string} path
 */
export function sharedLink(address, path) {
  const [origin, language] = [shareableOrigin(address), languageQuery()];
  return origin && origin + path + (language && (path.includes("?") ? "&" : "?") + language);
}

/**
 * The link in a box, and buttons to copy or share it.
 * @param {string} url
 * @param {string} label
 * @param {string} text What a shared link says.
 */
export function linkToShare(url, label, text) {
  const link = linkBox(url, label);
  return [link, copyOrShare(link, "link", { text, url })];
}

/**
 * @param {string} url
 * @param {string} label
 */
export function linkBox(url, label) {
  return h("input", { type: "text", readonly: true, value: url, "aria-label": label });
}

/**
 * @param {HTMLInputElement | HTMLTextAreaElement} box
 * @param {Copied} what
 * @param {ShareData} [shared] Without it, there is only Copy.
 */
export function copyOrShare(box, what, shared) {
  box.addEventListener("focus", () => box.select());
  return h(
    "div",
    { class: "buttons" },
    button(t(`sharing.copy.${what}.button`), () => copy(box, what), { icon: "copy" }),
    shared &&
      "share" in navigator &&
      button(t("sharing.share"), () => share(shared), { icon: "share" }),
  );
}

/**
 * Stands in for a link that nobody else could open.
 * @param {"room" | "club" | "challenge" | "player" | "results"} kept What will outlast the restart.
 */
export function localOnly(kept) {
  const warning = h("b", {}, t("sharing.local_only.warning"));
  const command = h("code", {}, "./run --lan");
  const note = tNodes("sharing.local_only.note", {
    warning,
    command,
    kept: t(`sharing.local_only.kept.${kept}`),
  });
  return h("p", { class: "note" }, ...note);
}

/**
 * @param {HTMLInputElement | HTMLTextAreaElement} box
 * @param {Copied} what
 */
async function copy(box, what) {
  try {
    await navigator.clipboard.writeText(box.value);
  } catch {
    // A plain-HTTP address, as on a LAN, has no Clipboard API.
    box.focus();
    box.select();
    if (!document.execCommand("copy")) return toast(t(`sharing.copy.${what}.selected`));
  }
  toast(t(`sharing.copy.${what}.done`));
}

/** @param {ShareData} shared */
async function share(shared) {
  try {
    await navigator.share({ title: t("site.name"), ...shared });
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
  }
}
