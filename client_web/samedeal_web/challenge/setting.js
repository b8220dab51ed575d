/** What a challenge adds to the table. */

import { KINDS } from "../boards/kinds.js";
import { ranking } from "../boards/ranking.js";
import { fetchChallenge } from "../net/api.js";
import { track } from "../room/track.js";
import { giveUpAction } from "../table/give-up.js";
import { openDialog } from "../ui/dialog.js";
import { ghostField } from "./ghosts.js";

/** @import { App } from "../app.js" */
/** @import { TableMirror } from "../state/table-mirror.js" */
/** @import { Setting } from "../table/table.js" */

/**
 * @param {App} app
 * @param {TableMirror} mirror
 * @param {string} id
 * @param {AbortSignal} until
 * @returns {Promise<Setting>}
 */
export async function challengeSetting(app, mirror, id, until) {
  // The clock is running, so the game must not wait on its ghosts.
  const challenge = await fetchChallenge(id).catch(() => null);
  const ghosts = challenge?.ghosts.filter(({ player }) => player.id !== app.identity.player?.id);
  const leave = () => app.router.go(`/c/${id}`);
  const resign = async () => {
    await mirror.resign();
    leave();
  };
  const consequence = "You have one attempt at a challenge. Your progress goes in its standings.";
  const giveUp = giveUpAction("challenge", consequence, resign);
  const openStandings = () => {
    if (!challenge || !mirror.playing) return leave();
    const list = ranking(app.identity, "Standings");
    list.update(challenge.standings, KINDS.daily, challenge.goal);
    list.element.tabIndex = 0;
    return openDialog("Results so far", () => [list.element]);
  };
  const field = ghosts?.length && ghostField(ghosts, mirror, app.connection.clock, until);
  return {
    title: "Challenge",
    back: { label: "Back to the challenge", go: leave },
    wayOut: giveUp,
    onward: { label: "See standings", go: leave },
    tool: giveUp,
    menu: () => [
      { label: "Standings", icon: "people", go: openStandings },
      ...(mirror.playing ? [giveUp] : []),
    ],
    endsMs: () => mirror.table.ends_ms,
    track: field ? track(field, openStandings, until) : undefined,
  };
}
