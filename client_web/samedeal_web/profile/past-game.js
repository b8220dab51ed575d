/** An ended game, as a row that leads to its replay. */

import { gameName } from "../games/index.js";
import { dateOf } from "../i18n/dates.js";
import { t } from "../i18n/index.js";
import { details } from "../i18n/words.js";
import { iconLink } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { outcomeFigure } from "../ui/figures.js";
import { icon } from "../ui/icons.js";

/** @import { PastGame } from "../net/resources.js" */

/**
 * @param {PastGame} past
 * @param {boolean} named Whether to say which game it was.
 */
export function pastRow(past, named) {
  const { table, game, goal, kind, ended_ms, status, progress, rank, racers, race } = past;
  const won = status === "won" && !past.second_hand;
  const what = rank
    ? t("profile.recent.race_place", { rank, total: racers ?? 0 })
    : t(`profile.recent.kinds.${past.second_hand ? "retry" : kind}`);
  const time_ms = past.time_ms && past.time_ms - past.paused_ms;
  const mark = past.second_hand ? "restart" : won ? "check" : "flag";
  const date = dateOf(ended_ms);
  const [title, detail] = named ? [gameName(game), details(what, date)] : [what, date];
  const link = h(
    "a",
    { href: `/replay/${table}`, class: "about" },
    h("span", { class: "mark", "data-status": won && status }, icon(mark)),
    h("span", { class: "who" }, title, h("small", {}, detail)),
    ...outcomeFigure(h("b", { class: "points" }), { status, time_ms, progress, goal }),
  );
  const results = race && iconLink("trophy", t("results.of_this_race"), `/race/${race}`);
  return h("li", {}, link, results);
}
