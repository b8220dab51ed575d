/** A player's figures in each game, and their rating race by race. */

import { offeredGames } from "../games/index.js";
import { dateOf } from "../i18n/dates.js";
import { t } from "../i18n/index.js";
import { duration } from "../i18n/words.js";
import { gamePicker } from "../shell/game-picker.js";
import { fill, h, svg } from "../ui/dom.js";
import { keyFigures } from "../ui/figures.js";

/** @import { Career } from "../net/resources.js" */
/** @import { App } from "../shell/app.js" */

const PLOT = { left: 38, top: 8, width: 288, height: 92 };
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
    if (career) fill(facts, figures(career), ratingChart(career.ratings));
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
  const last = ratings.length - 1;
  // Races are spaced evenly: on a time axis, all of one evening's would fall on one point.
  const x = (/** @type {number} */ race) => PLOT.left + (last ? race / last : 0.5) * PLOT.width;
  const y = (/** @type {number} */ value) =>
    PLOT.top + ((high - value) / (high - low)) * PLOT.height;

  const levels = [low, (low + high) / 2, high].flatMap((value) => [
    svg("path", { class: "grid", d: `M${PLOT.left} ${y(value)}h${PLOT.width}` }),
    svg("text", { x: PLOT.left - 6, y: y(value) + 4, "text-anchor": "end" }, String(value)),
  ]);
  const [from, to] = [dateOf(ratings[0][0]), dateOf(ratings[last][0])];
  const points = values.map((value, race) => `${x(race).toFixed(1)},${y(value).toFixed(1)}`);
  const label = t("profile.rating.label", { first: values[0], from, last: values[last], to });
  return h(
    "div",
    { class: "chart rating" },
    svg(
      "svg",
      { viewBox: "0 0 332 122", role: "img", "aria-label": label },
      ...levels,
      svg("text", { x: PLOT.left, y: y(low) + 16 }, from),
      from !== to && svg("text", { x: x(last), y: y(low) + 16, "text-anchor": "end" }, to),
      svg(
        "g",
        { class: "trail" },
        svg("polyline", { points: points.join(" ") }),
        svg("circle", { cx: x(last), cy: y(values[last]), r: 3.5 }),
      ),
    ),
    h("p", { class: "caption centred" }, t("profile.rating.caption", { count: ratings.length })),
  );
}
