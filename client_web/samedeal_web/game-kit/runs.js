/**
 * The gesture of a game of long columns, whose cards may show only a sliver. A tap anywhere on a
 * column picks up its run, and a tap on another column puts down as much of the run as fits there.
 */

import { t } from "../i18n/index.js";
import { cardName, sentences } from "../i18n/words.js";
import { destinations, knownMove, selectionInWords } from "./destinations.js";
import { printMove } from "./notation.js";
import { cardsIn, movesOf, sameCard, sizeOf, topCard } from "./piles.js";

/** @import { Pile } from "../net/types.js" */
/** @import { Effects, Gesture, View } from "./descriptor.js" */
/** @import { Card } from "./piles.js" */

/**
 * They only tell which cards a touch means. The server still judges the move.
 * @typedef {object} Building
 * @property {(face: string, base: string) => boolean} goesOn
 * @property {(face: string, base: string) => boolean} movesWith
 * @property {boolean} [namesSource] With copies in the deck, a move names both of its piles.
 */

/**
 * The index of the first of the cards that end a column and move together.
 * @param {Pile} column
 * @param {Building} building
 */
export function runStart([hidden, shown], { movesWith }) {
  const starts = shown.findLastIndex((face, above) => {
    const base = shown[above - 1];
    return !(face && base && movesWith(face, base));
  });
  return hidden + Math.max(starts, 0);
}

/**
 * @param {Building} building
 * @returns {Gesture}
 */
export function movingRuns(building) {
  const { goesOn, movesWith, namesSource } = building;

  /** @type {(card: Card, to?: string) => string} */
  const write = ({ face, pile }, to) =>
    printMove({ faces: [face], from: namesSource ? pile : null, to });

  /** @type {(view: View, pile: string) => Card[]} Bottom first. */
  const runIn = ({ piles, kindOf }, pile) => {
    if (kindOf(pile).home) return [];
    const start = runStart(piles[pile], building);
    return cardsIn(piles, pile).filter(({ index }) => index >= start);
  };

  /** @type {(view: View, card: Card) => Card | null} A card above the run stands for all of it. */
  const lifts = (view, card) => {
    const run = runIn(view, card.pile);
    return run.find((each) => sameCard(each, card)) ?? run[0] ?? null;
  };

  /** @type {(view: View, held: Card, pile: string) => Card | undefined} */
  const partFor = (view, held, pile) => {
    const [run, base, kind] = [
      runIn(view, held.pile),
      topCard(view.piles, pile),
      view.kindOf(pile),
    ];
    if (kind.home || (!kind.spread && !base)) return run.at(-1);
    if (base) return kind.spread ? run.find(({ face }) => goesOn(face, base.face)) : undefined;
    // A finger says how much is meant for an empty column. A key means as much as can go.
    const parts = view.wholePile ? run.filter(({ index }) => index >= held.index) : [];
    return parts.find((part) => knownMove(view, part, pile)) ?? held;
  };

  /** @type {(view: View, held: Card) => string[]} Of several empty cells, the first will do. */
  const targets = (view, held) => {
    const reached = new Set(runIn(view, held.pile).flatMap((part) => destinations(view, part)));
    const fitting = [...reached].filter((pile) => {
      const part = partFor(view, held, pile);
      return part && knownMove(view, part, pile);
    });
    const firstOfKind = (/** @type {string} */ pile) =>
      fitting.find((other) => view.kindOf(other) === view.kindOf(pile));
    return fitting.filter((pile) => view.kindOf(pile).spread || firstOfKind(pile) === pile);
  };

  /** @type {(view: View, pile: string, effects: Effects, mayPickUp?: boolean) => boolean} */
  const putDown = (view, pile, { play }, mayPickUp) => {
    const { selected, kindOf } = view;
    if (!selected || selected.pile === pile || !kindOf(pile).accepts) return false;
    const part = partFor(view, selected, pile);
    const couldMove = () => runIn(view, pile).some((card) => movesOf(view, card).length > 0);
    if (!part && mayPickUp && (!view.settled || couldMove())) return false;
    play((part && knownMove(view, part, pile)) ?? write(part ?? selected, pile));
    return true;
  };

  /** @type {(view: View, card: Card) => string[]} Those of its own run first, and gaps last. */
  const columnsFor = ({ piles, kindOf }, { face, pile }) => {
    const columns = Object.keys(piles).filter((other) => other !== pile && kindOf(other).spread);
    /** @param {Building["goesOn"]} fits */
    const taking = (fits) =>
      columns.filter((column) => {
        const base = topCard(piles, column);
        return base && fits(face, base.face);
      });
    const gaps = columns.filter((column) => sizeOf(piles[column]) === 0);
    return [...taking(movesWith), ...taking(goesOn), ...gaps];
  };

  /** @type {(view: View, parts: Card[], effects: Effects) => void} The longest part comes first. */
  const sendBest = (view, parts, { play, refuse }) => {
    const [card] = parts;
    if (namesSource) {
      // There is no short form that would leave the choice to the server.
      const [best] = parts.flatMap((part) => columnsFor(view, part).map((to) => write(part, to)));
      return best
        ? play(best)
        : refuse(write(card), t("table.nowhere", { card: cardName(card.face) }));
    }
    const moves = parts.flatMap((part) => movesOf(view, part));
    const homeward = moves.find(({ to }) => to && view.kindOf(to).home);
    // With taps still unanswered a better place may have opened, and only the server knows.
    play((homeward ?? (view.settled ? moves[0] : undefined))?.text ?? write(card));
  };

  /** @type {(view: View, held: Card) => string} */
  const inWords = (view, held) => {
    const reached = targets(view, held).map((pile) => ({
      pile,
      part: partFor(view, held, pile) ?? held,
    }));
    const own = reached.filter(({ part }) => sameCard(part, held));
    const others = reached
      .filter((each) => !own.includes(each))
      .map(({ pile, part }) =>
        t("speech.other_can_go", { card: cardName(part.face), pile: view.kindOf(pile).name(pile) }),
      );
    return sentences(
      selectionInWords(
        view,
        held,
        own.map(({ pile }) => pile),
      ),
      ...others,
    );
  };

  return {
    touch(view, { pile, card, twice, whole }, effects) {
      if (view.kindOf(pile).draws) {
        effects.play("draw");
        return effects.skipSpareTaps();
      }
      if (putDown(view, pile, effects, true)) return;
      const [run, { selected }] = [runIn(view, pile), view];
      const pointedAt = whole ? undefined : run.find((each) => sameCard(each, card));
      if (run.length > 0 && (twice || view.oneTap)) {
        // Where nothing is dimmed, a buried card may well be meant. The server says why it stays.
        const buried = card && !whole && !pointedAt && !view.kindOf(pile).dimmed;
        if (buried) effects.play(write(card));
        else sendBest(view, pointedAt ? [pointedAt] : run, effects);
        return effects.skipSpareTaps();
      }
      // Each further press of a column's key leaves one more card behind.
      const byKey = run[run.findIndex((each) => sameCard(each, selected)) + 1];
      const picked = whole ? byKey : (pointedAt ?? run[0]);
      if (picked && !sameCard(picked, selected)) {
        effects.select(picked);
        effects.say(inWords({ ...view, wholePile: Boolean(whole) }, picked));
      } else if (selected) {
        effects.select(null);
        effects.say(t("speech.selection_cleared"));
      }
    },
    touchBelow: (view, pile, effects) => putDown(view, pile, effects) || effects.select(null),
    targets,
    playBest(view, card, effects) {
      const parts = view.selected && !view.wholePile ? [card] : runIn(view, card.pile);
      const from = view.selected?.index ?? 0;
      const held = parts.filter(({ index }) => index >= from);
      if (held.length > 0) sendBest(view, held, effects);
    },
    dropping: {
      lifts,
      known: knownMove,
      attempt(view, card, pile) {
        if (!view.kindOf(pile).accepts) return undefined;
        const part = view.kindOf(pile).spread ? partFor(view, card, pile) : undefined;
        return write(part && part.index > card.index ? part : card, pile);
      },
    },
  };
}
