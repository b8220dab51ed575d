/** A series' table for a chat or a spreadsheet. */

import { t } from "../i18n/index.js";
import { exportButtons } from "../ui/export.js";
import { seriesHeading } from "./series-table.js";

/**
 * @param {import("../net/http.js").Visit["address"]} address
 * @param {import("../net/resources.js").SeriesResults} series
 */
export function seriesExport(address, series) {
  return exportButtons(address, () => ({
    heading: [seriesHeading(series)],
    rows: series.totals.map((row) => ({
      ...row,
      figure: t("table.points", { count: row.points }),
    })),
    path: `/series/${series.id}`,
    csv: [`/api/v1/series/${series.id}?format=csv`],
  }));
}
