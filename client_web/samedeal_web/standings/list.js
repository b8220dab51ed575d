/** A race's standings, each with the reason for its place. */

import { t } from "../i18n/index.js";
import { details, duration, progressOf } from "../i18n/words.js";
import { iconButton } from "../ui/controls.js";
import { fill, h, keyedList } from "../ui/dom.js";
import { avatar, colourClass, nameLine } from "../ui/person.js";
import { countedMs, headStartOf, timeFormat } from "./times.js";

/** @import { Race, Standing } from "../net/types.js" */

/** @typedef {(row: Standing) => unknown} Open Shows a racer's game: live, or replayed. */

/**
 * @typedef {object} Live What only a room knows of someone who is still playing.
 * @property {boolean} away
 * @property {string} [chase] Whether they can still beat the reader.
 */

/** @typedef {{ row: Standing, why: string, chase?: string, share: number }} Line */

/**
 * @param {string} me
 * @param {Open} [open]
 */
export function standingsList(me, open) {
  const element = h("ol", { class: "people standings", "aria-label": t("standings.title") });
  const showLines = keyedList(
    element,
    (/** @type {Line} */ { row }) => row.player.id,
    ({ row }) => line(row.player.id === me, open),
  );
  /**
   * @param {Race} race
   * @param {(row: Standing) => Live} [live]
   */
  const update = (race, live) => {
    const time = timeFormat(race);
    const lines = race.standings.map((row) => {
      const playing = row.status === "playing" ? live?.(row) : undefined;
      const why = playing ? soFar(row, race.goal, playing) : reason(row, race.goal, time);
      return { row, why, chase: playing?.chase, share: row.progress / race.goal };
    });
    showLines(lines);
  };
  return { element, update };
}

/**
 * @param {boolean} mine
 * @param {Open} [open]
 */
function line(mine, open) {
  const [about, bar] = [h("div", { class: "about" }), h("i")];
  const action = open && h("span");
  const element = h("li", {}, about, action, h("span", { class: "bar" }, bar));
  let drawn = "";

  /** @param {Line} facts */
  const update = (facts) => {
    if (drawn === JSON.stringify(facts)) return;
    drawn = JSON.stringify(facts);
    const { row, why, chase, share } = facts;
    element.className = `${colourClass(row.colour)}${mine ? " mine" : ""}`;
    fill(
      about,
      h("b", { class: "rank" }, String(row.rank)),
      avatar(row),
      h(
        "span",
        { class: "who" },
        nameLine(row.label, mine),
        h("small", {}, why),
        chase && h("small", { class: "chase" }, chase),
      ),
    );
    const live = row.status === "playing" || row.status === "waiting";
    const label = t(live ? "standings.watch" : "replay.of_player", { name: row.label });
    if (!row.table) action?.replaceChildren();
    else if (action && action.firstElementChild?.getAttribute("aria-label") !== label) {
      fill(
        action,
        iconButton(live ? "eye" : "replay", label, () => open(row)),
      );
    }
    bar.style.transform = `scaleX(${share})`;
  };
  return { element, update };
}

/**
 * @param {Standing} row
 * @param {number} goal
 * @param {Live} live
 */
function soFar(row, goal, { away }) {
  const doing = row.can_finish ? t("standings.can_finish") : t("standings.playing");
  return details(
    away ? t("room.members.away") : doing,
    progressOf(row.progress, goal),
    headStartOf(row),
  );
}

/**
 * @param {Standing} row
 * @param {number} goal
 * @param {(ms: number) => string} written
 */
function reason(row, goal, written) {
  if (row.status === "waiting") return details(t("status.waiting"), headStartOf(row));
  const counted = row.status === "won" && row.head_start_ms > 0;
  return details(
    outcome(row, goal, written(row.progress_ms ?? 0)),
    counted
      ? t("head_starts.counted", {
          time: written(countedMs(row)),
          head_start: duration(row.head_start_ms),
        })
      : headStartOf(row),
    row.hints > 0 && t("standings.hints", { count: row.hints, seconds: row.hint_ms / 1000 }),
    row.undos > 0 && t("count.undos", { count: row.undos }),
  );
}

/**
 * How a racer's game ended.
 * @param {Standing} row
 * @param {number} goal
 * @param {string} time When they reached their best.
 */
function outcome({ status, progress, projected, removed }, goal, time) {
  if (status === "won")
    return t(projected ? "standings.would_have_solved" : "result.solved_in", { time });
  if (projected) {
    return t(progress ? "standings.would_have_reached_at" : "standings.would_have_reached", {
      progress,
      goal,
      time,
    });
  }
  const best = t(progress ? "standings.reached_at" : "figure.progress", { progress, goal, time });
  return details(t(`status.${removed ? "removed" : status}`), best);
}
