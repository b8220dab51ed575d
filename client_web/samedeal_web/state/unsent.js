/** Taps that the server has yet to answer, kept in the browser so that no reload loses them. */

import { newKey } from "../net/connection.js";

/** @import { Connection } from "../net/connection.js" */

/** @typedef {{ seq: number, move: string }} Tap */

const PREFIX = "samedeal.unsent.";
// Each page keeps its own, so that no tab overwrites what a closed one left.
const PAGE = newKey();
const TOO_LATE = ["stale", "game_over"];

/**
 * @param {string} player
 * @param {string} table
 * @param {Tap[]} taps All that this page has unanswered at that table.
 */
export function keepUnsent(player, table, taps) {
  const key = `${PREFIX}${player}.${table}.${PAGE}`;
  try {
    if (taps.length) localStorage.setItem(key, JSON.stringify(taps));
    else localStorage.removeItem(key);
  } catch {
    // Storage is blocked or full. The taps are still sent for as long as the page lives.
  }
}

/**
 * Sends what other pages left unanswered. It does no harm if they send it too, since the server
 * plays each `seq` only once.
 * @param {Connection} connection
 * @param {string} player
 * @returns {Promise<boolean>} Whether any came too late to count.
 */
export async function sendUnsent(connection, player) {
  const sent = leftByOthers(player).map(async ({ key, stored, table, taps }) => {
    const asked = taps.map(({ seq, move }) => connection.request("tap", { table, seq, move }));
    // A tap starts a solo game's clock, and no page may be showing it.
    connection.request("table.close", { table }).catch(() => {});
    const answers = await Promise.allSettled(asked);
    if (localStorage.getItem(key) === stored) localStorage.removeItem(key);
    return answers.some(
      (each) => each.status === "rejected" && TOO_LATE.includes(each.reason.code),
    );
  });
  return (await Promise.all(sent)).some(Boolean);
}

/**
 * @param {string} player
 * @returns {{ key: string, stored: string, table: string, taps: Tap[] }[]}
 */
function leftByOthers(player) {
  const prefix = `${PREFIX}${player}.`;
  try {
    return Object.entries(localStorage).flatMap(([key, stored]) => {
      const [table, page] = key.slice(prefix.length).split(".");
      if (!key.startsWith(prefix) || page === PAGE) return [];
      return { key, stored, table, taps: [...JSON.parse(stored)] };
    });
  } catch {
    return [];
  }
}
