/** A race's lasting page: its podium, standings, replays and chart. */

import { dateOf } from "../i18n/dates.js";
import { t } from "../i18n/index.js";
import { fetchRace, query } from "../net/api.js";
import { roomCameFrom } from "../room/following.js";
import { chart } from "../standings/chart.js";
import { standingsList } from "../standings/list.js";
import { racePodium, raceTitle, raceVerdict, stage } from "../standings/stage.js";
import { linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { resultsOpener } from "./page.js";

/** @import { RaceResults } from "../net/resources.js" */
/** @import { App } from "../shell/app.js" */

export const openRace = resultsOpener(
  "race",
  fetchRace,
  ({ game, number, round }) => raceTitle(game, number, round),
  content,
);

/**
 * @param {App} app
 * @param {RaceResults} race
 * @param {string} me
 */
function content({ router }, race, me) {
  const stay = query({ room: roomCameFrom() });
  const list = standingsList(me, (row) => router.go(`/replay/${row.table}${stay}`));
  list.update(race);
  const standings = h(
    "section",
    { class: "panel stack" },
    h("h2", {}, t("standings.title")),
    list.element,
    race.series &&
      linkButton(t("series.see_whole"), `/series/${race.series}${stay}`, { icon: "trophy" }),
  );
  const graph =
    race.standings.some((row) => row.table && row.progress > 0) &&
    h(
      "section",
      { class: "panel stack" },
      h("h2", {}, t("results.chart.title")),
      chart(race, race.trails, me),
    );
  return [
    stage(raceVerdict(race, me), dateOf(race.ended_ms), racePodium(race)),
    h("div", { class: "column" }, standings),
    h("div", { class: "column" }, graph),
  ];
}
