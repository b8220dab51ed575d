/** Typing a seed, whose deal nobody has proven winnable. */

import { t } from "../i18n/index.js";
import { ifStillWanted } from "../lib/intent.js";
import { isLostSeed } from "../net/http.js";
import { field } from "../ui/controls.js";

export function seedField() {
  const { input, element } = field(t("choose.seed.field"), {
    maxlength: 300,
    autocapitalize: "none",
    placeholder: t("choose.seed.placeholder"),
  });
  return { element, checked: warningOfLoss(() => input.value.trim()) };
}

/**
 * For a game whose deals are known by number.
 * @param {number} most
 */
export function dealNumberField(most) {
  const props = { maxlength: 20, inputmode: "numeric", autofocus: true };
  const { input, element } = field(t("solo.numbered.field", { most }), props);
  const read = () => {
    // People write 1,000,000 or 1 000 000, and often with the sign before it.
    const typed = /^#?\s*(\d+|\d{1,3}(?:[\s,.']\d{3})+)$/.exec(
      input.value.normalize("NFKC").trim(),
    );
    const number = Number(typed?.[1].replace(/\D/g, ""));
    if (number >= 1 && number <= most) return `#${number}`;
    throw new Error(t("solo.numbered.bad", { most }));
  };
  return { element, checked: warningOfLoss(read) };
}

/**
 * @param {() => string} read
 * @returns {(game: string) => Promise<string | undefined>} The seed, if one was typed. The first
 *   time that it is proven lost, this rejects instead.
 */
function warningOfLoss(read) {
  let warnedOf = "";
  return async (game) => {
    const seed = read();
    const deal = `${game} ${seed}`;
    if (!seed || deal === warnedOf) return seed || undefined;
    // A check that fails is no reason to refuse the seed.
    if (!(await ifStillWanted(isLostSeed(game, seed).catch(() => false)))) return seed;
    warnedOf = deal;
    throw new Error(t("choose.seed.lost"));
  };
}
