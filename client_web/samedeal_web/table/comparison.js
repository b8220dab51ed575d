/** How a win compares with the player's earlier ones in that game. */

import { t } from "../i18n/index.js";
import { duration, sentences } from "../i18n/words.js";
import { ask } from "../net/http.js";
import { h } from "../ui/dom.js";
import { say } from "../ui/notices.js";
import { guardTaps } from "../ui/tap-guard.js";

/** @import { Comparison } from "../net/resources.js" */

const NAMED_PLACES = 10;
const SHORTEST_RUN = 3;

/**
 * It keeps a line free until the answer comes, and stays empty if none does.
 * @param {string} table
 */
export function comparisonLine(table) {
  const element = h("p", { class: "comparison" });
  ask(`/site/comparison/${table}`).then(
    ({ comparison }) => {
      const height = element.offsetHeight;
      element.textContent = comparison ? inWords(comparison) : t("comparison.second_hand");
      if (element.offsetHeight !== height) guardTaps();
      if (element.isConnected) say(element.textContent);
    },
    () => {},
  );
  return element;
}

/** @param {Comparison} comparison */
function inWords(comparison) {
  const { run, fewest_moves, best_score } = comparison;
  const record = fewest_moves
    ? t("comparison.fewest_moves")
    : best_score && t("comparison.best_score");
  return sentences(
    byTime(comparison),
    record || (run >= SHORTEST_RUN && t("comparison.run", { count: run })),
  );
}

/** @param {Comparison} comparison */
function byTime({ wins, place, played_ms, typical_ms }) {
  if (wins === 1) return t("comparison.first");
  if (place === 1) return t("comparison.fastest");
  if (place <= NAMED_PLACES && place < wins) return t("comparison.place", { place, total: wins });
  const time = duration(typical_ms);
  return played_ms < typical_ms
    ? t("comparison.faster", { time })
    : t("comparison.usual", { time });
}
