/** A player's statistics in one game, and every game of it that they have ended. */

import { isGame } from "../games/index.js";
import { dateOf } from "../i18n/dates.js";
import { formatNumber, t } from "../i18n/index.js";
import { plainText } from "../i18n/translator.js";
import { duration } from "../i18n/words.js";
import { fetchHistory, fetchStatistics } from "../net/api.js";
import { gameBar, page, troubleScreen } from "../shell/page.js";
import { h } from "../ui/dom.js";
import { keyFigures } from "../ui/figures.js";
import { pagedList } from "../ui/pages.js";
import { lineChart } from "./line-chart.js";
import { pastRow } from "./past-game.js";

/** @import { Statistics } from "../net/resources.js" */
/** @import { App, Show } from "../shell/app.js" */

const ROUND_TO_MS = 20_000;
// One game that was left running must not flatten all the others.
const TYPICAL_TIMES_SHOWN = 3;

/**
 * @param {App} app
 * @param {string} game
 * @param {Show} show
 */
export async function openStatistics(app, game, show) {
  if (!app.identity.player) return app.router.replace("/me");
  /** @param {number} offset */
  const load = async (offset) => {
    const { total, games } = await fetchHistory(game, offset);
    return { total, rows: games.map((past) => pastRow(past, false)) };
  };
  try {
    if (!isGame(game)) throw new Error(t("trouble.no_such_game"));
    const [statistics, first] = await Promise.all([fetchStatistics(game), load(0)]);
    const history = pagedList(first, load, t("profile.recent.none"));
    show(t("statistics.title"), () => statisticsScreen(app, game, statistics, history));
  } catch (error) {
    show(t("statistics.title"), () => troubleScreen(t("statistics.trouble"), error));
  }
}

/**
 * @param {App} app
 * @param {string} game
 * @param {Statistics} statistics
 * @param {HTMLElement} history
 */
function statisticsScreen({ router }, game, statistics, history) {
  const about = h("p", { class: "caption" }, t("statistics.about"));
  return page(
    "split statistics",
    { title: t("statistics.title"), up: { label: t("profile.title"), href: "/me" } },
    h(
      "div",
      { class: "column" },
      gameBar(router, game, (id) => `/statistics/${id}`),
      h("div", { class: "panel stack" }, figures(statistics), timesChart(statistics), about),
    ),
    h(
      "div",
      { class: "column" },
      h("section", { class: "panel stack" }, h("h2", {}, t("statistics.history")), history),
    ),
  );
}

/** @param {Statistics} statistics */
function figures(statistics) {
  const { played, won, best_ms, best_table } = statistics;
  /** @type {(value: number | null, written?: (value: number) => string) => string} */
  const shown = (value, written = plainText) => (value === null ? "–" : written(value));
  const best = shown(best_ms, duration);
  // Rounded down, so that only a clean sheet reads 100%.
  const rate = played ? Math.floor((won * 100) / played) / 100 : null;
  const replay = { href: `/replay/${best_table}`, title: t("replay.title") };
  return keyFigures([
    [t("statistics.rate"), shown(rate, (share) => formatNumber(share, "style: percent"))],
    [t("profile.figures.won"), shown(won)],
    [t("statistics.played"), shown(played)],
    [t("statistics.best_time"), best_table ? h("a", replay, best) : best],
    [t("statistics.typical_time"), shown(statistics.typical_ms, duration)],
    [t("statistics.fewest_moves"), shown(statistics.fewest_moves)],
    [t("statistics.run"), shown(statistics.run)],
    [t("statistics.best_run"), shown(statistics.best_run)],
    [t("statistics.best_score"), shown(statistics.best_score)],
  ]);
}

/** @param {Statistics} statistics */
function timesChart({ chart, typical_ms, won, wins_per_point }) {
  if (chart.length < 2) return h("p", { class: "caption centred" }, t("statistics.chart.none"));
  const [first, last] = [chart[0], chart[chart.length - 1]];
  const slowest = Math.max(...chart.map((point) => point.played_ms));
  const top = Math.min(slowest, TYPICAL_TIMES_SHOWN * (typical_ms ?? slowest));
  return lineChart({
    points: chart.map((point) => [point.ended_ms, point.played_ms]),
    low: 0,
    high: Math.ceil((top + 1) / ROUND_TO_MS) * ROUND_TO_MS,
    written: duration,
    label: t("statistics.chart.label", {
      first: duration(first.played_ms),
      from: dateOf(first.ended_ms),
      last: duration(last.played_ms),
      to: dateOf(last.ended_ms),
    }),
    caption:
      wins_per_point > 1
        ? t("statistics.chart.grouped", { wins: won, each: wins_per_point })
        : t("statistics.chart.caption", { count: won }),
  });
}
