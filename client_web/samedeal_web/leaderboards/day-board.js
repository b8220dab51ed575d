/** The top of one day's board, as a panel of the daily's page. */

import { t } from "../i18n/index.js";
import { query } from "../net/api.js";
import { linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { liveBoard } from "./live-board.js";
import { clubIn, firstScope, scopeChoice } from "./scope.js";

/** @import { ClubSummary } from "../net/resources.js" */
/** @import { App } from "../shell/app.js" */

const TOP = 10;

/**
 * @param {App} app
 * @param {{ game: string, day: string }} deal
 * @param {ClubSummary[]} clubs
 * @param {AbortSignal} until
 */
export function dayBoard(app, { game, day }, clubs, until) {
  let scope = firstScope(clubs);
  const wanted = () => ({ board: "daily", game, day, club: clubIn(scope), limit: TOP });
  const board = liveBoard(app, wanted, clubs, until);
  const address = () => `/boards/${game}${query({ day, club: clubs.length ? scope : null })}`;
  const more = linkButton(t("board.all"), address(), { kind: "quiet", icon: "trophy" });
  const scopes = scopeChoice(clubs, scope, (chosen) => {
    scope = chosen;
    more.href = address();
    board.reload();
  });
  return h(
    "section",
    { class: "panel stack" },
    h("div", { class: "heading" }, h("h2", {}, t("board.title")), scopes),
    board.element,
    more,
  );
}
