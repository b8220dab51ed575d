/** The room's races so far, as links to their results. */

import { t } from "../i18n/index.js";
import { ifStillWanted } from "../lib/intent.js";
import { fetchRacesOf } from "../net/api.js";
import { raceLinks } from "../standings/race-links.js";
import { openDialog } from "../ui/dialog.js";

/** @param {string} code */
export async function openEarlierRaces(code) {
  const races = await ifStillWanted(fetchRacesOf(code));
  openDialog(t("results.earlier"), () => [raceLinks(races.reverse(), code)]);
}
