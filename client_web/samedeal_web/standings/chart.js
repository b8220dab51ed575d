/** Everyone's progress over the time of the race. */

import { t } from "../i18n/index.js";
import { duration } from "../i18n/words.js";
import { h, svg } from "../ui/dom.js";
import { colourClass, nameTag } from "../ui/person.js";

/** @import { Race, Standing, Trails } from "../net/types.js" */

const PLOT = { left: 26, top: 8, width: 300, height: 124 };
// In a crowd, the leaders and the player have colours, and the rest are faint.
const NAMED = 5;
// So that lines can be told apart without their colours.
const DASHES = ["", "7 4", "1 5", "10 4 1 4", "3 4", "14 5"];

/**
 * @param {Race} race
 * @param {Trails} trails
 * @param {string} me
 */
export function chart({ standings, goal }, trails, me) {
  const lastMs = Math.max(...Object.values(trails).map((trail) => trail.at(-1)?.[0] ?? 0));
  const spanMs = Math.max(Math.ceil(lastMs / 2000), 1) * 2000;
  const x = (/** @type {number} */ ms) => PLOT.left + (ms / spanMs) * PLOT.width;
  const y = (/** @type {number} */ done) => PLOT.top + (1 - done / goal) * PLOT.height;
  // A deleted player's trail went with their table.
  const racers = standings.filter((row) => row.table);
  const named = racers.filter((row, index) => index < NAMED || row.player.id === me);

  /** @param {Standing} row */
  const style = (row) =>
    named.includes(row)
      ? {
          class: `trail ${colourClass(row.colour)}`,
          "stroke-dasharray": DASHES[named.indexOf(row)] || undefined,
        }
      : { class: "trail faint" };
  /** @param {Standing} row */
  const line = (row) => {
    const trail = [[0, 0], ...(trails[row.player.id] ?? [])];
    const points = trail.map(([ms, done]) => `${x(ms).toFixed(1)},${y(done).toFixed(1)}`);
    const [endMs, best] = trail[trail.length - 1];
    const end = named.includes(row) && svg("circle", { cx: x(endMs), cy: y(best), r: 3 });
    return svg("g", style(row), svg("polyline", { points: points.join(" ") }), end);
  };

  const levels = [0, Math.round(goal / 2), goal].flatMap((done) => [
    svg("path", { class: "grid", d: `M${PLOT.left} ${y(done)}h${PLOT.width}` }),
    svg("text", { x: PLOT.left - 6, y: y(done) + 4, "text-anchor": "end" }, String(done)),
  ]);
  const times = ["start", "middle", "end"].map((anchor, half) => {
    const ms = (spanMs * half) / 2;
    return svg("text", { x: x(ms), y: y(0) + 16, "text-anchor": anchor }, duration(ms));
  });
  const label = t("results.chart.label");
  const keys = named.map((row) => {
    const sample = svg("g", style(row), svg("polyline", { points: "2,4 26,4" }));
    return h(
      "li",
      {},
      svg("svg", { viewBox: "0 0 28 8", "aria-hidden": "true" }, sample),
      nameTag(row.label),
    );
  });
  return h(
    "div",
    { class: "chart" },
    svg(
      "svg",
      { viewBox: "0 0 332 152", role: "img", "aria-label": label },
      ...levels,
      ...times,
      ...[...racers].reverse().map(line),
    ),
    h("ul", { class: "legend" }, ...keys),
  );
}
