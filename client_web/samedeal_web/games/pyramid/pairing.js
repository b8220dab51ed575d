/** Pyramid's gesture and keys: one card and then its partner, or a King by itself. */

import { printMove } from "../../game-kit/notation.js";
import { cardsNamed, movesOf, rankOf, sameCard, sizeOf } from "../../game-kit/piles.js";
import { rankOfKey } from "../../game-kit/taking.js";
import { t } from "../../i18n/index.js";
import { cardName, sentences } from "../../i18n/words.js";
import { freeCard, freeCards } from "./places.js";

/** @import { Effects, Gesture, Keys, View } from "../../game-kit/descriptor.js" */
/** @import { Card } from "../../game-kit/piles.js" */

const TOTAL = 13;

/** @param {Card[]} cards */
const addUp = (...cards) => cards.reduce((sum, { face }) => sum + rankOf(face), 0) === TOTAL;

/** @param {Card[]} cards */
const write = (...cards) =>
  printMove({ faces: cards.map(({ face }) => face).sort((a, b) => rankOf(b) - rankOf(a)) });

/** @type {(view: View, card: Card) => Card[]} */
const partners = (view, card) =>
  movesOf(view, card)
    .flatMap((move) => cardsNamed(view.piles, move))
    .filter(({ face }) => face !== card.face);

/** @type {(view: View, card: Card, effects: Effects) => void} */
const pickUp = (view, card, { play, select, say }) => {
  const cards = partners(view, card);
  if (view.oneTap && cards.length === 1) return play(write(card, ...cards));
  select(card);
  const names = cards.map(({ face }) => cardName(face));
  say(
    sentences(
      t("speech.selected", { card: cardName(card.face) }),
      names.length > 0 && t("family.pyramid.speech.pairs_with", { cards: names }),
    ),
  );
};

/** @type {Gesture} */
export const pairing = {
  touch(view, { pile, card }, effects) {
    const { selected, piles, kindOf } = view;
    const emptyStock = pile === "stock" && sizeOf(piles.stock) === 0;
    if (kindOf(pile).draws || emptyStock) {
      effects.play("draw");
    } else if (!card || pile === "discard" || sameCard(card, selected)) {
      effects.select(null);
      if (selected) effects.say(t("speech.selection_cleared"));
    } else if (selected && addUp(selected, card)) {
      effects.play(write(selected, card));
    } else if (addUp(card) || !freeCard(piles, pile)) {
      // A King goes. Of a card that is not free, the server says why.
      effects.play(write(card));
      effects.skipSpareTaps();
    } else {
      pickUp(view, card, effects);
    }
  },
  targets: (view, card) => partners(view, card).map(({ pile }) => pile),
  dropping: {
    lifts: ({ piles }, { pile }) => freeCard(piles, pile),
    known({ piles }, card, pile) {
      const other = freeCard(piles, pile);
      return other && addUp(card, other) ? write(card, other) : undefined;
    },
    attempt({ piles }, card, pile) {
      if (card.pile === "stock" && pile === "waste") return "draw";
      const other = freeCard(piles, pile);
      return other && !addUp(card) ? write(card, other) : write(card);
    },
  },
};

/** @type {Keys} A rank's key touches a free card of that rank, and each further press the next. */
export const pairingKeys = {
  sheet: () =>
    ["enter", "rank", "escape"].map((row) => [
      t(`family.pyramid.keyboard.${row}.keys`),
      t(`family.pyramid.keyboard.${row}.meaning`),
    ]),
  action(key) {
    const rank = rankOfKey(key);
    if (!rank) return undefined;
    return ({ view: { piles, selected }, focused, touch, toast }) => {
      const cards = freeCards(piles).filter(({ face }) => face.startsWith(rank));
      const held = cards.findIndex((card) => sameCard(card, selected));
      const inFocus = held < 0 ? cards.find(({ pile }) => pile === focused) : undefined;
      const card = inFocus ?? cards[(held + 1) % cards.length];
      if (card) touch(card.pile);
      else toast(t("keyboard.no_such_rank"));
    };
  },
};
