/** The shared parts with a deck that has copies of a face, ten columns, and no stock or waste. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { match } from "../../client_web/samedeal_web/felt/matching.js";
import { carried } from "../../client_web/samedeal_web/game-kit/guesses.js";
import { parseMove } from "../../client_web/samedeal_web/game-kit/notation.js";
import { COLUMN, kindsByPrefix } from "../../client_web/samedeal_web/game-kit/pile-kinds.js";
import { cardsIn, findAgain } from "../../client_web/samedeal_web/game-kit/piles.js";
import { plainSpeech } from "../../client_web/samedeal_web/game-kit/speech.js";
import { pilesOf } from "./support.js";

const kindOf = kindsByPrefix({ t: COLUMN });
const PILES = pilesOf({ t1: "0 7S 9S 7S 6S", t2: "1 7S", t10: "0 8S" });
const MOVES = ["7S@t1>t10", "7S@t2>t10"];

test("a guess moves the upper copy, from the pile that the move names", () => {
  assert.deepEqual(
    carried(PILES, parseMove(MOVES[0])),
    pilesOf({ t1: "0 7S 9S", t10: "0 8S 7S 6S" }),
  );
  assert.deepEqual(carried(PILES, parseMove(MOVES[1])), pilesOf({ t2: "1", t10: "0 8S 7S" }));
});

test("a selection follows its card only if no copy could be mistaken for it", () => {
  assert.deepEqual(
    findAgain(PILES, { pile: "t2", index: 5, face: "8S" }),
    cardsIn(PILES, "t10")[0],
  );
  assert.equal(findAgain(PILES, { pile: "t10", index: 1, face: "7S" }), null);
});

test("the piece that moves is the one that was played, even as a copy turns up beneath it", () => {
  const pieces = Array.from({ length: 7 }, () => ({
    pile: "t1",
    index: 0,
    face: null,
    faceUp: false,
  }));
  for (const [piece, slot] of match(pieces, PILES, kindOf)) Object.assign(piece, slot);
  const after = { ...PILES, ...pilesOf({ t2: "0 7S", t10: "0 8S 7S" }) };
  const journeys = match(pieces, after, kindOf)
    .map((pair) => pair.map(({ pile, index }) => `${pile}:${index}`))
    .filter(([from, to]) => from !== to);
  assert.deepEqual(journeys, [["t2:1", "t10:1"]]);
});

test("a move is spoken by where it went, and column 10 is not column 1", () => {
  const after = { ...PILES, ...pilesOf({ t2: "0 KS", t10: "0 8S 7S" }) };
  assert.equal(
    plainSpeech(kindOf).narrate(parseMove(MOVES[1]), PILES, after),
    "7 of spades to column 10. Turned King of spades.",
  );
});
