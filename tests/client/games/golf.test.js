import assert from "node:assert/strict";
import { test } from "node:test";
import { loadGame } from "../../../client_web/samedeal_web/games/index.js";
import { pilesOf, playerAt } from "../support.js";

const game = await loadGame("golf");
const PILES = pilesOf({ stock: "3", waste: "0 9H", t1: "0 8C TC", t2: "0 TD 4S", t3: "0" });

test("one tap sends the card that was touched, so a covered one never takes another", () => {
  const { tap, touch, played } = playerAt(game, PILES, ["TC", "draw"]);
  tap("t1", "TC");
  tap("t1", "8C");
  for (const pile of ["t3", "waste", "stock"]) touch(pile);
  assert.deepEqual(played, ["TC", "8C", "draw"]);
});

test("a rank's key looks only at the last card of each column", () => {
  const { press, played, told } = playerAt(game, PILES, ["TC", "draw"]);
  press("t", "t2");
  press("8");
  assert.deepEqual([played, told], [["TC"], ["No free card has that rank."]]);
});
