/** The six boards, and how the rows of each read. Their other words are under `board.kinds`. */

import { dayName, monthName, shortDay } from "../i18n/dates.js";
import { t } from "../i18n/index.js";
import { details, duration } from "../i18n/words.js";

/** @import { Leaderboard, Row } from "../net/resources.js" */

/** @typedef {(row: Row, goal: number, time: string) => [figure: string, detail: string]} Reading */

export const DATED = ["daily", "week", "month"];

/** @type {Reading} */
const daysSolved = ({ solved, time_ms }, _, time) => [
  t("count.days", { count: solved ?? 0 }),
  time_ms === null ? "" : t("board.typical_time", { time }),
];

/** @type {Record<string, Reading>} */
export const KINDS = {
  daily: ({ status, progress, hints, undos }, goal, time) => {
    const won = status === "won";
    const detail = details(
      !won && t(status === "resigned" ? "status.resigned" : "status.timed_out"),
      !won && progress && time,
      hints && t("count.hints", { count: hints }),
      undos && t("count.undos", { count: undos }),
    );
    return [won ? time : `${progress}/${goal}`, detail];
  },
  week: daysSolved,
  month: daysSolved,
  fastest: (_, __, time) => [time, ""],
  streak: ({ streak }) => [t("count.days", { count: streak ?? 0 }), ""],
  rating: ({ rating, races }) => [String(rating), t("count.races", { count: races ?? 0 })],
};

/**
 * A row's time, finely enough to show why it is not tied with another.
 * @param {Row} row
 * @param {Row[]} rows
 */
export function timeAmong(row, rows) {
  const ms = (/** @type {Row} */ each) => each.time_ms ?? each.progress_ms ?? 0;
  const tenths = (/** @type {Row} */ each) => Math.floor(ms(each) / 100);
  /** @param {Row} other */
  const looksTied = (other) =>
    other.rank !== row.rank &&
    other.progress === row.progress &&
    other.solved === row.solved &&
    tenths(other) === tenths(row);
  return duration(ms(row), rows.some(looksTied) ? 3 : 1);
}

/**
 * @param {Row[]} rows
 * @param {Reading} read
 * @param {number} goal
 */
export function exportedRows(rows, read, goal) {
  return rows.map((row) => ({ ...row, figure: read(row, goal, timeAmong(row, rows))[0] }));
}

/**
 * @param {Leaderboard} board
 * @param {string} [today] Without it, no day is called today.
 */
export function periodName({ board, day, first_day, last_day }, today) {
  if (board === "month") return monthName(day);
  if (board === "week")
    return t("board.week", { first: shortDay(first_day ?? day), last: shortDay(last_day ?? day) });
  return day === today ? t("board.today", { day: shortDay(day) }) : dayName(day);
}
