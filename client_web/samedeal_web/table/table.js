/** The table screen, for every game and mode. */

import { celebrate } from "../felt/celebration.js";
import { Felt } from "../felt/felt.js";
import { placesOf } from "../game-kit/pile-kinds.js";
import { t } from "../i18n/index.js";
import { sentences } from "../i18n/words.js";
import { button, enable } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { clearToast, noticeSlot, say, toast } from "../ui/notices.js";
import { feltNotice } from "./felt-notice.js";
import { Input } from "./input.js";
import { followKeys } from "./keyboard.js";
import { openTableMenu } from "./menu.js";
import { Pause, pauseCover } from "./pause.js";
import { followPointers } from "./pointer.js";
import { statusBar } from "./status-bar.js";

/** @import { App } from "../shell/app.js" */
/** @import { TableMirror } from "../state/table-mirror.js" */
/** @import { Action } from "../ui/controls.js" */
/** @import { Mode } from "./mode.js" */

const LANDING_MS = { move: 300, finish: 1100 };

/**
 * @param {App} app
 * @param {TableMirror} mirror
 * @param {Mode} mode
 * @param {AbortSignal} until
 */
export function tableScreen(app, mirror, mode, until) {
  const { preferences } = app;
  const input = new Input(mirror, preferences, until);
  const pause = new Pause(app.connection, mirror, until);
  const deal = mirror.table.seq === 0 && mirror.playing;
  const felt = new Felt(mirror.game, mirror, { preferences, deal, until });
  const bar = statusBar(app, mirror, pause, mode, until);
  const tools = toolRow(app, { mirror, input, pause }, mode, until);

  pause.changed.listen(() => {
    screen.classList.toggle("paused", pause.on);
    input.letGo();
  }, until);

  const readStatus = () => toast(sentences(bar.inWords(), mode.track?.inWords()));
  followPointers(felt, input, mirror, until);
  followKeys({ felt, input, mirror, pause, hint: tools.hint, readStatus }, preferences, until);
  drawChanges(app, mirror, input, felt, until);

  const notice = feltNotice(app, mirror, input, mode, until);
  const onvacated = () => felt.buttons.focus(mirror.game.firstPile);
  const screen = h(
    "div",
    { class: pause.on ? "table-screen paused" : "table-screen", onvacated },
    bar.element,
    mode.track?.element,
    h("div", { class: "felt-frame" }, felt.element, mirror.alone && pauseCover(pause, until)),
    noticeStrip(notice, until),
    tools.element,
  );
  return screen;
}

/**
 * The row below the cards that is kept for messages. If one needs more room, the row stays that
 * tall afterwards, so that the cards do not move twice.
 * @param {HTMLElement} notice
 * @param {AbortSignal} until
 */
function noticeStrip(notice, until) {
  const strip = h("div", { class: "notice-strip" }, noticeSlot(), notice);
  let width = 0;
  const observer = new ResizeObserver(() => {
    const sameWidth = width === 0 || width === strip.offsetWidth;
    width = strip.offsetWidth;
    // A frame later, as a browser reports an error if an observer resizes what it observes.
    const height = sameWidth ? strip.offsetHeight : 0;
    requestAnimationFrame(() => strip.style.setProperty("--grown", `${height}px`));
  });
  observer.observe(strip);
  until.addEventListener("abort", () => observer.disconnect());
  return strip;
}

/**
 * Shows, sounds and speaks whatever happens at the table.
 * @param {App} app
 * @param {TableMirror} mirror
 * @param {Input} input
 * @param {Felt} felt
 * @param {AbortSignal} until
 */
function drawChanges({ sound }, mirror, input, felt, until) {
  const draw = () => {
    const stagger = mirror.table.status === "won" ? "finish" : undefined;
    felt.show(mirror, { marks: input.marks, stagger });
  };
  draw();
  input.changed.listen(draw, until);
  mirror.changed.listen(draw, until);
  mirror.tapped.listen(({ command, to }) => {
    clearToast();
    sound.play(command === "draw" ? "draw" : to && mirror.game.kindOf(to).home ? "gain" : "move");
  }, until);
  mirror.refused.listen(({ move, message }) => {
    if (move) felt.shake(move);
    sound.play("refuse");
    toast(message);
  }, until);
  mirror.tooLate.listen((count) => toast(t("table.too_late", { count })), until);
  let noted = notesOf(mirror);
  mirror.accepted.listen(({ move, before }) => {
    const notes = notesOf(mirror);
    const news = notes.filter((note) => !noted.includes(note));
    noted = notes;
    const spoken = news.map((note) => t("speech.note", { note }));
    say(sentences(mirror.game.speech.narrate(move, before, mirror.table.piles), ...spoken));
    if (mirror.table.status !== "won") return;
    sound.play("win");
    const landingMs = move.command === "finish" ? LANDING_MS.finish : LANDING_MS.move;
    const screen = felt.element.closest(".table-screen");
    if (screen instanceof HTMLElement) celebrate(felt, screen, landingMs);
  }, until);
}

/** @param {TableMirror} mirror */
function notesOf({ game, table: { piles }, counters }) {
  return placesOf(game, piles).flatMap((pile) => game.kindOf(pile).note?.(piles, counters) || []);
}

/**
 * @param {App} app
 * @param {{ mirror: TableMirror, input: Input, pause: Pause }} table
 * @param {Mode} mode
 * @param {AbortSignal} until
 */
function toolRow(app, { mirror, input, pause }, mode, until) {
  const askForHint = async () => {
    const move = await mirror.hint();
    // If the player has moved on meanwhile, the hint is for a position that has gone.
    if (move && mirror.settled && mirror.mayBeLegal(move.text)) {
      input.showHint(move);
      toast(mirror.game.speech.advise(move));
    } else if (!move && mirror.table.stuck) {
      toast(t("hint.dead_end"));
    } else if (!move) {
      toast(t("hint.none_found"));
    }
  };
  const cost = mirror.table.hint_cost_ms / 1000;
  /** @param {Action} action */
  const tool = ({ label, go, icon }) => button(label, go, { kind: "tool", icon });
  const undo = tool({ label: t("action.undo"), icon: "undo", go: () => input.play("undo") });
  const redo = tool({ label: t("action.redo"), icon: "redo", go: () => input.play("redo") });
  const hint = tool({
    label: cost ? t("hint.ask_at_cost", { seconds: cost }) : t("hint.ask"),
    icon: "hint",
    go: askForHint,
  });
  const fourth = tool(mode.tool);
  const menu = () => openTableMenu(app, mirror, input, mode.menu());

  const update = () => {
    enable(undo, mirror.canUndo && !pause.on);
    enable(redo, mirror.canRedo && !pause.on);
    enable(hint, mirror.playing && !pause.on);
    enable(fourth, mirror.playing || !mode.tool.onlyInPlay);
  };
  mirror.changed.listen(update, until);
  pause.changed.listen(update, until);
  update();
  const all = [
    undo,
    redo,
    hint,
    fourth,
    tool({ label: t("table.menu.title"), icon: "menu", go: menu }),
  ];
  return { element: h("div", { class: "tools" }, ...all), hint: () => hint.click() };
}
