/** A table's own address: a solo game, a daily, practice at one, or a challenge. */

import { loaded } from "../net/loading.js";
import { troubleScreen } from "../screens/page.js";
import { soloSetting } from "../screens/solo.js";
import { TableMirror } from "../state/table-mirror.js";
import { tableScreen } from "./table.js";

/** @import { App, Show } from "../app.js" */
/** @import { Table } from "../net/types.js" */
/** @import { Setting } from "./table.js" */

/**
 * @param {App} app
 * @param {string} id
 * @param {Show} show
 * @param {AbortSignal} until
 */
export async function openTable(app, id, show, until) {
  /** @type {Table} */
  let table;
  try {
    if (!app.identity.player) throw new Error("It was started in another browser.");
    table = await app.connection.request("table.open", { table: id });
  } catch (error) {
    show("No game", () => troubleScreen("This game cannot be opened", error));
    return;
  }
  if (until.aborted) return;
  const mirror = new TableMirror(app, table, until);
  const setting = await settingOf(app, mirror, until);
  show(mirror.game.title, (shown) => tableScreen(app, mirror, setting, shown));
}

/** @param {Table} table */
function isRankedDaily({ day, practice }) {
  return Boolean(day) && !practice;
}

/**
 * @param {App} app
 * @param {TableMirror} mirror
 * @param {AbortSignal} until
 * @returns {Promise<Setting>}
 */
async function settingOf(app, mirror, until) {
  const { day, challenge } = mirror.table;
  if (challenge && !isRankedDaily(mirror.table)) {
    const { challengeSetting } = await loaded(import("../challenge/setting.js"));
    return challengeSetting(app, mirror, challenge, until);
  }
  if (!day) return soloSetting(app, mirror);
  const { dailySetting, practiceSetting } = await loaded(import("../daily/setting.js"));
  return (isRankedDaily(mirror.table) ? dailySetting : practiceSetting)(app, mirror, day, until);
}
