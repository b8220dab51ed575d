/** Spider's moves in words. A card has copies, so its column is named too. */

import { sizeOf, topCard } from "../../game-kit/piles.js";
import { plainSpeech } from "../../game-kit/speech.js";
import { t } from "../../i18n/index.js";
import { cardName, sentences } from "../../i18n/words.js";
import { COLUMN_NAMES } from "./layout.js";

/** @import { Descriptor, Speech } from "../../game-kit/descriptor.js" */
/** @import { Move } from "../../game-kit/notation.js" */

/**
 * @param {Descriptor["kindOf"]} kindOf
 * @returns {Speech}
 */
export function speechOf(kindOf) {
  const plain = plainSpeech(kindOf);
  /** @param {Move} move */
  const named = ({ faces: [face], from, to }) => {
    const [source, pile] = [from, to].map((name) => (name ? kindOf(name).name(name) : ""));
    return { card: cardName(face), source, pile };
  };

  return {
    narrate(move, before, after) {
      const home = Object.keys(after).filter((pile) => kindOf(pile).home);
      const done = home.filter((pile) => sizeOf(after[pile]) > 0).length;
      const swept = home.some((pile) => sizeOf(after[pile]) > sizeOf(before[pile]));
      const cards = COLUMN_NAMES.flatMap((pile) => topCard(after, pile) ?? []).map(({ face }) =>
        cardName(face),
      );
      return sentences(
        move.command === "draw"
          ? t("family.spider.speech.dealt", { cards })
          : plain.narrate(move, before, after),
        swept && t("family.spider.speech.swept", { done, total: home.length }),
      );
    },

    advise(move) {
      if (move.command) return t("family.spider.hint.deal");
      const { card, source, pile } = named(move);
      return t("family.spider.hint.move", { card, source, pile });
    },

    blame(move) {
      if (move.command) return t("family.spider.lost_by.deal");
      const { card, source, pile } = named(move);
      return t("family.spider.lost_by.move", { card, source, pile });
    },
  };
}
