/** The offer, once, of the two settings that make the cards easier to read and to move. */

import { t } from "../i18n/index.js";
import { button, iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { say } from "../ui/notices.js";

/** @import { Game } from "../game-kit/descriptor.js" */
/** @import { Preferences } from "../state/preferences.js" */

/**
 * A game in which every move is one tap already has no use for that setting.
 * @param {Game} game
 */
function hasTwoTaps(game) {
  return Boolean(game.gesture.playBest);
}

/**
 * @param {Game} game
 * @param {Preferences} preferences
 */
export function comfortIsDue(game, { values }) {
  return !values.offeredLargePrint || (hasTwoTaps(game) && !values.offeredOneTap);
}

/**
 * @param {Game} game
 * @param {Preferences} preferences
 */
export function endComfortOffer(game, preferences) {
  preferences.set({ offeredLargePrint: true, ...(hasTwoTaps(game) && { offeredOneTap: true }) });
}

/**
 * @param {Game} game
 * @param {Preferences} preferences
 * @param {AbortSignal} until
 */
export function comfortOffer(game, preferences, until) {
  /**
   * @param {"largePrint" | "oneTap"} name
   * @param {string} label
   */
  const offer = (name, label) => {
    const element = button(label, () => preferences.set({ [name]: !preferences.values[name] }));
    const mark = () => element.setAttribute("aria-pressed", String(preferences.values[name]));
    preferences.changed.listen(mark, until);
    mark();
    return element;
  };
  say(t("comfort.spoken"));
  return h(
    "div",
    { class: "panel comfort", role: "group", "aria-label": t("comfort.title") },
    h("p", {}, t("comfort.title")),
    offer("largePrint", t("settings.large_print.label")),
    hasTwoTaps(game) && offer("oneTap", t("settings.one_tap.label")),
    iconButton("close", t("comfort.close"), () => endComfortOffer(game, preferences)),
  );
}
