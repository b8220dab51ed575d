/** A series' lasting page: its champion, its table, and the way to each of its races. */

import { dateOf } from "../i18n/dates.js";
import { t } from "../i18n/index.js";
import { fetchSeries } from "../net/api.js";
import { roomCameFrom } from "../room/following.js";
import { raceLinks } from "../standings/race-links.js";
import { seriesExport } from "../standings/series-export.js";
import { scrollingSeriesTable, seriesHeading } from "../standings/series-table.js";
import { seriesPodium, seriesVerdict, stage } from "../standings/stage.js";
import { h } from "../ui/dom.js";
import { resultsOpener } from "./page.js";

/** @import { SeriesResults } from "../net/resources.js" */
/** @import { App } from "../shell/app.js" */

export const openSeries = resultsOpener(
  "series",
  fetchSeries,
  ({ planned }) => t("series.of_races", { count: planned }),
  content,
);

/**
 * @param {App} app
 * @param {SeriesResults} series
 * @param {string} me
 */
function content({ address }, series, me) {
  const last = series.races.at(-1);
  if (!last) return [stage(t("series.undecided"), t("series.no_race_yet"), null)];
  const decided = series.champions.length > 0;
  /** @type {(title: string, ...body: HTMLElement[]) => HTMLElement} */
  const column = (title, ...body) =>
    h(
      "div",
      { class: "column" },
      h("section", { class: "panel stack" }, h("h2", {}, title), ...body),
    );
  return [
    stage(
      decided ? seriesVerdict(series, me) : t("series.undecided"),
      dateOf(last.ended_ms),
      decided ? seriesPodium(series) : null,
    ),
    column(seriesHeading(series), scrollingSeriesTable(series, me), seriesExport(address, series)),
    column(t("series.its_races"), raceLinks(series.races, roomCameFrom())),
  ];
}
