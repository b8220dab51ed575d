/**
 * The live track at the table: a strip above the cards, or a rail beside them where a crowd has
 * the width. When not everyone fits, it shows the leader and those nearest to you.
 */

import { t, tNodes } from "../i18n/index.js";
import { ordinal, sentences } from "../i18n/words.js";
import { lanes, sliding, stateOf } from "../standings/lanes.js";
import { fill, h, keyedList, redrawn, withSmallWords, withSpokenWords } from "../ui/dom.js";
import { emblem } from "../ui/emblems.js";
import { colourClass, nameTag } from "../ui/person.js";

/** @import { Runner } from "../standings/lanes.js" */

/**
 * The people in a race, or a player and the ghosts of a challenge.
 * @typedef {object} Lineup
 * @property {string} me
 * @property {number} goal
 * @property {() => Runner[]} runners The leader first.
 * @property {import("../lib/topic.js").Topic<void>} changed
 */

const IN_STRIP = 4;
const SPOKEN = 5;
const ROOM_FOR_RAIL = matchMedia("(min-width: 62.5em) and (min-height: 32em)");
// The rail's heading and padding, and its thinnest lane.
const RAIL_PX = { spare: 56, lane: 16 };

/**
 * @param {Lineup} lineup
 * @param {() => unknown} openStandings
 * @param {AbortSignal} until
 */
export function track(lineup, openStandings, until) {
  const { me, goal } = lineup;
  const strip = h("span", { class: "lanes" });
  const rail = lanes(me, goal);
  const shown = h("span", { class: "track-lanes", "aria-hidden": "true" });
  const place = h("span", { class: "place" });
  const showPlace = redrawn(place);
  /** @param {Runner[]} runners */
  const standing = (runners) => ({
    rank: runners.find((row) => row.id === me)?.rank ?? 1,
    total: runners.length,
  });
  const element = h(
    "button",
    { type: "button", class: "track", onclick: openStandings },
    ...withSpokenWords(tNodes("track.label", { place })),
    shown,
  );
  const showStrip = keyedList(
    strip,
    (/** @type {Runner} */ row) => row.id,
    (row) => thinLane(row.id === me, goal),
  );

  const update = () => {
    const named = lineup.runners();
    const { rank, total } = standing(named);
    showPlace([rank, total], () =>
      withSmallWords(tNodes("track.place", { rank: h("b", {}, ordinal(rank)), total })),
    );
    const runners = named.map((row) => (row.id === me ? { ...row, label: t("person.you") } : row));
    const railed = total > IN_STRIP && ROOM_FOR_RAIL.matches;
    element.classList.toggle("rail", railed);
    const wanted = railed ? rail.element : strip;
    if (wanted.parentNode !== shown) fill(shown, wanted);
    if (railed) {
      const fitting = Math.floor((innerHeight - RAIL_PX.spare) / RAIL_PX.lane);
      rail.update(nearest(named, me, fitting));
    } else if (total > IN_STRIP) {
      const ranked = nearest(runners, me, IN_STRIP).map((row) => ({
        ...row,
        label: t("track.ranked_name", { rank: row.rank, name: row.label }),
      }));
      sliding(strip, () => showStrip(ranked));
    } else {
      // A few lanes are easier to follow if they keep their places.
      const [mine, others] = [true, false].map((own) =>
        runners.filter((r) => (r.id === me) === own),
      );
      showStrip([...mine, ...others.sort((a, b) => a.colour - b.colour)]);
    }
  };
  lineup.changed.listen(update, until);
  addEventListener("resize", update, { signal: until });
  update();

  const inWords = () => {
    const runners = lineup.runners();
    const leaders = runners.slice(0, SPOKEN);
    const rows = leaders.map(({ rank, label, progress, can_finish }) =>
      t(can_finish ? "track.spoken_finisher" : "track.spoken_row", { rank, name: label, progress }),
    );
    const { rank, total } = standing(runners);
    return sentences(t("track.spoken_place", { rank, total }), ...rows);
  };
  return { element, inWords };
}

/**
 * @param {Runner[]} standings
 * @param {string} me
 * @param {number} most
 */
function nearest(standings, me, most) {
  if (standings.length <= most) return standings;
  const [mine, others] = [standings.findIndex((row) => row.id === me), most - 1];
  const first = Math.min(Math.max(mine - Math.floor(others / 2), 1), standings.length - others);
  return [standings[0], ...standings.slice(first, first + others)];
}

/**
 * @param {boolean} mine
 * @param {number} goal
 */
function thinLane(mine, goal) {
  const [name, figure, bar] = [
    h("span", { class: "line" }),
    h("span", { class: "figure" }),
    h("i"),
  ];
  const element = h("span", {}, name, figure, h("span", { class: "bar" }, bar));
  const showName = redrawn(name);
  /** @param {Runner} row */
  const update = (row) => {
    const marks = [mine && "mine", row.away && "away", row.can_finish && "can-finish"];
    element.className = ["lane", colourClass(row.colour), ...marks.filter(Boolean)].join(" ");
    showName([row.emblem, row.label], () => [row.emblem && emblem(row.emblem), nameTag(row.label)]);
    fill(figure, ...stateOf(row));
    bar.style.transform = `scaleX(${row.progress / goal})`;
  };
  return { element, update };
}
