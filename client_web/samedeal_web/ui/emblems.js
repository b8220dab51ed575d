/** The emblems that a player may wear: filled shapes on a 24-unit grid. */

import { svg } from "./dom.js";

/** @type {Record<string, string>} */
const SHAPES = {
  star: "M12 1.5l3 7 7.5.7-5.7 5 1.7 7.4-6.5-3.9-6.5 3.9 1.7-7.4-5.7-5L9 8.5z",
  moon: "M11 2.5a9.6 9.6 0 1010.5 12A8 8 0 0111 2.5z",
  sun: "M12 7a5 5 0 100 10 5 5 0 000-10M12 .5l2 5h-4zM12 23.5l2-5h-4zM.5 12l5-2v4zM23.5 12l-5-2v4zM3.9 3.9l4.9 2.1L6 8.8zM20.1 3.9L18 8.8 15.2 6zM3.9 20.1L6 15.2 8.8 18zM20.1 20.1L15.2 18l2.8-2.8z",
  bolt: "M15 1L4 14h6.5L9 23 20 9.5h-6.5z",
  drop: "M12 1.5c3 4.5 7.5 9 7.5 13.5a7.5 7.5 0 01-15 0C4.5 10.5 9 6 12 1.5z",
  leaf: "M21.5 2.5C22 14 17 21 7.5 18.5L4 22l-1.5-1.5L15 9 5.5 15C3 6 11 2.5 21.5 2.5z",
  flower:
    "M9 7.5a4 4 0 116 0 4 4 0 112 5.8A4 4 0 1112 17a4 4 0 11-5-3.7 4 4 0 112-5.8M12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5",
  peak: "M1 19.5L9.5 3l5 9.5L17 9l6 10.5zM9.5 7l-2.3 4.5 2.3-1 2.3 1z",
  fish: "M1 12c3.5-7.5 12-7.5 16-1.8L23 6v12l-6-4.2C13 19.5 4.5 19.5 1 12M6.5 9.7a1.3 1.3 0 100 2.6 1.3 1.3 0 000-2.6",
  cat: "M3.5 2.5L9 6.5h6l5.5-4L21 13c0 11-18 11-18 0zM8.3 11a1.6 1.6 0 100 3.2 1.6 1.6 0 000-3.2M15.7 11a1.6 1.6 0 100 3.2 1.6 1.6 0 000-3.2M10.4 16l1.6 2 1.6-2z",
  bird: "M1 8.5l10.5 2C10 3 18.5 1.5 20 6.5L23.5 8 20.3 9.7C21 23 4 24 1 8.5M16.5 6a1.2 1.2 0 100 2.4 1.2 1.2 0 000-2.4",
  rocket:
    "M12 .5c4 3.5 5 7.5 4.5 11.5l3.5 4v4l-5-2.5H9L4 20v-4l3.5-4C7 8 8 4 12 .5M12 7a2 2 0 100 4 2 2 0 000-4M10 19h4l-2 4.5z",
};

export const EMBLEMS = Object.keys(SHAPES);

/** @param {string} name */
export function emblem(name) {
  const props = { class: "emblem", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", { ...props, "data-emblem": name }, svg("path", { d: SHAPES[name] }));
}
