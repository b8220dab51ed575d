/** A long list, a page at a time. */

import { t } from "../i18n/index.js";
import { fill, h } from "./dom.js";
import { stepper } from "./figures.js";
import { guardTaps } from "./tap-guard.js";

/** @typedef {{ total: number, rows: HTMLElement[] }} Page */

// As the server pages.
const PAGE_SIZE = 20;

/**
 * @param {Page} first
 * @param {(offset: number) => Promise<Page>} load
 * @param {string} ifEmpty
 */
export function pagedList(first, load, ifEmpty) {
  if (first.total === 0) return h("p", { class: "state-line" }, ifEmpty);
  const list = h("ul", { class: "people recent" });
  let offset = 0;
  const pages = stepper([t("board.previous_page"), t("board.next_page")], async (by) => {
    const wanted = offset + by * PAGE_SIZE;
    const page = await load(wanted);
    offset = wanted;
    show(page);
    guardTaps(list);
  });
  /** @param {Page} page */
  const show = ({ total, rows }) => {
    const last = Math.min(offset + PAGE_SIZE, total);
    fill(list, ...rows);
    pages.update(t("board.range", { first: offset + 1, last, total }), offset > 0, last < total);
    pages.element.hidden = total <= PAGE_SIZE;
  };
  show(first);
  // Above the list, where a short last page cannot move it.
  return h("div", {}, pages.element, list);
}
