/** Taking a table of results elsewhere: as lines for a chat, or as a file for a spreadsheet. */

import { t } from "../i18n/index.js";
import { details } from "../i18n/words.js";
import { fetchCsv } from "../net/api.js";
import { button } from "./controls.js";
import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { saveFile } from "./saving.js";
import { copyOrShare, sharedLink } from "./sharing.js";

/** @import { Visit } from "../net/http.js" */

// What chats take for a mention, markup or an emoji's name. Each has a full-width twin.
const ACTIVE = /[@#*_~`<>[\]|:\\]/g;
const FULL_WIDTH = 0xfee0;
const DOT_OF_A_LINK = /\.(?=\p{L}{2})/gu;
const MOST_LINES_SEEN = 12;

/**
 * @typedef {object} Exported
 * @property {(string | false | null | undefined)[]} heading
 * @property {{ rank: number, label: string, figure: string }[]} rows
 * @property {string} path The page that has these results.
 * @property {string[]} csv The routes of the file's parts, in order.
 */

/**
 * @param {Visit["address"]} address
 * @param {() => Exported} current
 */
export function exportButtons(address, current) {
  const download = async () => {
    const { name, text } = await fetchCsv(current().csv);
    saveFile(name, "text/csv", text);
  };
  return h(
    "div",
    { class: "links export" },
    button(t("export.chat"), () => openForChat(address, current()), {
      kind: "quiet",
      icon: "copy",
    }),
    button(t("export.csv"), download, { kind: "quiet", icon: "download" }),
  );
}

/**
 * Text that looks the same, and that no chat acts on.
 * @param {string} name
 */
export function inert(name) {
  const twin = (/** @type {string} */ sign) => String.fromCharCode(sign.charCodeAt(0) + FULL_WIDTH);
  return name.replace(ACTIVE, twin).replace(DOT_OF_A_LINK, "\u2024");
}

/**
 * @param {Visit["address"]} address
 * @param {Exported} exported
 */
function openForChat(address, { heading, rows, path }) {
  const lines = [
    details(t("site.name"), ...heading),
    // The name comes last, where one that is written right to left can reorder nothing.
    ...rows.map(({ rank, label, figure }) => t("export.row", { rank, figure, name: inert(label) })),
    sharedLink(address, path),
  ].filter(Boolean);
  const text = lines.join("\n");
  const height = Math.min(lines.length + 2, MOST_LINES_SEEN);
  const box = h("textarea", { readonly: true, rows: height, "aria-label": t("export.text") }, text);
  openDialog(t("export.chat"), () => [box, copyOrShare(box, "result", { text })]);
}
