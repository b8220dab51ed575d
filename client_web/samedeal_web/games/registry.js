/** Every game that the site can show, one line for each. No other shared file names one. */

export { freecell } from "./freecell/cover.js";
export { golf } from "./golf/cover.js";
export { klondike } from "./klondike/cover.js";
export { pyramid } from "./pyramid/cover.js";
export { spider } from "./spider/cover.js";
export { tripeaks } from "./tripeaks/cover.js";
