import assert from "node:assert/strict";
import { test } from "node:test";
import { parseMove } from "../../../client_web/samedeal_web/game-kit/notation.js";
import { loadGame } from "../../../client_web/samedeal_web/games/index.js";
import { pilesOf, playerAt } from "../support.js";

const game = await loadGame("pyramid");
// The 6 of spades and the King of hearts are free, and hold the 7 of clubs between them.
const PILES = pilesOf({
  stock: "4 7H",
  waste: "0 2C 7D",
  discard: "0",
  p1: "0 7C",
  p2: "0 6S",
  p3: "0 KH",
});
const MOVES = ["KH", "7H+6S", "7D+6S", "draw"];

test("two taps pair cards in either order, and one tap takes a King", () => {
  for (const [piles, move] of [
    [["p2", "stock"], "7H+6S"],
    [["waste", "p2"], "7D+6S"],
    [["p3"], "KH"],
  ]) {
    const { touch, played } = playerAt(game, PILES, MOVES);
    for (const pile of piles) touch(pile);
    assert.deepEqual(played, [move]);
  }
});

test("a free card that does not pair takes the selection, and a covered one is sent to be refused", () => {
  const { view, touch, played, told } = playerAt(game, PILES, MOVES);
  touch("stock");
  touch("waste");
  assert.deepEqual([view.selected.face, played], ["7D", []]);
  assert.equal(told.at(-1), "7 of diamonds selected. It pairs with 6 of spades.");
  touch("p1");
  assert.deepEqual(played, ["7C"]);
});

test("with one-tap moves, a card goes at once only if it has a single partner", () => {
  const { view, touch, played } = playerAt(game, PILES, MOVES, { oneTap: true });
  touch("stock");
  touch("p2");
  assert.deepEqual([played, view.selected.face], [["7H+6S"], "6S"]);
});

test("the button draws, as do an empty stock and a drag from the stock to the waste", () => {
  const { view, touch, played } = playerAt(game, { ...PILES, ...pilesOf({ stock: "0" }) }, MOVES);
  touch("draw");
  touch("stock");
  const top = { pile: "stock", index: 4, face: "7H" };
  played.push(game.gesture.dropping.attempt({ ...view, piles: PILES }, top, "waste"));
  assert.deepEqual(played, ["draw", "draw", "draw"]);
});

test("a rank's key steps through the free cards of that rank", () => {
  const { view, press, played } = playerAt(game, PILES, MOVES);
  const picks = ["7", "7", "7"].map((key) => {
    press(key);
    return view.selected.face;
  });
  press("6");
  assert.deepEqual([picks, played], [["7D", "7H", "7D"], ["7D+6S"]]);
});

test("a removal is spoken with what it freed and what the stock shows next", () => {
  const before = { ...PILES, ...pilesOf({ p3: "0" }) };
  const after = { ...before, ...pilesOf({ stock: "3 QS", p2: "0", discard: "0 7H 6S" }) };
  assert.equal(
    game.speech.narrate(parseMove("7H+6S"), before, after),
    "7 of hearts and 6 of spades removed. Now free: 7 of clubs. Stock: Queen of spades.",
  );
});

test("the button says how many passes are left", () => {
  const notes = [2, 1, 0].map((passes_left) => game.kindOf("draw").note(PILES, { passes_left }));
  assert.deepEqual(notes, ["2 passes left", "1 pass left", "Last pass"]);
});
