/** What a daily adds to the table: the one ranked attempt, and practice. */

import { gameName } from "../games/index.js";
import { t } from "../i18n/index.js";
import { newKey } from "../net/connection.js";
import { every } from "../net/poll.js";
import { challengeAction } from "../shell/challenge-action.js";
import { soloMode } from "../solo/solo.js";
import { challengeAfter } from "../state/challenge-return.js";
import { giveUpAction } from "../table/give-up.js";

/** @import { App } from "../shell/app.js" */
/** @import { TableMirror } from "../state/table-mirror.js" */
/** @import { Mode } from "../table/mode.js" */
/** @import { Action } from "../ui/controls.js" */

/**
 * @param {App} app
 * @param {string} game
 * @param {string} day
 */
export async function startPractice({ identity, connection, router }, game, day) {
  await identity.signIn();
  const { table } = await connection.command("daily.practice", { game, day, key: newKey() });
  router.go(`/t/${table}`);
}

/**
 * @param {App} app
 * @param {TableMirror} mirror
 * @param {string} day
 * @param {AbortSignal} until
 * @returns {Mode}
 */
export function dailyMode(app, mirror, day, until) {
  const { table, game, ends_ms } = mirror.table;
  const challenge = challengeAfter(app.preferences, { game, day });
  /** @type {Action} */
  const results = {
    label: challenge ? t("daily.see_challenge") : t("daily.see_results"),
    icon: "trophy",
    go: () => app.router.go(challenge ?? `/daily/${game}?day=${day}`),
  };
  const resign = async () => {
    await mirror.resign();
    results.go();
  };

  const giveUp = giveUpAction("daily", resign);
  // The server sends no event when a daily closes, so the table is fetched again when that is due.
  const overdue = () => mirror.playing && ends_ms && app.connection.clock.now() > ends_ms;
  let online = true;
  app.connection.online.listen((now) => {
    online = now;
  }, until);
  every(1000, () => online && overdue() && mirror.reopen(), until);

  return {
    title: t("daily.table_title", { game: gameName(game, "name") }),
    back: { label: t("nav.home"), go: () => app.router.go("/") },
    wayOut: giveUp,
    onward: results,
    tool: giveUp,
    menu: () => (mirror.playing ? [giveUp] : [results, challengeAction(app, table)]),
    endsMs: () => ends_ms,
  };
}

/**
 * @param {App} app
 * @param {TableMirror} mirror
 * @param {string} day
 * @returns {Mode}
 */
export function practiceMode(app, mirror, day) {
  const solo = soloMode(app, mirror);
  /** @type {Action} */
  const back = {
    label: t("daily.back"),
    icon: "calendar",
    go: () => app.router.go(`/daily/${mirror.game.id}?day=${day}`),
  };
  return { ...solo, title: t("daily.practice"), back, onward: { ...back, label: t("daily.done") } };
}
