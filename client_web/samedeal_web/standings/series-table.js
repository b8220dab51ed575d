/** A series as a grid of players by races, with the places that the last race gained or lost. */

import { t } from "../i18n/index.js";
import { h } from "../ui/dom.js";
import { avatar, nameLine } from "../ui/person.js";

/** @import { SeriesResults, Total } from "../net/resources.js" */

/**
 * @param {SeriesResults} series
 * @param {string} me
 * @param {number} [most] Of a longer series, only this many races show, up to the latest.
 */
export function seriesTable({ planned, races, totals }, me, most = planned) {
  const first = Math.max(races.length - most, 0);
  const rounds = Array.from({ length: Math.min(most, planned) }, (_, index) => first + index);
  /** @type {(seen: string, spoken: string, kind?: string) => HTMLElement} */
  const heading = (seen, spoken, kind) =>
    h("th", { scope: "col", class: kind }, ...abbreviated(seen, spoken));
  const head = h(
    "tr",
    {},
    heading("", t("series.table.player"), "player"),
    ...rounds.map((round) =>
      heading(String(round + 1), t("series.table.race", { race: round + 1 })),
    ),
    h("th", { scope: "col", class: "total" }, t("series.table.points")),
  );

  /** @param {Total} total */
  const row = (total) => {
    const cells = rounds.map((round) => {
      const points = total.rounds[round];
      if (points === undefined) return h("td");
      if (points === null) return h("td", {}, ...abbreviated("–", t("series.table.missed")));
      const won = races[round].standings.some(
        ({ player, rank }) => rank === 1 && player.id === total.player.id,
      );
      return h("td", {}, h("span", { class: won && points > 0 && "won" }, String(points)));
    });
    const mine = total.player.id === me;
    const about = h(
      "span",
      { class: "about" },
      h("b", { class: "rank" }, String(total.rank)),
      movement(total.moved ?? 0),
      avatar(total),
      h("span", { class: "who" }, nameLine(total.label, mine)),
    );
    return h(
      "tr",
      { class: mine && "mine" },
      h("th", { scope: "row", class: "player" }, about),
      ...cells,
      h("td", { class: "total" }, String(total.points)),
    );
  };
  return h(
    "table",
    { class: "series-table" },
    h("thead", {}, head),
    h("tbody", {}, ...totals.map(row)),
  );
}

/**
 * For a page, where a long series scrolls sideways between the names and the totals.
 * @param {SeriesResults} series
 * @param {string} me
 */
export function scrollingSeriesTable(series, me) {
  const props = { class: "sideways", role: "group", tabindex: 0 };
  const frame = h("div", { ...props, "aria-label": t("series.table.label") });
  frame.append(seriesTable(series, me));
  requestAnimationFrame(() => {
    const cells = frame.querySelectorAll("th");
    if (getComputedStyle(cells[0]).position !== "sticky") return;
    const [latest, total] = [cells[series.races.length], cells[series.planned + 1]];
    frame.scrollLeft += latest.getBoundingClientRect().right - total.getBoundingClientRect().left;
  });
  return frame;
}

/** @param {SeriesResults} series */
export function seriesHeading({ races, planned }) {
  return races.length < planned
    ? t("series.so_far", { played: races.length, count: planned })
    : t("series.final", { count: planned });
}

/** @param {number} places */
function movement(places) {
  if (places === 0) return h("span", { class: "moved" });
  const [way, count] = [places > 0 ? "up" : "down", Math.abs(places)];
  const parts = abbreviated(String(count), t(`series.moved.${way}`, { count }));
  return h("span", { class: `moved ${way}` }, ...parts);
}

/** @type {(seen: string, spoken: string) => HTMLElement[]} */
const abbreviated = (seen, spoken) => [
  h("span", { "aria-hidden": "true" }, seen),
  h("span", { class: "visually-hidden" }, spoken),
];
