/** Pyramid's moves in words. */

import { topCard } from "../../game-kit/piles.js";
import { t } from "../../i18n/index.js";
import { cardName, sentences } from "../../i18n/words.js";
import { freeCard, freeCards, placeOf } from "./places.js";

/** @import { Speech } from "../../game-kit/descriptor.js" */
/** @import { Move } from "../../game-kit/notation.js" */

/** @type {(move: Move) => { card: string, other: string }} */
const named = ({ faces: [face, partner = face] }) => ({
  card: cardName(face),
  other: cardName(partner),
});

/** @type {Speech} */
export const speech = {
  narrate(move, before, after) {
    /** @param {string} pile */
    const newTop = (pile) => {
      const face = topCard(after, pile)?.face;
      return face && face !== topCard(before, pile)?.face && cardName(face);
    };
    const [stock, waste] = [newTop("stock"), newTop("waste")];
    const cards = move.faces.map(cardName);
    const freed = freeCards(after)
      .filter(({ pile }) => placeOf(pile) && !freeCard(before, pile))
      .map(({ face }) => cardName(face));
    return sentences(
      cards.length > 0 && t("family.pyramid.speech.removed", { cards }),
      move.command === "draw" && !waste && t("speech.turned_over"),
      move.command && move.command !== "draw" && t(`speech.done.${move.command}`),
      freed.length > 0 && t("family.pyramid.speech.freed", { cards: freed }),
      waste && t("speech.uncovered", { card: waste }),
      stock && t("family.pyramid.speech.stock", { card: stock }),
    );
  },

  advise(move) {
    if (move.command) return t("hint.draw");
    const { card, other } = named(move);
    return card === other ? t("hint.take", { card }) : t("family.pyramid.hint", { card, other });
  },

  blame(move) {
    if (move.command) return t("review.lost_by.draw");
    const { card, other } = named(move);
    if (card === other) return t("review.lost_by.take", { card });
    return t("family.pyramid.lost_by", { card, other });
  },
};
