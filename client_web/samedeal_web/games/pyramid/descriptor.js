/** Pyramid. Each place is a pile of one card. A tap on the stock picks its card, so a button draws. */

import { drawn, movedTo, turnedOver } from "../../game-kit/guesses.js";
import { guideOf, inLine } from "../../game-kit/guide.js";
import { faceName, kindsByPrefix, STOCK, WASTE } from "../../game-kit/pile-kinds.js";
import { cardsNamed, sizeOf, topCard } from "../../game-kit/piles.js";
import { t } from "../../i18n/index.js";
import { layOut } from "./layout.js";
import { pairing, pairingKeys } from "./pairing.js";
import { freeCard, placeOf } from "./places.js";
import { speech } from "./speech.js";

/** @import { Descriptor, Placed } from "../../game-kit/descriptor.js" */
/** @import { PileKind } from "../../game-kit/pile-kinds.js" */

/** @param {string} pile */
const rowOf = (pile) => (placeOf(pile)?.row ?? 0) + 1;

/** @type {Record<string, PileKind>} */
const KINDS = {
  p: {
    bare: true,
    dimmed: (piles, pile) => (freeCard(piles, pile) ? 0 : 1),
    name: (pile) => t("family.pyramid.place.name", { row: rowOf(pile) }),
    label: (pile, [, [face]]) =>
      t("family.pyramid.place.label", {
        card: faceName(face),
        row: rowOf(pile),
        number: (placeOf(pile)?.step ?? 0) + 1,
      }),
  },
  stock: {
    ...STOCK,
    draws: false,
    label: (_, cards) =>
      sizeOf(cards)
        ? t("family.pyramid.stock", { count: sizeOf(cards), card: faceName(cards[1].at(-1)) })
        : t("pile.stock.empty"),
  },
  draw: {
    draws: true,
    canRedeal: ({ stock, waste }, { passes_left }) =>
      sizeOf(stock) === 0 && sizeOf(waste) > 0 && passes_left > 0,
    usedUp: ({ stock, waste }, { passes_left }) =>
      sizeOf(stock) === 0 && (sizeOf(waste) === 0 || !passes_left),
    name: () => t("family.pyramid.draw"),
    label: () => t("family.pyramid.draw"),
    note: (_, { passes_left: count }) =>
      count ? t("family.pyramid.passes_left", { count }) : t("family.pyramid.last_pass"),
  },
  waste: WASTE,
  discard: {
    home: true,
    covered: () => null,
    mark: () => t("family.pyramid.discard.mark"),
    name: () => t("family.pyramid.discard.name"),
    label: (_, cards) =>
      sizeOf(cards)
        ? t("family.pyramid.discard.label", { card: faceName(cards[1].at(-1)) })
        : t("family.pyramid.discard.empty"),
  },
};

/** @type {Record<string, Placed[]>} */
const PICTURES = {
  thirteen: inLine("9H 4S", 1.12),
  kings: inLine("KC", 0),
  covering: [
    ["6D", 0.54, 0],
    ["JS", 0, 0.6],
    ["3C", 1.08, 0.6],
  ],
  passes: inLine("QD AS", 1.12),
};

/** @type {Descriptor["guess"]} */
function guess(piles, move) {
  if (move.command !== "draw") {
    const after = { ...piles };
    for (const card of cardsNamed(piles, move))
      Object.assign(after, movedTo(after, card, "discard"));
    return after;
  }
  if (sizeOf(piles.stock) === 0) return turnedOver(piles, "waste", "stock");
  const top = topCard(piles, "stock");
  return top ? movedTo(piles, top, "waste") : drawn(piles, "stock", "waste", 1);
}

/** @returns {Descriptor} */
export function describe() {
  return {
    kindOf: kindsByPrefix(KINDS),
    firstPile: "stock",
    controls: ["draw"],
    layout: (_, space) => layOut(space),
    gesture: pairing,
    guess,
    keys: pairingKeys,
    speech,
    lesson: () => t("family.pyramid.lesson"),
    deadEnd: { title: () => t("table.dead_end.no_useful_move"), dismissible: true },
    rules: () => guideOf("pyramid", PICTURES, ["pyramid_first", "count", "spare"]),
  };
}
