/** The rows of a board or a challenge. An update leaves the focus and the scroll where they are. */

import { t } from "../i18n/index.js";
import { iconLink } from "../ui/controls.js";
import { h, keyedList, redrawn } from "../ui/dom.js";
import { avatarOf, nameLine } from "../ui/person.js";
import { timeAmong } from "./kinds.js";

/** @import { Row } from "../net/resources.js" */
/** @import { Identity } from "../state/identity.js" */

/** @typedef {{ row: Row, figure: string, detail: string, mine: boolean }} Line */

/**
 * @param {Identity} identity
 * @param {string} label
 */
export function ranking(identity, label) {
  const element = h("ol", { class: "people ranking", "aria-label": label });
  const showLines = keyedList(element, (/** @type {Line} */ { row }) => row.player.id, line);
  /**
   * @param {any[]} rows Each has at least a `Row`'s rank, player, label and look.
   * @param {(row: any, goal: number, time: string) => [figure: string, detail: string]} read
   * @param {number} goal
   */
  const update = (rows, read, goal) => {
    const lines = rows.map((row) => {
      const [figure, detail] = read(row, goal, timeAmong(row, rows));
      return { row, figure, detail, mine: row.player.id === identity.player?.id };
    });
    showLines(lines);
    element.hidden = rows.length === 0;
  };
  element.hidden = true;
  return { element, update };
}

function line() {
  const [about, action] = [h("div", { class: "about" }), h("span", { class: "action" })];
  const [showAbout, showAction] = [about, action].map(redrawn);
  const element = h("li", {}, about, action);
  /** @param {Line} facts */
  const update = (facts) => {
    const { row, figure, detail, mine } = facts;
    const { rank, player, label } = row;
    const table = row.secret_until_ms ? null : row.table;
    const unsolved = row.status && row.status !== "won";
    element.classList.toggle("mine", mine);
    showAbout(facts, () => [
      h("b", { class: unsolved ? "rank" : `rank rank-${rank}` }, String(rank)),
      avatarOf(player.id, label, row.look),
      h("span", { class: "who" }, nameLine(label, mine), detail && h("small", {}, detail)),
      h("b", { class: "points" }, figure),
    ]);
    showAction([table, label], () => [
      table && iconLink("replay", t("replay.of_player", { name: label }), `/replay/${table}`),
    ]);
  };
  return { element, update };
}
