/** The keys of a game in which cards are carried between numbered columns. */

import { t } from "../i18n/index.js";

/** @import { Keys } from "./descriptor.js" */

const DIGITS = "1234567890";

/**
 * @param {string[]} columns
 * @param {object} game
 * @param {Record<string, string>} [game.piles] Other piles, by their keys.
 * @param {() => [keys: string, meaning: string][]} game.rows What the sheet says of them.
 * @param {boolean} [game.finish] Whether it has foundations to build, and so that move.
 * @returns {Keys}
 */
export function columnKeys(columns, { piles = {}, rows, finish }) {
  const pileOf = new Map(Object.entries(piles));
  for (const [place, column] of columns.entries()) pileOf.set(DIGITS[place], column);
  /** @type {(name: string) => [string, string]} */
  const row = (name) => [t(`keyboard.carry.${name}.keys`), t(`keyboard.carry.${name}.meaning`)];
  const range = () =>
    columns.length < DIGITS.length
      ? t("keyboard.columns.keys", { last: columns.length })
      : t("keyboard.columns.all_digits");
  return {
    sheet: () => [
      row("enter"),
      [range(), t("keyboard.columns.meaning")],
      ...rows(),
      ...(finish ? ["home", "escape", "finish"] : ["best", "escape"]).map(row),
    ],
    action(key) {
      const pile = pileOf.get(key);
      if (pile) return ({ touch }) => touch(pile);
      if (key === "f") return ({ playBest }) => playBest();
      return finish && key === "e" ? ({ play }) => play("finish") : undefined;
    },
  };
}
