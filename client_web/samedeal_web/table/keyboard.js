/** Playing by keyboard, and the sheet that lists the keys. */

import { drawPile } from "../game-kit/pile-kinds.js";
import { t } from "../i18n/index.js";
import { dialogIsOpen, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/notices.js";

/** @import { Felt } from "../felt/felt.js" */
/** @import { Preferences } from "../state/preferences.js" */
/** @import { TableMirror } from "../state/table-mirror.js" */
/** @import { Input } from "./input.js" */
/** @import { Pause } from "./pause.js" */

/**
 * @typedef {object} Keyed
 * @property {Felt} felt
 * @property {Input} input
 * @property {TableMirror} mirror
 * @property {Pause} pause
 * @property {() => void} hint
 * @property {() => void} readStatus
 */

const SHARED_ROWS = [
  "arrows",
  "draw",
  "send_all",
  "undo",
  "redo",
  "hint",
  "pause",
  "status",
  "sheet",
];

/** @param {Pick<Keyed, "mirror" | "input">} table */
export function openKeySheet({ mirror: { game, piles, alone }, input }) {
  /** @type {Record<string, boolean | undefined>} */
  const applies = {
    draw: Boolean(drawPile(game, piles)),
    send_all: input.canSendAll,
    pause: alone,
  };
  const shared = SHARED_ROWS.filter((row) => applies[row] ?? true).map((row) => [
    t(`keyboard.shared.${row}.keys`),
    t(`keyboard.shared.${row}.meaning`),
  ]);
  const rows = [...game.keys.sheet(), ...shared].map(([keys, meaning]) =>
    h("div", {}, h("dt", {}, h("kbd", {}, keys)), h("dd", {}, meaning)),
  );
  openDialog(t("keyboard.title"), () => [h("dl", { class: "key-sheet", tabindex: 0 }, ...rows)]);
}

/**
 * @param {Keyed} table
 * @param {Preferences} preferences
 * @param {AbortSignal} until
 */
export function followKeys(table, preferences, until) {
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    if (event.altKey || dialogIsOpen() || event.target instanceof HTMLInputElement) return false;
    const key = keyOf(event);
    if (table.pause.on && key !== "p") return false;
    if (event.ctrlKey || event.metaKey) {
      if (key !== "z" && key !== "y") return false;
      table.input.play(key === "y" || event.shiftKey ? "redo" : "undo");
      return true;
    }
    if (key === "escape") table.input.select(null);
    if (table.felt.buttons.step(event.key)) return true;
    const action = preferences.values.letterKeys && actionFor(key, table, event.timeStamp);
    if (action && !event.repeat) action();
    return Boolean(action);
  };
  addEventListener("keydown", (event) => press(event) && event.preventDefault(), { signal: until });
}

/**
 * The key's own letter, or on a layout without Latin letters the one in its place. The digits go
 * by their place, since some layouts need Shift for them.
 * @param {KeyboardEvent} event
 */
function keyOf({ key, code }) {
  const [, kind, place] = /^(Key|Digit)(.)$/.exec(code) ?? [];
  const foreign = kind === "Key" && /[^\p{ASCII}]/u.test(key);
  return (foreign || (kind === "Digit" && key !== "?") ? place : key).toLowerCase();
}

/**
 * @param {string} key
 * @param {Keyed} table
 * @param {number} at
 * @returns {(() => void) | undefined}
 */
function actionFor(key, { felt, input, mirror, pause, hint, readStatus }, at) {
  const { game, piles } = mirror;
  const gamesOwn = game.keys.action(key);
  if (gamesOwn) {
    const { focused } = felt.buttons;
    /** @param {string} pile */
    const touch = (pile) => {
      felt.buttons.focus(pile);
      input.touch(pile, null, at);
    };
    /** @param {string} move */
    const play = (move) => input.play(move);
    const playBest = () => input.playBest(focused);
    return () => gamesOwn({ view: input.view, focused, play, touch, playBest, toast });
  }
  /** @type {Record<string, (() => void) | undefined>} */
  const shared = {
    d: drawPile(game, piles) ? () => input.play("draw") : undefined,
    g: input.canSendAll ? () => input.sendAll() : undefined,
    p: pause.possible ? () => pause.toggle() : undefined,
    u: () => input.play("undo"),
    r: () => input.play("redo"),
    h: hint,
    s: readStatus,
    "?": () => openKeySheet({ mirror, input }),
  };
  return key.length === 1 ? shared[key] : undefined;
}
