/** A link to give to others, with its QR code. */

import { t } from "../i18n/index.js";
import { fetchQr } from "../net/http.js";
import { h } from "./dom.js";
import { copyOrShare, linkBox, linkToShare, localOnly, sharedLink } from "./sharing.js";

/**
 * @param {import("../net/http.js").Visit["address"]} address
 * @param {string} path
 * @param {{ kind: "club" | "challenge" | "results", label: string, about: string, text: string }} words
 *   `about` stands beside the QR code, and `text` goes with a shared link.
 */
export function linkCard(address, path, { kind, label, about, text }) {
  const url = sharedLink(address, path);
  if (!url) {
    // Unlike a room, these have no code to type, so even a local link is shown.
    const link = linkBox(location.origin + path, label);
    const use = h("p", { class: "caption" }, t("sharing.this_computer"));
    return h("div", { class: "stack" }, localOnly(kind), use, link, copyOrShare(link, "link"));
  }
  return h(
    "div",
    { class: "invite stack" },
    h("div", { class: "code-and-qr" }, h("p", { class: "caption" }, about), qrCode(url)),
    ...linkToShare(url, label, text),
  );
}

/** @param {string} link */
export function qrCode(link) {
  // It holds its place while it loads, so that the buttons below do not move under a finger.
  const frame = h("span", { class: "qr" });
  fetchQr(link).then(
    (picture) => {
      const src = `data:image/svg+xml,${encodeURIComponent(picture)}`;
      frame.replaceWith(h("img", { class: "qr", src, alt: t("sharing.qr") }));
    },
    () => frame.remove(),
  );
  return frame;
}
