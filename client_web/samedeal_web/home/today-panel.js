/** Today's deals on Home: how the player's own stand, the way to the others, and the time to the next. */

import { gameName, offeredGames, variantName } from "../games/index.js";
import { t, tNodes } from "../i18n/index.js";
import { roughly } from "../i18n/words.js";
import { every } from "../net/poll.js";
import { oneOfEach } from "../shell/game-picker.js";
import { followToday } from "../state/today.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h, setText, withSpokenWords } from "../ui/dom.js";
import { outcomeFigure } from "../ui/figures.js";
import { icon } from "../ui/icons.js";

/** @import { Daily, Today } from "../net/resources.js" */
/** @import { App } from "../shell/app.js" */

const FIRST_SHOWN = 3;

/**
 * @param {App} app
 * @param {Today | null} today It settles the order, which then holds while Home is on screen.
 * @param {AbortSignal} until
 */
export function todayPanel({ connection: { clock }, preferences: { usualGame } }, today, until) {
  const next = h("p", { class: "caption" });
  const all = offeredGames();
  const closest = new Set([
    ...(today?.favourites ?? []),
    usualGame,
    ...oneOfEach(all, usualGame),
    ...all,
  ]);
  const ids = [...closest].filter((id) => all.includes(id));
  const [tiles, inSheet] = [ids.slice(0, FIRST_SHOWN).map(tile), all.map(tile)];
  const onclick = () =>
    openDialog(t("home.today.title"), () => [
      h("div", { class: "all-deals" }, ...inSheet.map(({ element }) => element)),
    ]);
  const props = { type: "button", class: "deal more", "aria-label": t("home.today.all"), onclick };
  const more = ids.length > FIRST_SHOWN && h("button", props, icon("cards"), t("home.today.more"));

  const tick = () =>
    today &&
    setText(next, t("home.today.new_in", { wait: roughly(today.resets_ms - clock.now()) }));
  /** @param {Today} fresh */
  const got = (fresh) => {
    today = fresh;
    for (const { update } of [...tiles, ...inSheet]) update(fresh.dailies);
    tick();
  };
  const failed = () => today || setText(next, t("home.today.unreachable"));
  if (today) got(today);
  followToday(clock, today, { got, failed }, until);
  every(1000, tick, until);

  return h(
    "section",
    { class: "panel today" },
    h("div", { class: "heading" }, h("h2", {}, t("home.today.title")), next),
    h("div", { class: "options" }, ...tiles.map(({ element }) => element), more),
  );
}

/** @param {string} id */
function tile(id) {
  const variant = variantName(id);
  const game = h(
    "span",
    {},
    h("b", {}, gameName(id, "name")),
    " ",
    variant && h("small", {}, variant),
  );
  const state = h("span", { class: "state" });
  const element = h(
    "a",
    { href: `/daily/${id}`, class: "deal" },
    ...withSpokenWords(tNodes("home.today.daily", { game })),
    " ",
    state,
  );
  /** @param {Daily[]} dailies */
  const update = (dailies) => {
    const daily = dailies.find(({ game }) => game === id);
    if (!daily) return;
    element.dataset.status = daily.attempt?.status ?? "fresh";
    fill(state, ...stateOf(daily));
  };
  return { element, update };
}

/** @param {Daily} daily */
function stateOf({ attempt, number, goal }) {
  if (!attempt) return [t("home.today.play", { number })];
  if (attempt.status === "playing") return [t("action.resume")];
  const mark = icon(attempt.status === "won" ? "check" : "flag");
  return [mark, ...outcomeFigure(h("span"), { ...attempt, goal })];
}
