/** A club's league in one game: a month's table, and the champions of earlier months. */

import { gameName } from "../games/index.js";
import { monthName } from "../i18n/dates.js";
import { t } from "../i18n/index.js";
import { sentences } from "../i18n/words.js";
import { ranking } from "../leaderboards/ranking.js";
import { monthAfter } from "../lib/days.js";
import { changeClub, fetchLeague, leaguePath } from "../net/api.js";
import { poll } from "../net/poll.js";
import { dropDown, form } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h, redrawn, setText } from "../ui/dom.js";
import { exportButtons, inert } from "../ui/export.js";
import { stepper } from "../ui/figures.js";
import { icon } from "../ui/icons.js";
import { messageOf } from "../ui/notices.js";
import { isolated } from "../ui/person.js";

/** @import { Club, League, LeagueRow } from "../net/resources.js" */
/** @import { App } from "../shell/app.js" */

const REFRESH_MS = 20_000;
const MOST_DAYS = 31;

/**
 * @param {App} app
 * @param {() => { club: Club, game: string }} chosen
 * @param {AbortSignal} until
 */
export function leaguePanel({ identity, address }, chosen, until) {
  /** @type {string | null} Null follows the calendar. */
  let month = null;
  /** @type {League} */
  let shown;
  const list = ranking(identity, t("league.title"));
  const state = h("p", { class: "state-line", role: "status" }, t("board.loading"));
  const [game, rule] = [h("small"), h("p", { class: "caption" })];
  const past = h("div", { class: "stack" });
  const showPast = redrawn(past);
  const months = stepper([t("league.earlier"), t("league.later")], (by) => {
    const next = monthAfter(shown.month, by);
    month = next >= shown.this_month ? null : next;
    return reload();
  });
  const exported = exportButtons(address, () => ({
    heading: [inert(chosen().club.name), gameName(shown.game), monthName(shown.month)],
    rows: shown.rows.map((row) => ({ ...row, figure: t("table.points", { count: row.points }) })),
    path: `/club/${shown.club}`,
    csv: [leaguePath(shown.club, shown.game, shown.month, "csv")],
  }));
  exported.hidden = true;

  /** @param {League} league */
  const got = (league) => {
    shown = league;
    const { month: at, first_month, this_month, rows, best_days, final } = league;
    months.update(monthName(at), at > first_month, at < this_month);
    list.update(rows, reading, 0);
    setText(game, gameName(league.game));
    setText(state, rows.length ? "" : t("league.empty"));
    const best = t("league.best_days", { count: best_days });
    setText(rule, sentences(final && t("league.final"), t("league.rule"), best));
    exported.hidden = rows.length === 0;
    showPast(league.champions, () => champions(league));
  };
  const load = () => fetchLeague(chosen().club.id, chosen().game, month);
  /** @param {unknown} error */
  const failed = (error) => setText(state, messageOf(error));
  const reload = poll({ load, got, failed, pauseMs: () => REFRESH_MS }, until);
  identity.renamed.listen(reload, until);
  const element = h(
    "section",
    { class: "panel stack league" },
    h("div", { class: "heading" }, h("h2", {}, t("league.title")), game),
    h("div", {}, months.element, list.element, state),
    rule,
    exported,
    past,
  );
  return { element, reload };
}

/**
 * @param {Partial<LeagueRow>} row
 * @returns {[string, string]}
 */
function reading({ points = 0, played = 0 }) {
  return [String(points), t("league.played", { count: played })];
}

/** @param {League} league */
function champions({ champions: months }) {
  const rows = months.map(({ month, rows: firsts }) => {
    const names = t("league.names", { names: firsts.map(({ label }) => isolated(label)) });
    const who = h("span", { class: "who" }, names, " ", h("small", {}, monthName(month)));
    const cup = h("span", { class: "mark", "data-status": "won" }, icon("trophy"));
    return h("li", {}, h("div", { class: "about" }, cup, who));
  });
  if (rows.length === 0) return [];
  return [h("div", {}, h("h3", {}, t("league.champions")), h("ul", { class: "people" }, ...rows))];
}

/**
 * @param {Club} club
 * @param {() => Promise<void>} refresh
 */
export function openLeagueDays(club, refresh) {
  let days = club.league_days;
  const options = Array.from({ length: MOST_DAYS }, (_, index) => ({
    value: String(index + 1),
    label: t("count.days", { count: index + 1 }),
  }));
  const select = dropDown(t("league.days.title"), options, String(days), (chosen) => {
    days = Number(chosen);
  });
  openDialog(t("league.days.title"), (close) => {
    const save = async () => {
      await changeClub(club.id, { league_days: days });
      await refresh();
      close();
    };
    const about = h("p", { class: "caption" }, t("league.days.about"));
    return [form([about, select], t("action.save"), save)];
  });
}
