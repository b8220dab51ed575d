/** The games that a club plays, and its owner's choice of them. */

import { gameName, offeredGames } from "../games/index.js";
import { t } from "../i18n/index.js";
import { changeClub } from "../net/api.js";
import { form, toggle } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";

/** @import { Club } from "../net/resources.js" */

/**
 * Those that it has chosen and the site still offers, or else all that the site offers.
 * @param {Club} club
 */
export function gamesOf({ games }) {
  const chosen = offeredGames().filter((id) => games.includes(id));
  return chosen.length > 0 ? chosen : offeredGames();
}

/**
 * @param {Club} club
 * @param {() => Promise<void>} refresh
 */
export function openClubGames(club, refresh) {
  const chosen = new Set(offeredGames().filter((id) => club.games.includes(id)));
  const switches = offeredGames().map((id) =>
    toggle(gameName(id), chosen.has(id), (on) => (on ? chosen.add(id) : chosen.delete(id))),
  );
  openDialog(t("club.games.title"), (close) => {
    const save = async () => {
      await changeClub(club.id, { games: [...chosen] });
      await refresh();
      close();
    };
    const about = h("p", { class: "caption" }, t("club.games.about"));
    return [form([about, h("div", { class: "club-games" }, ...switches)], t("action.save"), save)];
  });
}
