/** The gesture and keys of a game in which one tap takes a card. */

import { t } from "../i18n/index.js";
import { printMove } from "./notation.js";
import { topCard } from "./piles.js";

/** @import { Gesture, Keys } from "./descriptor.js" */
/** @import { PileKind } from "./pile-kinds.js" */

// In a column the next card is under the finger. A quick chain down it is still slower than this.
const BOUNCE_MS = 190;

/** @type {Record<string, string>} */
const RANK_OF_DIGIT = { 0: "T", 1: "A" };

/**
 * @param {PileKind} kind Of the piles that cards are taken from.
 * @returns {Gesture}
 */
export function taking(kind) {
  return {
    touch({ kindOf }, { pile, card }, { play, skipSpareTaps }) {
      if (kindOf(pile).draws) return play("draw");
      if (!card || kindOf(pile) !== kind) return;
      play(printMove({ faces: [card.face] }));
      if (kind.spread) skipSpareTaps(BOUNCE_MS);
    },
  };
}

/** @param {string} key */
export function rankOfKey(key) {
  return /^[a0-9tjqk]$/.test(key) ? (RANK_OF_DIGIT[key] ?? key.toUpperCase()) : undefined;
}

/**
 * A rank's key takes a free card of that rank. Of two, the one in focus goes.
 * @param {PileKind} kind Of the piles that cards are taken from.
 * @returns {Keys}
 */
export function rankKeys(kind) {
  return {
    sheet: () => [
      [t("keyboard.take.keys"), t("keyboard.take.meaning")],
      [t("keyboard.take_rank.keys"), t("keyboard.take_rank.meaning")],
    ],
    action(key) {
      const rank = rankOfKey(key);
      if (!rank) return undefined;
      return ({ view: { piles, kindOf }, focused, play, toast }) => {
        const card = [focused, ...Object.keys(piles)]
          .map((pile) => (pile && kindOf(pile) === kind ? topCard(piles, pile) : null))
          .find((each) => each?.face.startsWith(rank));
        if (card) play(printMove({ faces: [card.face] }));
        else toast(t("keyboard.no_such_rank"));
      };
    },
  };
}
