import assert from "node:assert/strict";
import { test } from "node:test";
import { parseMove } from "../../../client_web/samedeal_web/game-kit/notation.js";
import { loadGame } from "../../../client_web/samedeal_web/games/index.js";
import { pilesOf, playerAt } from "../support.js";

const game = await loadGame("spider-2");
const EMPTY = pilesOf(Object.fromEntries([5, 6, 7, 8, 9].map((number) => [`t${number}`, "0 AS"])));
const PILES = {
  ...EMPTY,
  ...pilesOf({
    stock: "20",
    f1: "0",
    t1: "2 7S 8H 7S 6S",
    t2: "0 8H",
    t3: "1 KH",
    t4: "1 7S",
    t10: "0 8S",
  }),
};
const MOVES = ["7S@t1>t2", "7S@t1>t10", "7S@t4>t2", "7S@t4>t10", "draw"];

test("the cards above a column's run of one suit are dimmed", () => {
  assert.deepEqual(
    ["t1", "t2"].map((pile) => game.kindOf(pile).dimmed(PILES, pile)),
    [4, 0],
  );
});

test("a tap on a dimmed copy picks up the run, and the move names its column", () => {
  const { view, touch, played } = playerAt(game, PILES, MOVES);
  touch("t1", { pile: "t1", index: 2, face: "7S" });
  assert.equal(view.selected.index, 4);
  touch("t10");
  assert.deepEqual(played, ["7S@t1>t10"]);
});

test("a double tap prefers the card's own suit, and says when there is nowhere to go", () => {
  const { tap, played, told } = playerAt(game, PILES, MOVES);
  tap("t4", "7S", true);
  tap("t3", "KH", true);
  assert.deepEqual([played, told], [["7S@t4>t10"], ["The King of hearts has nowhere to go."]]);
});

test("a deal is guessed as one unknown card on each column", () => {
  const guessed = game.guess(PILES, parseMove("draw"));
  assert.deepEqual(
    [guessed.stock, guessed.t10],
    [
      [10, []],
      [0, ["8S", null]],
    ],
  );
  assert.equal(game.kindOf("stock").note(guessed), "1 deal left");
});

test("a hint names the column, and a finished run is spoken", () => {
  const move = parseMove("7S@t4>t10");
  assert.equal(game.speech.advise(move), "Move the 7 of spades from column 4 to column 10.");
  const after = { ...PILES, ...pilesOf({ f1: "12 KS", t4: "0 2H", t10: "0" }) };
  assert.equal(
    game.speech.narrate(move, PILES, after),
    "7 of spades to column 10. Turned 2 of hearts. A run is complete: 1 of 1.",
  );
});

test("no tap waits for the server, so that play goes on offline", () => {
  const { tap, touch, played } = playerAt(game, PILES, [], { settled: false, oneTap: true });
  tap("t1", "7S");
  touch("stock");
  assert.deepEqual([played, game.gesture.isUnclear], [["7S@t1>t10", "draw"], undefined]);
});
