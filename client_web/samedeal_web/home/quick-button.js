/** Home's Quick race button, which also says how many people are playing now. */

import { t } from "../i18n/index.js";
import { fetchPlaying } from "../net/http.js";
import { poll } from "../net/poll.js";
import { seatInQuickRace } from "../shell/quick.js";
import { button } from "../ui/controls.js";
import { h, setText } from "../ui/dom.js";

/** @import { App } from "../shell/app.js" */

const REFRESH_MS = 30_000;

/**
 * @param {App} app
 * @param {AbortSignal} until
 */
export function quickButton(app, until) {
  const race = async () => app.router.go(await seatInQuickRace(app, app.preferences.usualGame));
  const element = button(t("quick.title"), race);
  // The count describes the button, whose name stays the same.
  const crowd = h("small", { id: "playing-now", "aria-hidden": "true" });
  element.classList.add("quick");
  element.setAttribute("aria-describedby", crowd.id);
  element.append(crowd);
  /** @param {number} count */
  const got = (count) => setText(crowd, count ? t("quick.playing_now", { count }) : "");
  poll({ load: fetchPlaying, got, pauseMs: () => REFRESH_MS }, until)();
  return element;
}
