/** Spider, in one, two or four suits. */

import { columnKeys } from "../../game-kit/column-keys.js";
import { carried } from "../../game-kit/guesses.js";
import { guideOf, inLine } from "../../game-kit/guide.js";
import { COLUMN, FOUNDATION, kindsByPrefix, STOCK } from "../../game-kit/pile-kinds.js";
import { rankOf, sizeOf } from "../../game-kit/piles.js";
import { movingRuns, runStart } from "../../game-kit/runs.js";
import { t } from "../../i18n/index.js";
import { COLUMN_NAMES, layOut } from "./layout.js";
import { speechOf } from "./speech.js";

/** @import { Descriptor } from "../../game-kit/descriptor.js" */
/** @import { Building } from "../../game-kit/runs.js" */
/** @import { Piles } from "../../net/types.js" */

/** @type {Record<string, number>} */
const SUITS = { "spider-1": 1, "spider-2": 2, "spider-4": 4 };

/** @type {Building} */
const BUILDING = {
  goesOn: (face, base) => rankOf(face) + 1 === rankOf(base),
  movesWith: (face, base) => BUILDING.goesOn(face, base) && face[1] === base[1],
  namesSource: true,
};

const kindOf = kindsByPrefix({
  stock: {
    ...STOCK,
    note({ stock }) {
      const count = sizeOf(stock) / COLUMN_NAMES.length;
      return count ? t("family.spider.deals_left", { count }) : t("family.spider.no_deals_left");
    },
  },
  f: { ...FOUNDATION, accepts: false, bare: true, onlyShown: true },
  t: { ...COLUMN, dimmed: (piles, pile) => runStart(piles[pile], BUILDING) },
});

/** @type {(piles: Piles) => Piles} */
function dealtRow(piles) {
  if (sizeOf(piles.stock) === 0) return {};
  const columns = COLUMN_NAMES.map((name) => [name, [piles[name][0], [...piles[name][1], null]]]);
  return { ...Object.fromEntries(columns), stock: [sizeOf(piles.stock) - columns.length, []] };
}

/** @param {number} suits */
function rules(suits) {
  const pictures = {
    goal: inLine("KS QS JS TS", 0, 0.34),
    [suits > 1 ? "mixing" : "building"]: inLine(suits > 1 ? "8S 7H 6H" : "8S 7S 6S", 0, 0.42),
    gaps: inLine("4S", 0),
    dealing: inLine("- - -", 0.3),
  };
  const tips = ["double_tap", "turn_cards", "gaps", "before_dealing"];
  return guideOf("spider", pictures, suits > 1 ? [...tips, "same_suit"] : tips);
}

/**
 * @param {string} id
 * @returns {Descriptor}
 */
export function describe(id) {
  return {
    kindOf,
    firstPile: "stock",
    layout: layOut,
    gesture: movingRuns(BUILDING),
    // A finished run is left for the server to sweep away, once its last card has landed.
    guess: (piles, move) => (move.command === "draw" ? dealtRow(piles) : carried(piles, move)),
    keys: columnKeys(COLUMN_NAMES, { rows: () => [] }),
    speech: speechOf(kindOf),
    lesson: () => t(SUITS[id] > 1 ? "family.spider.lesson.mixed" : "family.spider.lesson.one_suit"),
    deadEnd: { title: () => t("table.dead_end.no_useful_move"), dismissible: true },
    rules: () => rules(SUITS[id]),
    variants: () =>
      Object.entries(SUITS)
        .filter(([other]) => other !== id)
        .map(([other, count]) => ({
          id: other,
          label: t("family.spider.switch.label", { count }),
          question: t("family.spider.switch.question", { count }),
        })),
  };
}
