/** Line icons on a 24-unit grid. */

import { svg } from "./dom.js";

const PATHS = {
  back: "M14.5 5l-7 7 7 7",
  book: "M12 7c-2-2-5-2.4-8-2v13c3-.4 6 0 8 2 2-2 5-2.4 8-2V5c-3-.4-6 0-8 2v13",
  bot: "M5 8h14v11H5zM12 8V4.5M12 4h.01M9 12.5v1M15 12.5v1M2 12v3M22 12v3",
  calendar: "M4 6h16v14H4zM4 10.5h16M8.5 3.5v4M15.5 3.5v4",
  cards: "M10 4h9v13h-9zM6.5 7.5L4 8.2l3.3 12.3 6-1.5",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-6",
  chat: "M4 5h16v11h-9l-4 4v-4H4z",
  check: "M5 12.5l4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM15 5.5V4H4v11h1.5",
  down: "M6 9.5l6 6 6-6",
  crown: "M4 18L3 7l5.5 4.5L12 5l3.5 6.5L21 7l-1 11z",
  download: "M12 4v11M8 11l4 4 4-4M5 20h14",
  draw: "M4 12h15M13 6l6 6-6 6",
  edit: "M4 20l1-4.5L16 4.5 19.5 8l-11 11zM13.5 7l3.5 3.5",
  exit: "M10 4H5v16h5M10 12h10M16 8l4 4-4 4",
  eye: "M2.5 12c5-8.5 14-8.5 19 0-5 8.5-14 8.5-19 0zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5",
  finish: "M5 13l7-7 7 7M5 19l7-7 7 7",
  flag: "M6 21V4c4-2 8 3 13 1v9c-5 2-9-3-13-1",
  forward: "M9.5 5l7 7-7 7",
  hash: "M10 4L8 20M16 4l-2 16M5 9h15M4 15h15",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4",
  keys: "M3 6h18v12H3zM7 10h.01M11 10h.01M15 10h2M8 14h8",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3",
  menu: "M4 7h16M4 12h16M4 17h16",
  more: "M12 4.5a1 1 0 100 2 1 1 0 000-2M12 11a1 1 0 100 2 1 1 0 000-2M12 17.5a1 1 0 100 2 1 1 0 000-2",
  next: "M7 6l8 6-8 6zM18 6v12",
  palette:
    "M12 3a9 9 0 000 18c3 0 .5-4.5 3.5-4.5H17c6 0 6-13.5-5-13.5M7.5 13h.01M8.5 8.5h.01M13 7h.01M16.5 10.5h.01",
  pause: "M8 5v14M16 5v14",
  people:
    "M9 5a3.2 3.2 0 100 6.4A3.2 3.2 0 009 5M3 20c0-7 12-7 12 0M16 5.5c3 .8 3 4.7 0 5.5M18 15c2 .8 3 2.5 3 5",
  person: "M12 4a3.8 3.8 0 100 7.6A3.8 3.8 0 0012 4M5 20.5c0-8 14-8 14 0",
  phone: "M7 3h10v18H7zM11 17.5h2",
  play: "M8 5l11 7-11 7z",
  previous: "M17 6l-8 6 8 6zM6 6v12",
  redo: "M15 4l5 5-5 5M20 9H9.5a5.5 5.5 0 000 11H13",
  replay: "M4.5 12a7.5 7.5 0 102.6-5.7M6 2.5V7h4.5M10.5 10l4 2.5-4 2.5z",
  restart: "M19.5 12a7.5 7.5 0 11-2.6-5.7M18 2.5V7h-4.5",
  settings:
    "M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 100 4 2 2 0 000-4M9 15a2 2 0 100 4 2 2 0 000-4",
  share: "M12 15V3.5M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  smile: "M12 3a9 9 0 100 18 9 9 0 000-18M9 10h.01M15 10h.01M8.5 14.5c2 2.3 5 2.3 7 0",
  stop: "M6 6h12v12H6z",
  swap: "M7 4L3 8l4 4M3 8h14M17 12l4 4-4 4M21 16H7",
  timer: "M12 6a7.5 7.5 0 100 15 7.5 7.5 0 000-15M12 10v3.5l2.5 1.5M10 2.5h4",
  trash: "M4 7h16M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
  trophy:
    "M7.5 4h9v6a4.5 4.5 0 01-9 0zM7.5 6H4c0 3.5 1 5 3.8 5.5M16.5 6H20c0 3.5-1 5-3.8 5.5M12 14.5V20M8 20h8",
  tv: "M3 5h18v12H3zM8 21h8M12 17v4",
  undo: "M9 4L4 9l5 5M4 9h10.5a5.5 5.5 0 010 11H11",
  warning: "M12 4l9 16H3zM12 10v4M12 17h.01",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const props = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", props, svg("path", { d: PATHS[name] }));
}
