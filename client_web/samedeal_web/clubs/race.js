/** The button that opens a room for a club, or leads to the one that is open. */

import { t } from "../i18n/index.js";
import { fetchClubRoom, raceClub } from "../net/api.js";
import { poll } from "../net/poll.js";
import { button, repurpose } from "../ui/controls.js";

/** @import { App } from "../shell/app.js" */

/**
 * @param {App} app
 * @param {string} club
 * @param {() => string} game
 * @param {AbortSignal} until
 */
export function raceButton({ router }, club, game, until) {
  const go = async () => {
    const room = await raceClub(club, game());
    if (!until.aborted) await router.go(`/r/${room}`);
  };
  const element = button(t("club.race.open"), go, { kind: "primary", icon: "people" });
  /** @param {string | null} room */
  const got = (room) => repurpose(element, room ? t("club.race.join") : t("club.race.open"));
  poll({ load: () => fetchClubRoom(club), got }, until)();
  return element;
}
