/** How a player stands with one daily, and what they can do about it. */

import { timeOfDay } from "../i18n/dates.js";
import { t } from "../i18n/index.js";
import { duration, ordinal, sentences } from "../i18n/words.js";
import { challengeAction } from "../shell/challenge-action.js";
import { nameRequest } from "../shell/name.js";
import { faceDown } from "../shell/pictures.js";
import { challengeAfter } from "../state/challenge-return.js";
import { button, linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { keyFigures } from "../ui/figures.js";
import { openShare, streakOn } from "./share.js";
import { spreadChart } from "./spread.js";
import { startPractice } from "./table-mode.js";

/** @import { Daily, DailyResults } from "../net/resources.js" */
/** @import { App } from "../shell/app.js" */
/** @import { Child } from "../ui/dom.js" */

/**
 * @param {DailyResults} results
 * @param {boolean} current Whether the day is today.
 * @returns {Child[]}
 */
export function standing({ daily, spread }, current) {
  const { attempt, goal, rank, players, streak } = daily;
  /** @param {string} text */
  const line = (text) => h("p", { class: "centred" }, text);
  if (attempt?.status === "playing") {
    return [faceDown(), line(t("daily.under_way", { progress: attempt.progress, goal }))];
  }
  if (!attempt && current) {
    return [
      faceDown(),
      line(sentences(t("daily.terms"), t("pause.not_here"))),
      streak > 0 &&
        h("p", { class: "note centred" }, t("daily.streak_at_stake", { count: streak + 1 })),
    ];
  }
  if (!attempt) {
    const over = daily.practice
      ? t("daily.over.practice")
      : t("daily.over.closing", { time: timeOfDay(daily.closes_ms) });
    return [line(over), spreadChart(daily, spread)];
  }
  const won = attempt.status === "won";
  return [
    keyFigures([
      won
        ? [t("daily.figures.time"), duration(attempt.time_ms ?? 0)]
        : [t("daily.figures.progress"), `${attempt.progress}/${goal}`],
      [
        rank ? t("daily.figures.rank_among", { total: players }) : t("daily.figures.rank"),
        rank ? ordinal(rank) : "–",
      ],
      [t("daily.figures.streak"), String(streakOn(daily, current))],
    ]),
    spreadChart(daily, spread),
  ];
}

/**
 * @param {App} app
 * @param {() => Daily} latest
 * @param {boolean} current
 * @returns {Child[]}
 */
export function choices(app, latest, current) {
  const { game, day, attempt, practice } = latest();
  const practise = () => startPractice(app, game, day);
  if (!attempt && current) {
    return [
      button(t("action.start"), () => start(app, game, day), { kind: "primary", icon: "play" }),
    ];
  }
  if (!attempt)
    return [practice && button(t("daily.practise"), practise, { kind: "primary", icon: "play" })];
  if (attempt.status === "playing") {
    return [
      linkButton(t("action.resume"), `/t/${attempt.table}`, { kind: "primary", icon: "play" }),
    ];
  }
  const challenge = challengeAction(app, attempt.table);
  const sender = challengeAfter(app.preferences, { game, day });
  const share = () => openShare(app, latest(), current);
  return [
    nameRequest(app.identity),
    sender && linkButton(t("challenge.back"), sender, { icon: "timer" }),
    button(t("daily.share.open"), share, { kind: "primary", icon: "share" }),
    h(
      "div",
      { class: "buttons" },
      linkButton(t("replay.title"), `/replay/${attempt.table}`, { icon: "replay" }),
      button(t("daily.practise"), practise, { icon: "restart" }),
    ),
    button(challenge.label, challenge.go, { icon: challenge.icon }),
  ];
}

/**
 * @param {App} app
 * @param {string} game
 * @param {string} day The one on screen, so that a press at midnight cannot start the next.
 */
async function start({ identity, connection, preferences, router }, game, day) {
  await identity.signIn();
  const { table, status } = await connection.command("daily", { game, day });
  // Boards and clubs open on this game, where the result will be.
  preferences.set({ game });
  // Another device may have played the attempt since this page was drawn.
  if (status === "playing") router.go(`/t/${table}`);
  else router.refresh();
}
