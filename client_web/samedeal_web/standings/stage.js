/** The occasion: who has won a race or a series, and the first three on their steps. */

import { gameName } from "../games/index.js";
import { t } from "../i18n/index.js";
import { confetti } from "../ui/confetti.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { avatar, isolated, nameTag } from "../ui/person.js";
import { figuresOf, headStartOf } from "./times.js";

/** @import { SeriesResults } from "../net/resources.js" */
/** @import { Person, Race } from "../net/types.js" */
/** @import { Child } from "../ui/dom.js" */

/** @typedef {Person & { rank: number, figure: string, note?: string, crowned?: boolean }} Step */

const MOST_NAMED = 3;
// The champion's step has risen by then.
const CONFETTI_AFTER_MS = [600, 2200];

/**
 * @param {Child} verdict
 * @param {Child} caption
 * @param {Child} steps
 */
export function stage(verdict, caption, steps) {
  const words = [h("h2", {}, verdict), h("p", { class: "caption" }, caption)];
  return h("section", { class: "stage" }, h("div", { class: "verdict" }, ...words), steps);
}

/**
 * There is none if nobody got anywhere, or nobody was beaten.
 * @param {Race} race
 */
export function racePodium(race) {
  const rows = race.standings.filter((row) => !row.removed);
  if (race.standings.length < 2 || !rows[0]?.progress) return null;
  const figure = figuresOf(race);
  return podium(rows.map((row) => ({ ...row, figure: figure(row), note: headStartOf(row) })));
}

/** @param {SeriesResults} series */
export function seriesPodium({ totals, champions }) {
  return podium(
    totals.map((total) => ({
      ...total,
      figure: t("room.members.points", { count: total.points }),
      crowned: champions.includes(total.player.id),
    })),
  );
}

/** @param {Step[]} ranked A list or table beside it says the same to a screen reader. */
function podium([first, second, third]) {
  const steps = [second, first, third]
    .filter(Boolean)
    .map((step) =>
      h(
        "div",
        { class: `step rank-${step.rank}` },
        step.crowned && h("span", { class: "crown" }, icon("crown")),
        avatar(step),
        wholeName(step.label),
        h(
          "div",
          { class: "block" },
          h("b", {}, String(step.rank)),
          h("span", {}, step.figure),
          step.note && h("small", {}, step.note),
        ),
      ),
    );
  return h("div", { class: "podium", "aria-hidden": "true" }, ...steps);
}

/**
 * A long word is set smaller, so that it need not be broken.
 * @param {string} label
 */
function wholeName(label) {
  const tag = nameTag(label);
  tag.style.setProperty("--letters", String(Math.max(...label.split(" ").map((w) => w.length))));
  return tag;
}

/**
 * @param {Race} race One that has ended.
 * @param {string} me
 */
export function raceVerdict({ standings }, me) {
  const [first, ...level] = standings.filter((row) => row.rank === 1);
  const seat = standings.find((row) => row.player.id === me);
  if (standings.length === 1) {
    if (!seat) return t("results.headline.one_racer", { name: isolated(first.label) });
    return first.status === "won"
      ? t("results.headline.solved_alone")
      : t("results.headline.unsolved_alone");
  }
  if (level.length) return t("results.headline.tie");
  if (seat === first) return t("results.headline.you_win");
  const [name, outcome] = [isolated(first.label), first.projected ? "projected" : "real"];
  return seat
    ? t(`results.winner.${outcome}.with_place`, { name, rank: seat.rank })
    : t(`results.winner.${outcome}.alone`, { name });
}

/**
 * @param {SeriesResults} series One that has champions.
 * @param {string} me
 */
export function seriesVerdict({ totals, champions }, me) {
  const names = totals
    .filter(({ player }) => champions.includes(player.id))
    .map(({ label }) => isolated(label));
  if (names.length > MOST_NAMED) return t("series.champions.many", { count: names.length });
  if (names.length > 1) return t("series.champions.shared", { names });
  if (champions.includes(me)) return t("series.champions.you");
  return t("series.champions.named", { name: names[0] });
}

/**
 * Such as "Race 2 of 3", and then the name of its game.
 * @param {string} game
 * @param {number} race Its number in its room.
 * @param {number | null} [round] Its number in a series.
 * @param {number} [rounds]
 */
export function raceTitle(game, race, round, rounds) {
  return round && rounds
    ? t("series.race_title", { round, rounds, game: gameName(game) })
    : t("room.countdown.title", { race: round ?? race, game: gameName(game) });
}

/** @param {HTMLElement} place It need not be on the page yet. */
export function cheer(place) {
  requestAnimationFrame(() => {
    for (const delay of CONFETTI_AFTER_MS) confetti(place, delay);
  });
}
