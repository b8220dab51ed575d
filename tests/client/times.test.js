import assert from "node:assert/strict";
import { test } from "node:test";
import { figuresOf, msLeftToBeat } from "../../client_web/samedeal_web/standings/times.js";
import "./support.js";

const won = (rank, progress_ms, head_start_ms = 0) => ({
  rank,
  status: "won",
  progress: 28,
  progress_ms,
  head_start_ms,
});
const figures = (...standings) => standings.map(figuresOf({ standings, goal: 28 }));

test("a race's times are all in tenths, unless that would hide why one is ahead", () => {
  assert.deepEqual(figures(won(1, 61_250), won(2, 61_350)), ["1:01.2", "1:01.3"]);
  assert.deepEqual(figures(won(1, 61_250), won(1, 61_250)), ["1:01.2", "1:01.2"]);
  assert.deepEqual(figures(won(1, 50_000), won(2, 61_250), won(3, 91_260, 30_000)), [
    "0:50.000",
    "1:01.250",
    "1:01.260",
  ]);
});

test("a head start comes off the figure, even below zero", () => {
  assert.deepEqual(figures(won(1, 50_000, 60_000), won(2, 40_000)), ["−0:10.0", "0:40.0"]);
});

test("the time left to beat someone counts both head starts, hints and the time limit", () => {
  const [finisher, rival] = [won(1, 100_000, 20_000), { head_start_ms: 60_000, hint_ms: 10_000 }];
  const left = (ends_ms) => msLeftToBeat(rival, finisher, { starts_ms: 5000, ends_ms }, 105_000);
  assert.equal(left(900_000), 30_000);
  assert.equal(left(110_000), 5000);
});
