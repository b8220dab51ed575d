/** Asking for a quick race. */

import { newKey } from "../net/connection.js";

/** @import { App } from "./app.js" */

/**
 * @param {App} app
 * @param {string} game
 * @returns {Promise<string>} The address of the room in which the player now has a seat.
 */
export async function seatInQuickRace({ identity, connection }, game) {
  await identity.signIn();
  const { room } = await connection.command("quick", { game, key: newKey() });
  return `/r/${room}`;
}
