/** Golf: one tap takes the last card of a column. */

import { carried, drawn } from "../../game-kit/guesses.js";
import { guideOf, inLine } from "../../game-kit/guide.js";
import { COLUMN, kindsByPrefix, STOCK, WASTE } from "../../game-kit/pile-kinds.js";
import { plainSpeech } from "../../game-kit/speech.js";
import { rankKeys, taking } from "../../game-kit/taking.js";
import { t } from "../../i18n/index.js";
import { layOut } from "./layout.js";

/** @import { Descriptor, Placed } from "../../game-kit/descriptor.js" */

const OPEN_COLUMN = { ...COLUMN, accepts: false };

const kindOf = kindsByPrefix({ stock: STOCK, waste: WASTE, t: OPEN_COLUMN });

/** @type {Record<string, Placed[]>} */
const PICTURES = {
  neighbours: inLine("4D 5S 6H", 0.55),
  last_card: inLine("QC 3H 9S", 0, 0.42),
  no_wrap: inLine("KC AD", 1.2),
  single_pass: inLine("- TH", 1.12),
};

/** @returns {Descriptor} */
export function describe() {
  return {
    kindOf,
    firstPile: "stock",
    layout: layOut,
    gesture: taking(OPEN_COLUMN),
    guess: (piles, move) =>
      move.command === "draw" ? drawn(piles, "stock", "waste", 1) : carried(piles, move, "waste"),
    keys: rankKeys(OPEN_COLUMN),
    speech: plainSpeech(kindOf, "waste"),
    lesson: () => t("family.golf.lesson"),
    deadEnd: { title: () => t("table.dead_end.no_move"), dismissible: false },
    rules: () => guideOf("golf", PICTURES, ["read_ahead", "even_columns", "ends"]),
  };
}
