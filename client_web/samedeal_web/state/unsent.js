/** Taps that the server has yet to answer, kept in the browser so that a reload loses none. */

/** @import { Connection } from "../net/connection.js" */

/** @typedef {{ seq: number, move: string }} Tap */

const PREFIX = "samedeal.unsent.";

/**
 * @param {string} player
 * @param {string} table
 * @param {Tap[]} taps All that are unanswered at that table.
 */
export function keepUnsent(player, table, taps) {
  const key = `${PREFIX}${player}.${table}`;
  try {
    if (taps.length) localStorage.setItem(key, JSON.stringify(taps));
    else localStorage.removeItem(key);
  } catch {
    // Storage is blocked or full. The taps are still sent for as long as the page lives.
  }
}

/**
 * Sends what earlier pages left unanswered, ahead of anything else. The server plays no tap twice.
 * @param {Connection} connection
 * @param {string} player
 * @returns {Promise<boolean>} Whether every one of them counted.
 */
export async function sendUnsent(connection, player) {
  const sent = leftBy(player).map(async ([table, taps]) => {
    const answers = await Promise.allSettled(
      taps.map(({ seq, move }) => connection.request("tap", { table, seq, move })),
    );
    keepUnsent(player, table, []);
    return answers.every(({ status }) => status === "fulfilled");
  });
  return (await Promise.all(sent)).every(Boolean);
}

/**
 * @param {string} player
 * @returns {[table: string, taps: Tap[]][]}
 */
function leftBy(player) {
  const prefix = `${PREFIX}${player}.`;
  try {
    return Object.entries(localStorage)
      .filter(([key]) => key.startsWith(prefix))
      .map(([key, taps]) => [key.slice(prefix.length), [...JSON.parse(taps)]]);
  } catch {
    return [];
  }
}
