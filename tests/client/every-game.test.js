/** What must hold for every registered game, checked against games that the engine played. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { describe, test } from "node:test";
import { match } from "../../client_web/samedeal_web/felt/matching.js";
import { parseMove } from "../../client_web/samedeal_web/game-kit/notation.js";
import { drawPile } from "../../client_web/samedeal_web/game-kit/pile-kinds.js";
import { cardsNamed, sizeOf } from "../../client_web/samedeal_web/game-kit/piles.js";
import {
  emblemOf,
  familyOf,
  GAME_IDS,
  gameName,
  loadGame,
} from "../../client_web/samedeal_web/games/index.js";
import { t } from "../../client_web/samedeal_web/i18n/index.js";
import { cardName } from "../../client_web/samedeal_web/i18n/words.js";
import { guessAfter, timelineAt } from "../../client_web/samedeal_web/state/timeline.js";
import { playerAt, ROOT } from "./support.js";

const options = { cwd: ROOT, maxBuffer: 2 ** 26 };
const PLAYED = JSON.parse(execFileSync("python", ["-m", "tests.client.played_games"], options));
const SPACES = [
  [320, 400],
  [390, 680],
  [700, 280],
  [1440, 760],
];

const countCards = (piles) => Object.values(piles).reduce((sum, pile) => sum + sizeOf(pile), 0);

test("the client has exactly the games that the server has", () => {
  assert.deepEqual([...GAME_IDS].sort(), Object.keys(PLAYED).sort());
});

test("an unknown game is not taken for another", async () => {
  for (const id of ["snap", "constructor", ""]) {
    await assert.rejects(loadGame(id), { message: "There is no such game." });
    assert.deepEqual([gameName(id), emblemOf(id)], [id, []]);
  }
});

for (const id of GAME_IDS) {
  const game = await loadGame(id);
  const deals = PLAYED[id].map((deal) =>
    deal.map((step) => ({ ...step, move: parseMove(step.text) })),
  );
  const steps = deals.flat();

  /** Finishing, and sweeping a whole suit away, are left to the server. */
  const sendsManyHome = (move, guessed, after) =>
    move.command === "finish" ||
    Object.keys(after).some(
      (pile) => game.kindOf(pile).home && sizeOf(after[pile]) - sizeOf(guessed[pile]) === 13,
    );

  describe(id, () => {
    test("it has its names, an emblem, a lesson, rules and keys", () => {
      const { rules, tips } = game.rules();
      const words = [
        ...["name", "title"].map((form) => gameName(id, form)),
        t(`family.${familyOf(id)}.about`),
        t(`game.${id}.heading`),
        game.lesson(),
        game.deadEnd.title(),
        ...rules.flatMap(({ title, text, shows }) => [title, text, shows]),
        ...game.keys.sheet().flat(),
        ...tips,
      ];
      for (const text of words) assert.match(text, /\w/);
      assert.ok(emblemOf(id).length > 0 && rules.length > 0 && game.firstPile in steps[0].before);
      for (const variant of game.variants?.() ?? []) assert.ok(GAME_IDS.includes(variant.id));
    });

    test("every legal move names cards that are on show", () => {
      assert.ok(steps.length > 100);
      for (const { before, moves } of steps) {
        for (const move of moves.map(parseMove)) {
          assert.deepEqual(
            cardsNamed(before, move).map(({ face }) => face),
            move.faces,
          );
        }
      }
    });

    test("its gesture can make every legal move", () => {
      // With empty columns, a position has hundreds of moves, and the next has much the same.
      const sample = steps.filter(({ moves }, number) => moves.length < 20 || number % 8 === 0);
      for (const { before, moves } of sample) {
        for (const move of moves.map(parseMove)) {
          if (move.command && move.command !== "draw") continue;
          const { touch, played } = playerAt(game, before, moves);
          for (const card of cardsNamed(before, move)) touch(card.pile, card);
          const last = move.command ? drawPile(game, before) : move.to;
          if (last) touch(last);
          assert.deepEqual(played, [move.text]);
        }
      }
    });

    test("a guess leaves each pile as large as the server's, and shows no other face", () => {
      for (const deal of deals) {
        let timeline = timelineAt(deal[0].before);
        for (const { move, after } of deal) {
          timeline = guessAfter(timeline, move, game);
          const guessed = sendsManyHome(move, timeline.piles, after) ? {} : timeline.piles;
          for (const [pile, [hidden, shown]] of Object.entries(guessed)) {
            assert.equal(hidden + shown.length, sizeOf(after[pile]), `${pile} after ${move.text}`);
            shown.forEach((face, above) => {
              const real = after[pile][1][hidden + above - after[pile][0]];
              if (face && real) assert.equal(face, real);
            });
          }
          timeline = { ...timeline, piles: after };
        }
      }
    });

    test("each card gets its own piece, and an unchanged pile keeps its pieces", () => {
      for (const deal of deals) {
        const blank = { pile: game.firstPile, index: 0, face: null, faceUp: false };
        const pieces = Array.from({ length: countCards(deal[0].before) }, () => ({ ...blank }));
        for (const [piece, slot] of match(pieces, deal[0].before, game.kindOf))
          Object.assign(piece, slot);
        for (const { before, after } of deal) {
          const pairs = match(pieces, after, game.kindOf);
          assert.equal(new Set(pairs.map(([piece]) => piece)).size, pieces.length);
          for (const [piece, slot] of pairs) {
            const unchanged = String(before[slot.pile]) === String(after[slot.pile]);
            if (unchanged) assert.deepEqual([piece.pile, piece.index], [slot.pile, slot.index]);
            Object.assign(piece, slot);
          }
        }
      }
    });

    test("a move is spoken with its cards, and a pile's label has its top card", () => {
      for (const { before, move, after } of steps) {
        const { narrate, advise, blame } = game.speech;
        const forward = !["undo", "redo"].includes(move.command);
        for (const text of [
          narrate(move, before, after),
          ...(forward ? [advise(move), blame(move)] : []),
        ]) {
          assert.match(text, /^[A-Z0-9].*\.$/);
          for (const face of move.faces) assert.ok(text.includes(cardName(face)), text);
        }
        for (const [pile, cards] of Object.entries(after)) {
          const [label, top] = [game.kindOf(pile).label(pile, cards), cards[1].at(-1)];
          assert.ok(top ? label.includes(cardName(top)) : label, label);
        }
      }
    });

    test("every card lies on the felt, from a small phone to a desk and for either hand", () => {
      const spaces = SPACES.flatMap(([width, height]) =>
        [false, true].map((leftHanded) => ({ width, height, leftHanded })),
      );
      for (const { after } of steps.filter((_, number) => number % 10 === 0)) {
        for (const space of spaces) {
          const layout = game.layout(after, space);
          for (const pile of Object.keys(after)) {
            const { x, y, width, height } = layout.place(
              pile,
              Math.max(sizeOf(after[pile]) - 1, 0),
            );
            const within =
              x >= 0 && y >= 0 && x + width <= space.width && y + height <= space.height;
            assert.ok(within, `${pile} in ${JSON.stringify(space)}`);
          }
        }
      }
    });
  });
}
