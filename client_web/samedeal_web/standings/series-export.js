/** A series' table for a chat or a spreadsheet. */

import { dateOf } from "../i18n/dates.js";
import { t } from "../i18n/index.js";
import { exportButtons } from "../ui/export.js";
import { seriesHeading } from "./series-table.js";

/**
 * @param {import("../net/http.js").Visit["address"]} address
 * @param {import("../net/resources.js").SeriesResults} series
 */
export function seriesExport(address, series) {
  const last = series.races.at(-1);
  return exportButtons(address, () => ({
    heading: [seriesHeading(series), last && dateOf(last.ended_ms)],
    rows: series.totals.map((row) => ({
      ...row,
      figure: t("table.points", { count: row.points }),
    })),
    path: `/series/${series.id}`,
    csv: [`/api/v1/series/${series.id}?format=csv`],
  }));
}
