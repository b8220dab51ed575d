/** A result to send to friends. It names no card, so it spoils nothing. */

import { gameName } from "../games/index.js";
import { t } from "../i18n/index.js";
import { details, duration } from "../i18n/words.js";
import { query } from "../net/api.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { copyOrShare, sharedLink } from "../ui/sharing.js";

/** @import { Attempt, Daily } from "../net/resources.js" */
/** @import { App } from "../shell/app.js" */

const SQUARES = 10;

/**
 * The streak as it stood on the daily's own day.
 * @param {Daily} daily
 * @param {boolean} current Whether the day is today.
 */
export function streakOn({ streak, day_streak }, current) {
  return current ? streak : day_streak;
}

/**
 * @param {App} app
 * @param {Daily} daily
 * @param {boolean} current Whether the day is today.
 */
export function openShare({ address }, daily, current) {
  const { game, day, number, goal, attempt, rank, players } = daily;
  if (!attempt) return;
  const streak = streakOn(daily, current);
  const filled = Math.floor((attempt.progress / goal) * SQUARES);
  const extras = details(
    rank && t("daily.share.rank", { rank, total: players }),
    streak > 1 && t("daily.share.streak", { count: streak }),
  );
  const lines = [
    t("daily.share.heading", { game: gameName(game), number }),
    "🟩".repeat(filled) + "⬜".repeat(SQUARES - filled),
    outcome(attempt, goal),
    extras,
    sharedLink(address, `/daily/${game}${query({ day: current ? null : day })}`),
  ].filter(Boolean);
  const text = lines.join("\n");
  const props = { readonly: true, rows: lines.length + 1, "aria-label": t("daily.share.label") };
  const box = h("textarea", props, text);
  openDialog(t("daily.share.title"), () => [box, copyOrShare(box, "result", { text })]);
}

/**
 * @param {Attempt} attempt
 * @param {number} goal
 */
function outcome({ status, time_ms, progress, hints: count }, goal) {
  if (status === "won") {
    const time = duration(time_ms ?? 0);
    return count
      ? t("daily.share.solved_with_hints", { time, count })
      : t("result.solved_in", { time });
  }
  return count
    ? t("daily.share.reached_with_hints", { progress, goal, count })
    : t("daily.share.reached", { progress, goal });
}
