/** A player's figures in each game, and their rating race by race. */

import { offeredGames } from "../games/index.js";
import { dateOf } from "../i18n/dates.js";
import { t } from "../i18n/index.js";
import { duration } from "../i18n/words.js";
import { gamePicker } from "../shell/game-picker.js";
import { linkButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { keyFigures } from "../ui/figures.js";
import { lineChart } from "./line-chart.js";

/** @import { Career } from "../net/resources.js" */
/** @import { App } from "../shell/app.js" */

const ROUND_TO = 20;

/**
 * @param {App} app
 * @param {Career[]} careers
 */
export function careerPanel({ preferences }, careers) {
  const facts = h("div", { class: "stack" });
  /** @param {string} game */
  const choose = (game) => {
    const career = careers.find((each) => each.game === game);
    const more = linkButton(t("statistics.open"), `/statistics/${game}`, { icon: "chart" });
    if (career) fill(facts, figures(career), more, ratingChart(career.ratings));
  };
  const played = careers.filter((career) => career.played > 0).map(({ game }) => game);
  const usual = preferences.usualGame;
  const first = played.includes(usual) ? usual : (played[0] ?? usual);
  choose(first);
  const games = gamePicker(first, choose, [...offeredGames(), ...played]);
  return h("div", { class: "panel stack filters" }, games, facts);
}

/** @param {Career} career */
function figures(career) {
  const { played, won, best_time_ms, best_table, rating } = career;
  const best = best_time_ms === null ? "–" : duration(best_time_ms);
  const replay = { href: `/replay/${best_table}`, title: t("replay.title") };
  return keyFigures([
    [t("profile.figures.won"), `${won}/${played}`],
    [t("profile.figures.best_time"), best_table ? h("a", replay, best) : best],
    [t("profile.figures.rating"), rating === null ? "–" : String(rating)],
    [t("profile.figures.dailies"), String(career.dailies_solved)],
    [t("profile.figures.streak"), String(career.streak)],
    [t("profile.figures.best_streak"), String(career.best_streak)],
  ]);
}

/** @param {Career["ratings"]} ratings */
function ratingChart(ratings) {
  if (ratings.length === 0) {
    return h("p", { class: "caption centred" }, t("profile.rating.none"));
  }
  const values = ratings.map(([, rating]) => rating);
  const low = Math.floor((Math.min(...values) - 1) / ROUND_TO) * ROUND_TO;
  const high = Math.ceil((Math.max(...values) + 1) / ROUND_TO) * ROUND_TO;
  const [[firstMs, first], [lastMs, last]] = [ratings[0], ratings[ratings.length - 1]];
  const chart = lineChart({
    points: ratings,
    low,
    high,
    written: String,
    label: t("profile.rating.label", { first, from: dateOf(firstMs), last, to: dateOf(lastMs) }),
    caption: t("profile.rating.caption", { count: ratings.length }),
  });
  chart.classList.add("rating");
  return chart;
}
