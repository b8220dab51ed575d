/** A figure as it has changed from game to game. */

import { dateOf } from "../i18n/dates.js";
import { h, svg } from "../ui/dom.js";

const PLOT = { left: 46, top: 8, width: 280, height: 92 };

/**
 * @typedef {object} Plot
 * @property {[instantMs: number, value: number][]} points At least one, the oldest first.
 * @property {number} low
 * @property {number} high A value above it is drawn at the top.
 * @property {(value: number) => string} written
 * @property {string} label What a screen reader is told.
 * @property {string} caption
 */

/** @param {Plot} plot */
export function lineChart({ points, low, high, written, label, caption }) {
  const last = points.length - 1;
  // Games are spaced evenly: on a time axis, all of one evening's would fall on one point.
  const x = (/** @type {number} */ game) => PLOT.left + (last ? game / last : 0.5) * PLOT.width;
  const y = (/** @type {number} */ value) =>
    PLOT.top + (Math.max(high - value, 0) / (high - low)) * PLOT.height;

  const levels = [low, (low + high) / 2, high].flatMap((value) => [
    svg("path", { class: "grid", d: `M${PLOT.left} ${y(value)}h${PLOT.width}` }),
    svg("text", { x: PLOT.left - 6, y: y(value) + 4, "text-anchor": "end" }, written(value)),
  ]);
  const [from, to] = [dateOf(points[0][0]), dateOf(points[last][0])];
  const line = points.map(([, value], game) => `${x(game).toFixed(1)},${y(value).toFixed(1)}`);
  return h(
    "div",
    { class: "chart own" },
    svg(
      "svg",
      { viewBox: "0 0 332 122", role: "img", "aria-label": label },
      ...levels,
      svg("text", { x: PLOT.left, y: y(low) + 16 }, from),
      from !== to && svg("text", { x: x(last), y: y(low) + 16, "text-anchor": "end" }, to),
      svg(
        "g",
        { class: "trail" },
        svg("polyline", { points: line.join(" ") }),
        svg("circle", { cx: x(last), cy: y(points[last][1]), r: 3.5 }),
      ),
    ),
    h("p", { class: "caption centred" }, caption),
  );
}
