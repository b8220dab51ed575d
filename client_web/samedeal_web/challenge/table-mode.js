/** What a challenge adds to the table. */

import { t } from "../i18n/index.js";
import { KINDS } from "../leaderboards/kinds.js";
import { ranking } from "../leaderboards/ranking.js";
import { fetchChallenge } from "../net/api.js";
import { giveUpAction } from "../table/give-up.js";
import { track } from "../table/track.js";
import { openDialog } from "../ui/dialog.js";
import { ghostLineup } from "./ghosts.js";

/** @import { App } from "../shell/app.js" */
/** @import { TableMirror } from "../state/table-mirror.js" */
/** @import { Mode } from "../table/mode.js" */

/**
 * @param {App} app
 * @param {TableMirror} mirror
 * @param {string} id
 * @param {AbortSignal} until
 * @returns {Promise<Mode>}
 */
export async function challengeMode(app, mirror, id, until) {
  // The clock is running, so the game must not wait on its ghosts.
  const challenge = await fetchChallenge(id).catch(() => null);

  const leave = () => app.router.go(`/c/${id}`);
  const resign = async () => {
    await mirror.resign();
    leave();
  };

  const giveUp = giveUpAction("challenge", resign);
  const openStandings = () => {
    if (!challenge || !mirror.playing) return leave();
    const list = ranking(app.identity, t("standings.title"));
    list.update(challenge.standings, KINDS.daily, challenge.goal);
    list.element.tabIndex = 0;
    return openDialog(t("challenge.results_so_far"), () => [list.element]);
  };
  const lineup =
    challenge && ghostLineup(challenge, app.identity, mirror, app.connection.clock, until);
  return {
    title: t("challenge.title"),
    back: { label: t("challenge.back"), go: leave },
    wayOut: giveUp,
    onward: { label: t("standings.see"), go: leave },
    tool: giveUp,
    menu: () => [
      { label: t("standings.title"), icon: "people", go: openStandings },
      ...(mirror.playing ? [giveUp] : []),
    ],
    endsMs: () => mirror.table.ends_ms,
    track: lineup ? track(lineup, openStandings, until) : undefined,
  };
}
