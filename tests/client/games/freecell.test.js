import assert from "node:assert/strict";
import { test } from "node:test";
import { loadGame } from "../../../client_web/samedeal_web/games/index.js";
import { pilesOf, playerAt } from "../support.js";

const game = await loadGame("freecell");
const PILES = pilesOf({
  c1: "0 KD",
  c2: "0",
  c3: "0",
  f1: "3 4C 5C",
  t1: "0 2D 9H 8S 7H 6C",
  t2: "0 9D",
  t3: "0 TS",
  t4: "0",
});
// Here at most three cards can go to the empty column.
const MOVES = ["9H>t3", "8S>t2", "8S>t4", "7H>t4", "6C>f1", "6C>c2", "6C>c3", "6C>t4", "9D>t3"];

const movesAfter = (act, changes) => {
  const player = playerAt(game, PILES, MOVES, changes);
  act(player);
  return player.played;
};

test("whichever card of a column is tapped, the part of its run that fits is put down", () => {
  for (const face of ["2D", "9H", "6C"]) {
    const made = ["t2", "t3", "c2", "f1"].flatMap((pile) =>
      movesAfter(({ tap, touch }) => {
        tap("t1", face);
        touch(pile);
      }),
    );
    assert.deepEqual(made, ["8S>t2", "9H>t3", "6C>c2", "6C>f1"]);
  }
});

test("an empty column gets what the finger chose, even too much, so that the server says how many", () => {
  for (const face of ["9H", "7H"]) {
    const made = movesAfter(({ tap, touch }) => {
      tap("t1", face);
      touch("t4");
    });
    assert.deepEqual(made, [`${face}>t4`]);
  }
});

test("by key an empty column gets as much as can go, and less for each further press", () => {
  const typed = (keys) => movesAfter(({ press }) => [...keys].map((key) => press(key)));
  assert.deepEqual(["14", "1114", "11114", "1b", "1f"].flatMap(typed), [
    "8S>t4",
    "7H>t4",
    "6C>t4",
    "6C>c2",
    "6C>f1",
  ]);
  assert.deepEqual(typed("111114"), []);
});

test("each target is spoken with the card that would go there, and only the first empty cell", () => {
  const { tap, told } = playerAt(game, PILES, MOVES);
  tap("t1", "6C");
  assert.deepEqual(told, [
    "6 of clubs selected. It can go to column 4, foundation 1 or cell 2. " +
      "The 9 of hearts can go to column 3. The 8 of spades can go to column 2.",
  ]);
});

test("a double tap with taps unanswered leaves the choice to the server, unless the card can go home", () => {
  const made = movesAfter(
    ({ tap }) => {
      tap("t2", "9D", true);
      tap("t1", "6C", true);
    },
    { settled: false },
  );
  assert.deepEqual(made, ["9D", "6C>f1"]);
});

test("a double tap on a buried card moves no other", () => {
  assert.deepEqual(
    movesAfter(({ tap }) => tap("t1", "2D", true)),
    ["2D"],
  );
});

test("of a run that is dragged to a column, the part that fits is put down", () => {
  const { view } = playerAt(game, PILES, MOVES);
  const nine = { pile: "t1", index: 1, face: "9H" };
  assert.equal(game.gesture.dropping.attempt(view, nine, "t2"), "8S>t2");
});
