/** One line of what is under way or new. */

import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/**
 * @typedef {object} Line
 * @property {string} href
 * @property {import("../ui/icons.js").IconName} icon
 * @property {string} title
 * @property {string} detail
 */

/**
 * @param {Line} line
 * @param {() => unknown} [opened]
 */
export function lineLink({ href, icon: name, title, detail }, opened) {
  const words = h("span", { class: "who" }, h("span", {}, title), " ", h("small", {}, detail));
  return h("a", { href, class: "activity", onclick: opened }, icon(name), words);
}
