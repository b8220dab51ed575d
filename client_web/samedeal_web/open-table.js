/** A table's own address: a solo game, a daily, practice at one, or a challenge. */

import { gameName, loadGame } from "./games/index.js";
import { t } from "./i18n/index.js";
import { loaded, NotLoaded } from "./net/loading.js";
import { troubleScreen } from "./shell/page.js";
import { soloMode } from "./solo/solo.js";
import { TableMirror } from "./state/table-mirror.js";
import { tableScreen } from "./table/table.js";

/** @import { Table } from "./net/types.js" */
/** @import { App, Show } from "./shell/app.js" */
/** @import { Mode } from "./table/mode.js" */

/**
 * @param {App} app
 * @param {string} id
 * @param {Show} show
 * @param {AbortSignal} until
 */
export async function openTable(app, id, show, until) {
  /** @type {Table} */
  let table;
  let game;
  try {
    if (!app.identity.player) throw new Error(t("table.trouble.other_browser"));
    table = await app.connection.request("table.open", { table: id });
    game = await loadGame(table.game);
  } catch (error) {
    if (error instanceof NotLoaded) throw error;
    show(t("table.trouble.tab"), () => troubleScreen(t("table.trouble.title"), error));
    return;
  }
  if (until.aborted) return;
  const mirror = new TableMirror(app, game, table, until);
  const mode = await modeOf(app, mirror, until);
  show(mode.title ?? gameName(game.id), (shown) => tableScreen(app, mirror, mode, shown));
}

/** @param {Table} table */
function isRankedDaily({ day, practice }) {
  return Boolean(day) && !practice;
}

/**
 * @param {App} app
 * @param {TableMirror} mirror
 * @param {AbortSignal} until
 * @returns {Promise<Mode>}
 */
async function modeOf(app, mirror, until) {
  const { day, challenge } = mirror.table;
  if (challenge && !isRankedDaily(mirror.table)) {
    const { challengeMode } = await loaded(import("./challenge/table-mode.js"));
    return challengeMode(app, mirror, challenge, until);
  }
  if (!day) return soloMode(app, mirror);
  const { dailyMode, practiceMode } = await loaded(import("./daily/table-mode.js"));
  return (isRankedDaily(mirror.table) ? dailyMode : practiceMode)(app, mirror, day, until);
}
