/** A race's times, all written alike, and what head starts make of them. */

import { t } from "../i18n/index.js";
import { duration, progressOf } from "../i18n/words.js";

/** @import { Race, Standing } from "../net/types.js" */

/**
 * The time that a racer is ranked by. A head start comes off a win, and may take it below zero.
 * @param {Standing} row
 */
export function countedMs({ status, progress_ms, head_start_ms }) {
  return (progress_ms ?? 0) - (status === "won" ? head_start_ms : 0);
}

/**
 * Writes times in tenths of a second, or in thousandths if tenths would hide why someone is ahead.
 * @param {Race} race
 * @returns {(ms: number) => string}
 */
export function timeFormat({ standings }) {
  /** @type {(ms: number, decimals: number) => string} */
  const written = (ms, decimals) =>
    ms < 0 ? t("time.negative", { time: duration(-ms, decimals) }) : duration(ms, decimals);
  const ended = standings.filter((row) => row.status !== "playing" && !row.removed);
  const looksTied = ended.slice(1).some((row, index) => {
    const ahead = ended[index];
    if (row.rank === ahead.rank || row.progress !== ahead.progress) return false;
    return written(countedMs(row), 1) === written(countedMs(ahead), 1);
  });
  return (ms) => written(ms, looksTied ? 3 : 1);
}

/**
 * A racer's result in one figure: the time that counts, or else how far they got.
 * @param {Race} race
 * @returns {(row: Standing) => string}
 */
export function figuresOf(race) {
  const time = timeFormat(race);
  return (row) =>
    row.status === "won" ? time(countedMs(row)) : progressOf(row.progress, race.goal);
}

/**
 * How long a racer still has in which to finish ahead of someone who has solved the deal.
 * @param {Standing} rival
 * @param {Standing} finisher
 * @param {{ starts_ms: number | null, ends_ms: number | null }} race
 * @param {number} nowMs
 */
export function msLeftToBeat(rival, finisher, { starts_ms, ends_ms }, nowMs) {
  const dueMs = (starts_ms ?? 0) + countedMs(finisher) + rival.head_start_ms - rival.hint_ms;
  return Math.min(dueMs, ends_ms ?? dueMs) - nowMs;
}

/**
 * @param {{ head_start_ms: number }} racer
 * @returns {string} Empty for someone who has none.
 */
export function headStartOf({ head_start_ms }) {
  return head_start_ms ? t("head_starts.of", { time: duration(head_start_ms) }) : "";
}

/**
 * Time that is running out. It is rounded up, so that it reads zero only once it is gone.
 * @param {number} ms
 */
export function timeLeft(ms) {
  return duration(Math.ceil(ms / 1000) * 1000);
}
