/** Where a card that is carried is known to fit. */

import { t } from "../i18n/index.js";
import { cardName, sentences } from "../i18n/words.js";
import { movesOf } from "./piles.js";

/** @import { View } from "./descriptor.js" */
/** @import { Card } from "./piles.js" */

/**
 * The piles, in the server's order of preference.
 * @param {View} view
 * @param {Card} card
 */
export function destinations(view, card) {
  return movesOf(view, card).flatMap(({ to }) => to ?? []);
}

/**
 * @param {View} view
 * @param {Card} card
 * @param {string} pile Any home pile stands for the right one.
 */
export function knownMove(view, card, pile) {
  const moves = movesOf(view, card);
  const homeward = () => moves.find(({ to }) => to && view.kindOf(to).home);
  const exact = moves.find(({ to }) => to === pile);
  return (exact ?? (view.kindOf(pile).home ? homeward() : undefined))?.text;
}

/**
 * @param {View} view
 * @param {Card} card
 * @param {string[]} targets
 */
export function selectionInWords(view, card, targets) {
  const piles = targets.map((pile) => view.kindOf(pile).name(pile));
  return sentences(
    t("speech.selected", { card: cardName(card.face) }),
    piles.length > 0 && t("speech.can_go_to", { piles }),
  );
}
