/** Mouse, touch and pen, all through Pointer Events: a press is a tap until it travels. */

import { Drag } from "./drag.js";

/** @import { Felt } from "../felt/felt.js" */
/** @import { Piece } from "../felt/piece.js" */
/** @import { Card } from "../game-kit/piles.js" */
/** @import { TableMirror } from "../state/table-mirror.js" */
/** @import { Input } from "./input.js" */

const RIGHT_BUTTON = 2;
const DRAG_AFTER_PX = 8;
// A screen reader's or a key's click comes with no press before it.
const CLICK_OF_A_PRESS_MS = 700;

/** @typedef {{ pile: string, card: Card | null, x: number, y: number, drag?: Drag }} Press */

/**
 * @param {Felt} felt
 * @param {Input} input
 * @param {TableMirror} mirror
 * @param {AbortSignal} until
 */
export function followPointers(felt, input, mirror, until) {
  const surface = felt.element;
  const { kindOf, gesture } = mirror.game;
  /** @type {Map<number, Press>} Two thumbs may be down at once. */
  const presses = new Map();
  let releasedAt = Number.NEGATIVE_INFINITY;

  surface.addEventListener("pointerdown", (event) => {
    if (event.button === RIGHT_BUTTON && presses.size === 0) input.sendAll();
    if (event.button !== 0) return;
    const pile = felt.buttons.pileOf(event.target);
    if (!pile) {
      input.select(null);
      return;
    }
    const y = event.clientY - surface.getBoundingClientRect().top;
    const pieces = felt.piecesIn(pile);
    const piece = kindOf(pile).spread ? pieceAtHeight(pieces, y) : pieces.at(-1);
    const card = piece?.face ? { pile, index: piece.index, face: piece.face } : null;
    presses.get(event.pointerId)?.drag?.cancel();
    presses.set(event.pointerId, { pile, card, x: event.clientX, y: event.clientY });
    surface.setPointerCapture(event.pointerId);
  });

  surface.addEventListener("pointermove", (event) => {
    const press = presses.get(event.pointerId);
    if (!press) return;
    const [dx, dy] = [event.clientX - press.x, event.clientY - press.y];
    const dropping = mirror.playing && presses.size === 1 && gesture.dropping;
    if (!press.drag && press.card && dropping && Math.hypot(dx, dy) > DRAG_AFTER_PX) {
      const lifted = dropping.lifts ? dropping.lifts(input.view, press.card) : press.card;
      if (lifted) press.drag = new Drag(felt, input, dropping, lifted);
    }
    press.drag?.moveBy(dx, dy);
  });

  surface.addEventListener("pointerup", (event) => {
    const press = presses.get(event.pointerId);
    presses.delete(event.pointerId);
    releasedAt = event.timeStamp;
    if (!press) return;
    if (press.drag?.meant) return press.drag.drop();
    press.drag?.cancel();
    if (isSimulated(felt, press)) input.touch(press.pile, null, event.timeStamp, press);
    else if (!press.card && kindOf(press.pile).spread) input.touchBelow(press.pile);
    else input.touch(press.pile, press.card, event.timeStamp, press);
  });

  /** @param {KeyboardEvent} event */
  const escapeDrag = ({ key }) => {
    if (key !== "Escape") return;
    for (const press of presses.values()) press.drag?.cancel();
    presses.clear();
  };
  addEventListener("keydown", escapeDrag, { signal: until });

  surface.addEventListener("pointercancel", (event) => {
    presses.get(event.pointerId)?.drag?.cancel();
    presses.delete(event.pointerId);
  });

  surface.addEventListener("click", (event) => {
    const pile = felt.buttons.pileOf(event.target);
    const followsPress = event.detail > 0 && event.timeStamp - releasedAt < CLICK_OF_A_PRESS_MS;
    if (pile && !followsPress) input.touch(pile, null, event.timeStamp);
  });

  // Chromium takes a quick drag for a fling even here, and would spend the next tap on stopping it.
  surface.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  surface.addEventListener("contextmenu", (event) => event.preventDefault());
}

/**
 * Screen readers press the very centre of a button, and mean the pile rather than a card in it.
 * @param {Felt} felt
 * @param {Press} press
 */
function isSimulated(felt, { pile, x, y }) {
  const [frame, box] = [felt.element.getBoundingClientRect(), felt.layout.reach(pile)];
  return (
    Math.hypot(frame.x + box.x + box.width / 2 - x, frame.y + box.y + box.height / 2 - y) < 1.5
  );
}

/**
 * In a spread pile, the face-up piece at this height, or none well below the last.
 * @param {Piece[]} pieces
 * @param {number} y
 */
function pieceAtHeight(pieces, y) {
  const faces = pieces.filter((piece) => piece.face);
  const last = faces.at(-1)?.box;
  if (last && y > last.y + last.height * 1.25) return undefined;
  return faces.findLast((piece) => piece.box.y <= y) ?? faces[0];
}
