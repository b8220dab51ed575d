/** The plan for the next race: in words, and as the host's sheet for changing it. */

import { t } from "../i18n/index.js";
import { details, duration } from "../i18n/words.js";
import { gameChoice } from "../shell/game-picker.js";
import { difficultyChoice, explainedChoice } from "../shell/levels.js";
import { seedField } from "../shell/seed.js";
import { dropDown, form } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { openHostSheet } from "./host-sheet.js";

/** @import { NextRace, Room } from "../net/types.js" */
/** @import { RoomMirror } from "../state/room-mirror.js" */

const PACES = ["relaxed", "sprint"];
const LIMITS_MIN = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 25, 30, 40, 45, 60, 90, 120];

/**
 * Such as "Easy · Sprint · 5 min".
 * @param {Room} room
 */
export function termsOf({ next }) {
  return details(
    next.seeded ? t("room.next.seeded") : t(`difficulty.${next.difficulty}.label`),
    t(`pace.${next.pace}.label`),
    limitInWords(next.limit_s),
  );
}

/** @param {number} seconds */
function limitInWords(seconds) {
  return seconds % 60 ? duration(seconds * 1000) : t("time.minutes", { minutes: seconds / 60 });
}

/** @param {RoomMirror} mirror */
export function openPlan(mirror) {
  const { next } = mirror.room;
  const { game, pace, difficulty } = next;
  const plan = { game, pace, difficulty, limit_s: next.custom_limit ? next.limit_s : null };
  const games = mirror.unfinishedSeries?.games.length
    ? h("p", { class: "caption" }, t("room.next.series_chooses"))
    : gameChoice(game, (game) => Object.assign(plan, { game }));
  const options = PACES.map((value) => ({
    value,
    label: t(`pace.${value}.label`),
    meaning: t(`pace.${value}.meaning`),
  }));
  const paces = explainedChoice(t("choose.pace"), options, pace, (pace) =>
    Object.assign(plan, { pace }),
  );
  const limit = limitChoice(next, (limit_s) => Object.assign(plan, { limit_s }));
  const choose = (/** @type {string} */ difficulty) => Object.assign(plan, { difficulty });
  const levels = difficultyChoice(difficulty, choose, { alone: false });
  const seed = seedField();
  // The server never shows a seed before its race, so the field cannot be filled in again.
  const forgets = next.seeded && h("p", { class: "caption" }, t("room.next.seed_again"));

  openHostSheet(mirror, t("room.next.title"), (close) => {
    const save = async () => {
      await mirror.ask("configure", { ...plan, seed: await seed.checked(plan.game) });
      close();
    };
    return [form([games, levels, paces, limit, seed.element, forgets], t("action.save"), save)];
  });
}

/**
 * @param {NextRace} next
 * @param {(seconds: number | null) => unknown} choose Null leaves it to the game and the pace.
 */
function limitChoice({ custom_limit, limit_s }, choose) {
  const offered = [
    ...LIMITS_MIN.map((minutes) => minutes * 60),
    ...(custom_limit ? [limit_s] : []),
  ];
  const options = [...new Set(offered)]
    .sort((a, b) => a - b)
    .map((seconds) => ({ value: String(seconds), label: limitInWords(seconds) }));
  const list = dropDown(
    t("room.next.limit"),
    [{ value: "", label: t("room.next.usual_limit") }, ...options],
    custom_limit ? String(limit_s) : "",
    (value) => choose(Number(value) || null),
  );
  return h("label", { class: "field" }, h("span", {}, t("room.next.limit")), list);
}
