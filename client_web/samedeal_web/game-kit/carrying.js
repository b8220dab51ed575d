/** The gesture of a game in which a card is picked up, and then put down or dragged elsewhere. */

import { t } from "../i18n/index.js";
import { destinations, knownMove, selectionInWords } from "./destinations.js";
import { printMove } from "./notation.js";
import { cardsIn, likeliestCard, sameCard } from "./piles.js";

/** @import { Effects, Gesture, View } from "./descriptor.js" */
/** @import { Card } from "./piles.js" */

/** @returns {Gesture} */
export function carrying() {
  /** @type {(card: Card, to?: string) => string} */
  const write = ({ face }, to) => printMove({ faces: [face], to });

  /** @type {(view: View, card: Card) => string} */
  const bestMove = (view, card) => {
    const [first] = destinations(view, card);
    // With taps still unanswered a better place may have opened, and only the server knows.
    const sure = first && (view.settled || view.kindOf(first).home);
    return write(card, sure ? first : undefined);
  };

  /**
   * @param {View} view
   * @param {string} pile
   * @param {Card | null} card
   * @param {Effects} effects
   * @returns {boolean} False if the selected card stays, as the player more likely means `card`.
   */
  const putDown = (view, pile, card, { play }) => {
    const { selected, wholePile, kindOf, piles } = view;
    if (!selected || selected.pile === pile || !kindOf(pile).accepts) return false;
    // A finger says which card of a run is meant. A key does not, so any that fits will do.
    const run = wholePile && kindOf(selected.pile).spread ? cardsIn(piles, selected.pile) : [];
    const move = [selected, ...run].map((each) => knownMove(view, each, pile)).find(Boolean);
    if (!move && card && !kindOf(pile).home && destinations(view, card).length > 0) return false;
    play(move ?? write(selected, pile));
    return true;
  };

  return {
    touch(view, { pile, card, twice }, effects) {
      if (view.kindOf(pile).draws) return effects.play("draw");
      if (putDown(view, pile, card, effects)) return;
      if (card && !view.kindOf(pile).home && (twice || view.oneTap)) {
        effects.play(bestMove(view, card));
        effects.skipSpareTaps();
      } else if (card && !sameCard(card, view.selected)) {
        effects.select(card);
        effects.say(selectionInWords(view, card, destinations(view, card)));
      } else if (view.selected) {
        effects.select(null);
        effects.say(t("speech.selection_cleared"));
      }
    },
    touchBelow: (view, pile, effects) => putDown(view, pile, null, effects) || effects.select(null),
    isUnclear,
    targets: destinations,
    playBest: (view, card, { play }) => play(bestMove(view, card)),
    dropping: {
      known: knownMove,
      attempt: ({ kindOf }, card, pile) => (kindOf(pile).accepts ? write(card, pile) : undefined),
    },
  };
}

/**
 * A touch could mean one card of a run or another, or either putting the selected card down or
 * picking this one up.
 * @param {View} view
 * @param {string} pile
 * @param {Card | null} card
 */
function isUnclear(view, pile, card) {
  const { selected, piles, kindOf } = view;
  if (!kindOf(pile).spread) return false;
  if (!selected) return card === null && piles[pile][1].length > 1;
  if (selected.pile === pile || knownMove(view, selected, pile)) return false;
  const picked = card ?? likeliestCard(view, pile);
  return picked !== null && destinations(view, picked).length > 0;
}
