/** What appears below the cards: a lesson, an offer, a dead end, Finish, or the outcome. */

import { t } from "../i18n/index.js";
import { details, duration, sentences } from "../i18n/words.js";
import { nameRequest } from "../shell/name.js";
import { button, iconButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { say } from "../ui/notices.js";
import { guardTaps } from "../ui/tap-guard.js";
import { comfortIsDue, comfortOffer, endComfortOffer } from "./comfort.js";
import { comparisonLine } from "./comparison.js";

/** @import { App } from "../shell/app.js" */
/** @import { TableMirror } from "../state/table-mirror.js" */
/** @import { Input } from "./input.js" */
/** @import { Mode } from "./mode.js" */

const LEARNED_AFTER_MOVES = 3;
const OFFERED_FOR_MOVES = 8;

/**
 * @param {App} app
 * @param {TableMirror} mirror
 * @param {Input} input
 * @param {Mode} mode
 * @param {AbortSignal} until
 */
export function feltNotice({ identity, preferences }, mirror, input, mode, until) {
  const element = h("div", { class: "felt-notice" });
  element.classList.toggle("witnessed", mirror.playing);
  const { game } = mirror;
  const learned = game.learnedFlag;
  let shown = "";
  // A win's panel comes late, after the celebration.
  element.addEventListener("animationstart", ({ animationName }) => {
    if (animationName === "reveal") guardTaps();
  });
  let dismissed = false;
  let movesWhileOffered = 0;

  const wanted = () => {
    const { status, stuck, moves } = mirror.table;
    if (status !== "playing") return status;
    if (moves.includes("finish")) return "finish";
    if (stuck && !dismissed) return "stuck";
    if (!preferences.values[learned]) return "lesson";
    return comfortIsDue(game, preferences) ? "comfort" : "";
  };

  const whyOver = () => {
    if (mirror.table.status !== "timed_out") return t("table.over");
    return mode.whyCutOff?.() ?? t("table.time_up");
  };

  const deadEnd = () => {
    const dismiss = () => {
      dismissed = true;
      update();
    };
    return panel(
      game.deadEnd.title(),
      "",
      button(t("action.undo"), () => input.play("undo")),
      button(mode.wayOut.label, mode.wayOut.go, { kind: "primary" }),
      mode.review && iconButton("replay", t("solo.give_up_and_review"), mode.review.go),
      game.deadEnd.dismissible && iconButton("close", t("table.dead_end.dismiss"), dismiss),
    );
  };

  const outcome = () => {
    const { status, time_ms, paused_ms = 0, score, undos, table } = mirror.table;
    const onward = button(mode.onward.label, mode.onward.go, { kind: "primary" });
    const review = mode.review && button(mode.review.label, mode.review.go);
    if (status !== "won") return panel(whyOver(), "", review, onward);
    const { challenge } = mode;
    const offer = challenge && button(challenge.label, challenge.go, { icon: challenge.icon });
    offer?.classList.add("whole-row");
    const figures = details(
      duration(mirror.playedMs, 1),
      t("table.points", { count: score }),
      t("count.undos", { count: undos }),
    );
    const solved = panel(t("table.solved"), figures, review, onward, offer);
    const whole = t("pause.whole_time", { time: duration(time_ms ?? 0) });
    solved.firstElementChild?.append(
      comparisonLine(table),
      paused_ms >= 1000 ? h("p", { class: "caption" }, whole) : "",
    );
    // In a contest, the page of results that comes next asks instead.
    if (challenge) solved.firstElementChild?.after(nameRequest(identity) ?? "");
    return solved;
  };

  /** @type {Record<string, () => HTMLElement | false>} */
  const builders = {
    "": () => false,
    lesson: () => {
      const gotIt = iconButton("check", t("table.got_it"), () =>
        preferences.set({ [learned]: true }),
      );
      return panel("", game.lesson(), gotIt);
    },
    comfort: () => comfortOffer(game, preferences, until),
    finish: () => {
      say(t("table.can_finish"));
      return button(t("table.finish"), () => input.play("finish"), {
        kind: "primary",
        icon: "finish",
      });
    },
    stuck: deadEnd,
  };

  const update = () => {
    if (!mirror.table.stuck) dismissed = false;
    const kind = wanted();
    if (`${kind} ${whyOver()}` === shown) return;
    const hadFocus = element.contains(document.activeElement);
    shown = `${kind} ${whyOver()}`;
    element.dataset.kind = kind;
    fill(element, (builders[kind] ?? outcome)());
    if (element.firstElementChild) guardTaps(element.firstElementChild);
    if (!mirror.playing) element.querySelector("h2")?.focus();
    else if (hadFocus) element.dispatchEvent(new Event("vacated", { bubbles: true }));
  };
  mirror.changed.listen(update, until);
  preferences.changed.listen(update, until);
  mirror.accepted.listen(() => {
    if (wanted() === "comfort" && ++movesWhileOffered > OFFERED_FOR_MOVES) {
      endComfortOffer(game, preferences);
    }
    const practised = mirror.table.seq >= LEARNED_AFTER_MOVES;
    if (practised && !preferences.values[learned]) preferences.set({ [learned]: true });
  }, until);
  update();
  return element;
}

/**
 * @param {string} title
 * @param {string} text
 * @param {...import("../ui/dom.js").Child} buttons
 */
function panel(title, text, ...buttons) {
  say(sentences(title, text));
  return h(
    "div",
    { class: "panel" },
    h("div", {}, title && h("h2", { tabindex: -1 }, title), text && h("p", {}, text)),
    h("div", { class: "buttons" }, ...buttons),
  );
}
