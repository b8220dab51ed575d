/** The leaderboards. The address holds the board, day, club and page on show. */

import { isGame } from "../games/index.js";
import { t } from "../i18n/index.js";
import { dayAfter } from "../lib/days.js";
import { query } from "../net/api.js";
import { gameBar, page, troubleScreen } from "../shell/page.js";
import { reportButton } from "../shell/report.js";
import { fetchToday, followToday } from "../state/today.js";
import { choice, iconLink } from "../ui/controls.js";
import { h, setText } from "../ui/dom.js";
import { stepper } from "../ui/figures.js";
import { DATED, KINDS, periodName } from "./kinds.js";
import { liveBoard } from "./live-board.js";
import { clubIn, clubsOf, firstScope, scopeChoice } from "./scope.js";

/** @import { ClubSummary, Leaderboard, Today } from "../net/resources.js" */
/** @import { App, Show } from "../shell/app.js" */

/** @typedef {{ board: string, day: string | null, club: string, page: number }} View */

const PAGE_SIZE = 25;

/**
 * @param {App} app
 * @param {string} game
 * @param {Show} show
 */
export async function openLeaderboards(app, game, show) {
  let today;
  let clubs;
  try {
    if (!isGame(game)) throw new Error(t("trouble.no_such_game"));
    [today, clubs] = await Promise.all([fetchToday(app.connection.clock), clubsOf(app)]);
  } catch (error) {
    show(t("board.trouble.tab"), () => troubleScreen(t("board.trouble.title"), error));
    return;
  }
  show(t("board.page_title"), (until) => leaderboardsScreen(app, game, today, clubs, until));
}

/**
 * @param {ClubSummary[]} clubs
 * @returns {View}
 */
function viewInAddress(clubs) {
  const asked = new URLSearchParams(location.search);
  return {
    board: Object.keys(KINDS).find((name) => name === asked.get("board")) ?? "daily",
    day: asked.get("day"),
    club: asked.get("club") || firstScope(clubs),
    page: Math.max(Number.parseInt(asked.get("page") ?? "", 10) || 1, 1),
  };
}

/**
 * @param {App} app
 * @param {string} game
 * @param {Today} today
 * @param {ClubSummary[]} clubs
 * @param {AbortSignal} until
 */
function leaderboardsScreen(app, game, today, clubs, until) {
  const { router, connection } = app;
  let view = viewInAddress(clubs);
  /** @type {Leaderboard | null} */
  let shown = null;
  const rule = h("p", { class: "caption" });
  const report = reportButton(app.identity);

  /**
   * @param {string} id
   * @param {View} at
   */
  const addressOf = (id, { board, day, club, page }) =>
    `/boards/${id}${query({ board, day, club, page: page > 1 ? page : null })}`;
  /** @param {Partial<View>} changes */
  const change = (changes) => {
    view = { ...view, page: 1, ...changes };
    router.note(addressOf(game, view));
    frame();
    return board.reload();
  };
  const periods = stepper([t("board.earlier"), t("board.later")], (by) => {
    const edge = (by < 0 ? shown?.first_day : shown?.last_day) ?? shown?.day ?? today.day;
    const day = dayAfter(edge, by);
    return change({ day: day >= today.day ? null : day });
  });
  const pages = stepper([t("board.previous_page"), t("board.next_page")], async (by) => {
    const lastPage = Math.max(Math.ceil((shown?.total ?? 0) / PAGE_SIZE), 1);
    await change({ page: Math.min(view.page + by, lastPage) });
    pages.element.scrollIntoView({ block: "nearest" });
  });
  pages.element.hidden = true;
  // If the address names a day that has no board, Later leads to today's.
  periods.update("", false, Boolean(view.day));

  const frame = () => {
    setText(rule, t(`board.kinds.${view.board}.rule`));
    periods.element.hidden = !DATED.includes(view.board);
  };
  /** @param {Leaderboard} fresh */
  const got = (fresh) => {
    shown = fresh;
    report.update([...fresh.entries, ...fresh.around]);
    const { offset, entries, total } = fresh;
    const [first, last] = [fresh.first_day ?? fresh.day, fresh.last_day ?? fresh.day];
    periods.update(periodName(fresh, today.day), first > today.first_day, last < today.day);
    const end = offset + entries.length;
    const range = entries.length
      ? t("board.range", { first: offset + 1, last: end, total })
      : t("board.total", { total });
    pages.update(range, offset > 0, end < total);
    pages.element.hidden = offset === 0 && end === total;
  };
  const wanted = () => ({
    board: view.board,
    game: game,
    day: DATED.includes(view.board) ? view.day : null,
    club: clubIn(view.club),
    limit: PAGE_SIZE,
    offset: (view.page - 1) * PAGE_SIZE,
  });
  const board = liveBoard(app, wanted, clubs, until, got);
  /** @param {Today} fresh */
  const gotToday = (fresh) => {
    today = fresh;
  };
  followToday(connection.clock, today, { got: gotToday }, until);
  frame();

  const options = Object.keys(KINDS).map((value) => ({
    value,
    label: t(`board.kinds.${value}.label`),
  }));
  const filters = h(
    "div",
    { class: "panel stack filters" },
    choice(t("board.choose"), options, view.board, (chosen) => change({ board: chosen })),
    scopeChoice(clubs, view.club, (club) => change({ club })),
    rule,
  );
  const games = gameBar(router, game, (id) => addressOf(id, { ...view, page: 1 }));
  return page(
    "split boards",
    {
      title: t("board.page_title"),
      aside: iconLink("calendar", t("calendar.title"), `/calendar/${game}`),
    },
    h("div", { class: "column" }, games, filters),
    h(
      "div",
      { class: "column" },
      h("div", { class: "panel rows" }, periods.element, board.element, pages.element),
      report.element,
    ),
  );
}
