/** Klondike, drawing one card at a time or three. */

import { carrying } from "../../game-kit/carrying.js";
import { columnKeys } from "../../game-kit/column-keys.js";
import { carried, drawn, turnedOver } from "../../game-kit/guesses.js";
import { guideOf, inLine } from "../../game-kit/guide.js";
import { pileNames } from "../../game-kit/notation.js";
import { COLUMN, FOUNDATION, kindsByPrefix, STOCK, WASTE } from "../../game-kit/pile-kinds.js";
import { sizeOf } from "../../game-kit/piles.js";
import { plainSpeech } from "../../game-kit/speech.js";
import { t } from "../../i18n/index.js";
import { layOut } from "./layout.js";

/** @import { Descriptor } from "../../game-kit/descriptor.js" */

/** @type {Record<string, number>} How many cards leave the stock at a tap. */
const DRAWS = { "klondike-1": 1, "klondike-3": 3 };

const kindOf = kindsByPrefix({
  stock: { ...STOCK, canRedeal: ({ waste }) => sizeOf(waste) > 0 },
  waste: WASTE,
  f: FOUNDATION,
  t: COLUMN,
});

const keys = columnKeys(pileNames("t", 7), {
  piles: { w: "waste" },
  rows: () => [[t("family.klondike.waste_key.keys"), t("family.klondike.waste_key.meaning")]],
  finish: true,
});

/** @param {number} draws */
function rules(draws) {
  const pictures = {
    foundations: inLine("AH 2H 3H", 0.55),
    columns: inLine("9S 8D 7C", 0, 0.42),
    gaps: inLine("KD QS", 0, 0.42),
    [`draw_${draws}`]: draws > 1 ? inLine("5C JD 2S", 0.5) : inLine("- 5C", 1.12),
  };
  const tips = ["double_tap", "turn_cards", "gaps", "low_cards", ...(draws > 1 ? ["shift"] : [])];
  return guideOf("klondike", pictures, tips);
}

/**
 * @param {string} id
 * @returns {Descriptor}
 */
export function describe(id) {
  const draws = DRAWS[id];
  return {
    kindOf,
    firstPile: "stock",
    layout: (piles, space) => layOut(piles, space, draws),
    gesture: carrying(),
    guess(piles, move) {
      if (move.command !== "draw") return carried(piles, move);
      if (sizeOf(piles.stock) > 0) return drawn(piles, "stock", "waste", draws);
      return turnedOver(piles, "waste", "stock");
    },
    keys,
    speech: plainSpeech(kindOf, "waste"),
    lesson: () => t("family.klondike.lesson"),
    deadEnd: { title: () => t("table.dead_end.no_useful_move"), dismissible: true },
    rules: () => rules(draws),
    variants: () =>
      Object.entries(DRAWS)
        .filter(([other]) => other !== id)
        .map(([other, number]) => ({
          id: other,
          label: t("family.klondike.switch.label", { number }),
          question: t("family.klondike.switch.question", { number }),
        })),
  };
}
