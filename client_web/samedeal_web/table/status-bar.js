/** The slim bar above the table: clock, moves, progress and score. */

import { gameName } from "../games/index.js";
import { t } from "../i18n/index.js";
import { plainText } from "../i18n/translator.js";
import { duration, sentences } from "../i18n/words.js";
import { enable, iconButton } from "../ui/controls.js";
import { h, setText } from "../ui/dom.js";
import { say } from "../ui/notices.js";

/** @import { App } from "../shell/app.js" */
/** @import { TableMirror } from "../state/table-mirror.js" */

const UNKNOWN = "–";
const TICK_MS = 200;
// From here on, the time left matters more than the time taken.
const CLOSING_MS = 2 * 60_000;
const URGENT_MS = 30_000;

/**
 * @param {App} app
 * @param {TableMirror} mirror
 * @param {import("./pause.js").Pause} pause
 * @param {import("./mode.js").Mode} mode
 * @param {AbortSignal} until
 */
export function statusBar(
  { connection: { clock }, preferences },
  mirror,
  pause,
  { title, back, endsMs },
  until,
) {
  const [time, moves, progress, score] = ["time", "moves", "progress", "score"].map(figure);
  progress.value.classList.toggle("long", mirror.table.goal >= 100);
  const pauseButton = mirror.alone && iconButton("pause", t("pause.button"), () => pause.toggle());
  let closing = false;
  let wasUrgent = false;

  const tick = () => {
    const left = (endsMs() ?? Number.POSITIVE_INFINITY) - clock.now();
    closing = mirror.playing && left < CLOSING_MS;
    const urgent = closing && left < URGENT_MS;
    // A covered game's clock stops at once, whenever the server comes to hear of it.
    const running = pause.on ? time.value.textContent === UNKNOWN : mirror.playing;
    setText(time.label, t(closing ? "table.time_left" : "table.figures.time"));
    if (running || mirror.table.time_ms) {
      setText(time.value, duration(closing ? left + 999 : mirror.playedMs));
    }
    time.element.hidden = preferences.values.hideClock && !closing;
    time.element.classList.toggle("urgent", urgent);
    if (urgent && !wasUrgent && left > 0) {
      say(t("table.seconds_left", { count: Math.ceil(left / 1000) }));
    }
    wasUrgent = urgent;
  };
  const update = () => {
    setText(progress.value, `${mirror.table.progress}/${mirror.table.goal}`);
    setText(moves.value, String(Math.max(mirror.moveCount, 0)));
    if (pauseButton) enable(pauseButton, pause.possible);
    setText(score.value, plainText(mirror.table.score));
    tick();
  };
  const timer = setInterval(tick, TICK_MS);
  until.addEventListener("abort", () => clearInterval(timer));
  mirror.changed.listen(update, until);
  preferences.changed.listen(tick, until);
  update();

  const inWords = () => {
    const { progress, goal } = mirror.table;
    const shown = time.value.textContent ?? "";
    return sentences(
      t(closing ? "table.status.time_left" : "table.status.time", { time: shown }),
      t("table.status.progress", { progress, goal }),
      t("table.status.moves", { count: mirror.moveCount }),
    );
  };
  return {
    element: h(
      "div",
      { class: "status-bar" },
      iconButton("back", back.label, back.go),
      h("h1", { tabindex: -1 }, title ?? gameName(mirror.game.id)),
      h("dl", { class: "figures" }, time.element, moves.element, progress.element, score.element),
      pauseButton,
    ),
    inWords,
  };
}

/** @param {string} name */
function figure(name) {
  const label = h("dt", {}, t(`table.figures.${name}`));
  const value = h("dd", { "data-figure": name }, UNKNOWN);
  return { label, value, element: h("div", {}, label, value) };
}
