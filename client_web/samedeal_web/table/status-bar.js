/** The slim bar above the table: clock, progress and score. */

import { gameName } from "../games/index.js";
import { t } from "../i18n/index.js";
import { duration, sentences } from "../i18n/words.js";
import { iconButton } from "../ui/controls.js";
import { h, setText } from "../ui/dom.js";
import { say } from "../ui/notices.js";

/** @import { Clock } from "../net/clock.js" */
/** @import { TableMirror } from "../state/table-mirror.js" */

const TICK_MS = 200;
// From here on, the time left matters more than the time taken.
const CLOSING_MS = 2 * 60_000;
const URGENT_MS = 30_000;

/**
 * @param {TableMirror} mirror
 * @param {Clock} clock
 * @param {import("./mode.js").Mode} mode
 * @param {AbortSignal} until
 */
export function statusBar(mirror, clock, { title, back, endsMs }, until) {
  const [time, progress, score] = ["time", "progress", "score"].map(figure);
  progress.value.classList.toggle("long", mirror.table.goal >= 100);
  let closing = false;
  let wasUrgent = false;

  const tick = () => {
    const { counts_from_ms, time_ms } = mirror.table;
    const left = (endsMs() ?? Number.POSITIVE_INFINITY) - clock.now();
    closing = mirror.playing && left < CLOSING_MS;
    const urgent = closing && left < URGENT_MS;
    const taken = time_ms ?? clock.now() - counts_from_ms;
    setText(time.label, t(closing ? "table.time_left" : "table.figures.time"));
    if (mirror.playing || time_ms) setText(time.value, duration(closing ? left + 999 : taken));
    time.element.classList.toggle("urgent", urgent);
    if (urgent && !wasUrgent && left > 0) {
      say(t("table.seconds_left", { count: Math.ceil(left / 1000) }));
    }
    wasUrgent = urgent;
  };
  const update = () => {
    setText(progress.value, `${mirror.table.progress}/${mirror.table.goal}`);
    setText(score.value, String(mirror.table.score));
    tick();
  };
  const timer = setInterval(tick, TICK_MS);
  until.addEventListener("abort", () => clearInterval(timer));
  mirror.changed.listen(update, until);
  update();

  const inWords = () => {
    const { progress, goal } = mirror.table;
    const shown = time.value.textContent ?? "";
    return sentences(
      t(closing ? "table.status.time_left" : "table.status.time", { time: shown }),
      t("table.status.progress", { progress, goal }),
    );
  };
  return {
    element: h(
      "div",
      { class: "status-bar" },
      iconButton("back", back.label, back.go),
      h("h1", { tabindex: -1 }, title ?? gameName(mirror.game.id)),
      h("dl", { class: "figures" }, time.element, progress.element, score.element),
    ),
    inWords,
  };
}

/** @param {string} name */
function figure(name) {
  const label = h("dt", {}, t(`table.figures.${name}`));
  const value = h("dd", { "data-figure": name }, "–");
  return { label, value, element: h("div", {}, label, value) };
}
