/**
 * The order in which the client's folders may import each other, as rules for dependency-cruiser:
 * depcruise --config THIS_FILE . (in the client's folder). A JSDoc import of a type counts too.
 */

/** Lowest first. A folder may import itself and any earlier row, but not others in its own row. */
const LAYERS = [
  ["lib"],
  ["art", "i18n"],
  ["net"],
  ["game-kit"],
  ["games"],
  ["state"],
  ["ui"],
  ["felt", "shell", "standings"],
  ["leaderboards", "profile", "table"],
  ["challenge", "clubs", "room", "solo"],
  ["daily", "home", "replay", "results", "tv"],
];

/** @param {string[]} folders */
const inside = (folders) => `^(${folders.join("|")})/`;

// The files at the top wire the folders together, and may import any of them.
const TOP = "^[^/]+$";
const KNOWN = [TOP, inside(LAYERS.flat())];
const GAME = "^games/([^/]+)/";
const COVER = "^games/[^/]+/cover\\.js$";

const layering = LAYERS.flatMap((layer, row) =>
  layer.map((folder) => ({
    name: "import-order",
    from: { path: inside([folder]) },
    to: { pathNot: inside([folder, ...LAYERS.slice(0, row).flat()]) },
  })),
);

const rules = [
  ...layering,
  { name: "no-cycles", from: {}, to: { circular: true } },
  { name: "no-missing-files", from: {}, to: { couldNotResolve: true } },
  {
    name: "folder-not-in-order",
    module: { pathNot: KNOWN, numberOfDependentsLessThan: 100 },
    from: {},
  },
  {
    name: "games-only-through-the-registry",
    from: { pathNot: [GAME, "^games/registry\\.js$"] },
    to: { path: GAME },
  },
  {
    name: "registry-imports-only-covers",
    from: { path: "^games/registry\\.js$" },
    to: { pathNot: COVER },
  },
  {
    name: "games-keep-apart",
    from: { path: GAME },
    to: { path: "^games/", pathNot: "^games/$1/" },
  },
  {
    name: "covers-load-code-on-demand",
    from: { path: COVER },
    to: { dynamic: false, dependencyTypesNot: ["jsdoc"] },
  },
];

export default {
  forbidden: rules.map((rule) => ({ severity: "error", ...rule })),
  options: { detectJSDocImports: true },
};
