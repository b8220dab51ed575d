/** A month of one game's dailies. Each day leads to its results, and to its deal. */

import { dayName, monthName, weekdayNames } from "../i18n/dates.js";
import { t } from "../i18n/index.js";
import { duration, sentences } from "../i18n/words.js";
import { dayAfter, monthAfter, weekdayOf } from "../lib/days.js";
import { fetchCalendar, query } from "../net/api.js";
import { poll } from "../net/poll.js";
import { gameBar, page, troubleScreen } from "../shell/page.js";
import { h, redrawn, setText } from "../ui/dom.js";
import { stepper } from "../ui/figures.js";
import { icon } from "../ui/icons.js";

/** @import { Calendar, CalendarDay } from "../net/resources.js" */
/** @import { App, Show } from "../shell/app.js" */

const REFRESH_MS = 30_000;

/**
 * @param {App} app
 * @param {string} game
 * @param {Show} show
 */
export async function openCalendar(app, game, show) {
  let calendar;
  try {
    calendar = await fetchCalendar(game, new URLSearchParams(location.search).get("month"));
  } catch (error) {
    show(t("calendar.trouble.tab"), () => troubleScreen(t("calendar.trouble.title"), error));
    return;
  }
  show(t("calendar.title"), (until) => calendarScreen(app, game, calendar, until));
}

/**
 * @param {App} app
 * @param {string} game
 * @param {Calendar} calendar
 * @param {AbortSignal} until
 */
function calendarScreen({ router }, game, calendar, until) {
  const grid = h("div", { class: "month" });
  const showGrid = redrawn(grid);
  const tally = h("p", { class: "caption centred" });
  /** @param {string} id */
  const addressOf = (id) => `/calendar/${id}${query({ month: calendar.month })}`;
  const months = stepper([t("calendar.previous"), t("calendar.next")], async (by) => {
    const fresh = await fetchCalendar(game, monthAfter(calendar.month, by));
    if (until.aborted) return;
    update(fresh);
    router.note(addressOf(game));
  });

  /** @param {Calendar} fresh */
  const update = (fresh) => {
    calendar = fresh;
    const { month, first_day, today, days } = fresh;
    months.update(monthName(month), month > first_day.slice(0, 7), month < today.slice(0, 7));
    showGrid(fresh, () => squares(game, fresh));
    const solved = days.filter(({ status }) => status === "won").length;
    const open = days.filter(({ playing }) => playing).length;
    const count = days.length - open;
    const record = open
      ? t("calendar.tally_with_open", { solved, count, open })
      : t("calendar.tally", { solved, count });
    setText(tally, sentences(record, t("calendar.past_days")));
  };
  poll(
    {
      load: () => fetchCalendar(game, calendar.month),
      got: (fresh) => fresh.month === calendar.month && update(fresh),
      pauseMs: () => REFRESH_MS,
    },
    until,
  );
  update(calendar);
  return page(
    "narrow calendar",
    { title: t("calendar.title"), up: { label: t("daily.today"), href: `/daily/${game}` } },
    gameBar(router, game, addressOf),
    h("div", { class: "panel stack" }, months.element, grid, tally),
  );
}

/**
 * @param {string} game
 * @param {Calendar} calendar
 */
function squares(game, { month, today, days }) {
  const all = weekdayNames().map((name) => h("small", { "aria-hidden": "true" }, name));
  const first = `${month}-01`;
  all.push(...Array.from({ length: weekdayOf(first) }, () => h("span")));
  for (let day = first; day.startsWith(month); day = dayAfter(day, 1)) {
    const dealt = days.find((each) => each.day === day);
    const blank = h("span", { class: "day", "aria-hidden": "true" }, dateNumber(day));
    all.push(dealt ? square(game, dealt, day === today) : blank);
  }
  return all;
}

/**
 * @param {string} game
 * @param {CalendarDay} dealt
 * @param {boolean} isToday
 */
function square(game, { day, number, status, time_ms, playing }, isToday) {
  const won = status === "won";
  const outcome = won ? "solved" : status ? "unsolved" : playing ? "playing" : "unplayed";
  const time = duration(time_ms ?? 0);
  const mark = status ? icon(won ? "check" : "flag") : playing && icon("play");
  const props = {
    href: `/daily/${game}${query({ day: isToday ? null : day })}`,
    class: "day",
    "data-status": status ?? (playing && "playing"),
    "aria-current": isToday && "date",
    "aria-label": t(`calendar.day.${outcome}`, { day: dayName(day), number, time }),
  };
  return h("a", props, dateNumber(day), mark);
}

/** @param {string} day */
function dateNumber(day) {
  return String(Number(day.slice(8)));
}
