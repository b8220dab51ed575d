/** FreeCell: every card is face up, and four cells each hold one. */

import { columnKeys } from "../../game-kit/column-keys.js";
import { carried } from "../../game-kit/guesses.js";
import { guideOf, inLine } from "../../game-kit/guide.js";
import { parsePile, pileNames } from "../../game-kit/notation.js";
import { COLUMN, FOUNDATION, faceName, kindsByPrefix } from "../../game-kit/pile-kinds.js";
import { rankOf } from "../../game-kit/piles.js";
import { movingRuns } from "../../game-kit/runs.js";
import { plainSpeech } from "../../game-kit/speech.js";
import { t } from "../../i18n/index.js";
import { COLUMNS, layOut } from "./layout.js";

/** @import { Descriptor, Placed } from "../../game-kit/descriptor.js" */
/** @import { PileKind } from "../../game-kit/pile-kinds.js" */

/** @type {PileKind} */
const CELL = {
  accepts: true,
  name: (pile) => t("family.freecell.cell.name", { number: parsePile(pile).number }),
  label(pile, [, shown]) {
    const { number } = parsePile(pile);
    if (shown.length === 0) return t("family.freecell.cell.empty", { number });
    return t("family.freecell.cell.label", { number, card: faceName(shown.at(-1)) });
  },
};

const kindOf = kindsByPrefix({ c: CELL, f: FOUNDATION, t: COLUMN });

/** @param {string} face */
const isRed = (face) => "DH".includes(face[1]);

/** @type {(face: string, base: string) => boolean} */
const goesOn = (face, base) => rankOf(face) + 1 === rankOf(base) && isRed(face) !== isRed(base);

const keys = columnKeys(pileNames("t", COLUMNS), {
  piles: { a: "c1", b: "c2", c: "c3", d: "c4" },
  rows: () => [[t("family.freecell.cell_keys.keys"), t("family.freecell.cell_keys.meaning")]],
  finish: true,
});

/** @type {Record<string, Placed[]>} */
const PICTURES = {
  foundations: inLine("AC 2C 3C", 0.55),
  columns: inLine("TD 9C 8H", 0, 0.42),
  cells: inLine("KS 4H", 1.12),
  runs: inLine("6S 5D 4C 3H", 0, 0.34),
};

/** @returns {Descriptor} */
export function describe() {
  return {
    kindOf,
    firstPile: "t1",
    layout: layOut,
    gesture: movingRuns({ goesOn, movesWith: goesOn }),
    guess: (piles, move) => carried(piles, move),
    keys,
    speech: plainSpeech(kindOf),
    lesson: () => t("family.freecell.lesson"),
    deadEnd: { title: () => t("table.dead_end.no_useful_move"), dismissible: true },
    rules: () => guideOf("freecell", PICTURES, ["double_tap", "aces", "cells", "gaps", "numbers"]),
    numberedDeals: 1_000_000,
  };
}
