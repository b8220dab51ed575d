/** One game's deal of one day: before the attempt, during it and after, beside its board. */

import { gameName } from "../games/index.js";
import { dayName } from "../i18n/dates.js";
import { t } from "../i18n/index.js";
import { roughly } from "../i18n/words.js";
import { dayBoard } from "../leaderboards/day-board.js";
import { clubsOf } from "../leaderboards/scope.js";
import { fetchDaily, query } from "../net/api.js";
import { every, poll } from "../net/poll.js";
import { gameBar, page, troubleScreen } from "../shell/page.js";
import { fetchToday, followToday } from "../state/today.js";
import { iconLink, linkButton } from "../ui/controls.js";
import { h, redrawn, setText } from "../ui/dom.js";
import { choices, standing } from "./attempt.js";

/** @import { ClubSummary, DailyResults, Today } from "../net/resources.js" */
/** @import { App, Show } from "../shell/app.js" */

/**
 * @param {App} app
 * @param {string} game
 * @param {Show} show
 */
export async function openDaily(app, game, show) {
  const asked = new URLSearchParams(location.search).get("day");
  let first;
  try {
    const [today, clubs] = await Promise.all([fetchToday(app.connection.clock), clubsOf(app)]);
    first = { today, clubs, results: await fetchDaily(game, asked || today.day) };
  } catch (error) {
    show(t("daily.trouble.tab"), () => troubleScreen(t("daily.trouble.title"), error));
    return;
  }
  show(t("daily.title"), (until) => dailyScreen(app, first, Boolean(asked), until));
}

/**
 * @param {App} app
 * @param {{ today: Today, clubs: ClubSummary[], results: DailyResults }} first
 * @param {boolean} pinned Whether the address names the day. If not, the page follows today.
 * @param {AbortSignal} until
 */
function dailyScreen(app, { today, clubs, results }, pinned, until) {
  const { clock } = app.connection;
  const { game, day, number } = results.daily;
  const [facts, buttons, elsewhere] = [0, 1, 2].map(() => h("div", { class: "stack" }));
  const [showFacts, showButtons, showElsewhere] = [facts, buttons, elsewhere].map(redrawn);
  const next = h("p", { class: "caption centred" });

  const tick = () => {
    const { attempt } = results.daily;
    const closing = attempt?.status === "playing" && day !== today.day;
    const left = roughly((closing ? attempt.ends_ms : today.resets_ms) - clock.now());
    const ahead = day === today.day ? t("daily.next_in", { wait: left }) : "";
    setText(next, closing ? t("daily.closes_in", { wait: left }) : ahead);
  };
  const update = () => {
    const { daily } = results;
    const current = day === today.day;
    showFacts([results, current], () => standing(results, current));
    showButtons([daily.attempt?.status, daily.practice, current], () =>
      choices(app, () => results.daily, current),
    );
    const open = today.still_open.find((other) => other.game === game && other.day !== day);
    showElsewhere([current, open?.day], () => [
      open &&
        linkButton(t("daily.finish_yesterday"), `/t/${open.attempt?.table}`, { icon: "play" }),
      !current && linkButton(t("daily.to_today"), `/daily/${game}`, { kind: "quiet" }),
    ]);
    tick();
  };
  /** @param {Today} fresh */
  const gotToday = (fresh) => {
    today = fresh;
    if (pinned || day === fresh.day) update();
    else app.router.refresh();
  };
  /** @param {DailyResults} fresh */
  const got = (fresh) => {
    results = fresh;
    update();
  };
  followToday(clock, today, { got: gotToday }, until);
  poll({ load: () => fetchDaily(game, day), got }, until);
  every(1000, tick, until);
  update();

  const heading = h(
    "div",
    { class: "verdict" },
    h("h2", {}, t("daily.heading", { game: gameName(game), number })),
    h("p", { class: "caption" }, dayName(day)),
  );
  const month = query({ month: pinned ? day.slice(0, 7) : null });
  return page(
    "split daily",
    {
      title: t("daily.title"),
      aside: iconLink("calendar", t("calendar.title"), `/calendar/${game}${month}`),
    },
    h(
      "div",
      { class: "column" },
      gameBar(
        app.router,
        game,
        (id) => `/daily/${id}${query({ day: day === today.day ? null : day })}`,
      ),
      h("section", { class: "panel stack" }, heading, facts, buttons, next, elsewhere),
    ),
    h("div", { class: "column" }, dayBoard(app, { game, day }, clubs, until)),
  );
}
