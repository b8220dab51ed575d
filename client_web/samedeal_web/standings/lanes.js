/** A lane for each racer, the leader first. Lanes slide past each other at an overtake. */

import { t } from "../i18n/index.js";
import { details } from "../i18n/words.js";
import { motionWanted } from "../ui/appearance.js";
import { fill, h, keyedList } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { avatar, colourClass, nameTag } from "../ui/person.js";

/** @import { Person } from "../net/types.js" */

/**
 * @typedef {object} Running
 * @property {string} id
 * @property {number} rank
 * @property {number} progress
 * @property {string} status
 * @property {boolean} [can_finish]
 * @property {boolean} [away]
 * @property {string} [time] Of a win.
 * @property {string} [note] Such as a head start.
 */

/** @typedef {Person & Running} Runner */

const SLIDE = { duration: 550, easing: "ease-in-out" };

/**
 * @param {string} me
 * @param {number} goal
 */
export function lanes(me, goal) {
  const element = h("ol", { class: "runners", "aria-label": t("standings.title") });
  const showLanes = keyedList(
    element,
    (/** @type {Runner} */ runner) => runner.id,
    (runner) => lane(runner.id === me, goal),
  );
  let order = "";
  /** @param {Runner[]} runners */
  const update = (runners) => {
    const before = order;
    order = runners.map(({ id }) => id).join();
    element.style.setProperty("--count", String(runners.length));
    if (order === before) showLanes(runners);
    else sliding(element, () => showLanes(runners));
  };
  return { element, update };
}

/**
 * Makes a change to the order of some rows, and has each travel from where it was.
 * @param {HTMLElement} parent
 * @param {() => void} change
 */
export function sliding(parent, change) {
  const rows = motionWanted() ? [...parent.children] : [];
  const boxes = rows.map((row) => row.getBoundingClientRect());
  change();
  for (const row of rows) for (const under of row.getAnimations()) under.cancel();
  const landings = rows.map((row) => row.getBoundingClientRect());
  rows.forEach((row, index) => {
    const [x, y] = [boxes[index].x - landings[index].x, boxes[index].y - landings[index].y];
    if (!row.isConnected || (x === 0 && y === 0)) return;
    const gained = [...parent.children].indexOf(row) < index;
    const look = gained ? { zIndex: [1, 1], filter: ["brightness(1.5)", "none"] } : {};
    row.animate({ translate: [`${x}px ${y}px`, "0 0"], ...look }, SLIDE);
  });
}

/**
 * How far a racer has got, or how their game stands, in the least space.
 * @param {Runner} runner
 */
export function stateOf({ status, progress, can_finish }) {
  if (status === "won") return [icon("check")];
  const stopped = status !== "playing" && status !== "waiting";
  return [can_finish ? icon("finish") : stopped && icon("flag"), String(progress)];
}

/**
 * @param {boolean} mine
 * @param {number} goal
 */
function lane(mine, goal) {
  const [rank, who, rider, state] = ["rank", "who", "rider", "state"].map((name) =>
    h("span", { class: name }),
  );
  const element = h("li", {}, rank, who, h("span", { class: "course" }, h("i")), rider, state);
  let drawn = "";

  /** @param {Runner} runner */
  const update = (runner) => {
    if (drawn === JSON.stringify(runner)) return;
    drawn = JSON.stringify(runner);
    const { colour, label, status, progress, can_finish, away, time, note } = runner;
    const marks = [mine && "mine", away && "absentee", can_finish && "can-finish"];
    element.className = [colourClass(colour), ...marks.filter(Boolean)].join(" ");
    element.classList.toggle("past-half", progress > goal / 2);
    element.dataset.status = status;
    element.style.setProperty("--done", String(progress / goal));
    fill(rank, String(runner.rank));
    const remark = details(can_finish && t("standings.can_finish"), note);
    fill(who, nameTag(label), remark && h("small", {}, remark));
    fill(rider, avatar(runner));
    fill(state, ...stateOf(runner), status === "won" && time);
  };
  return { element, update };
}
