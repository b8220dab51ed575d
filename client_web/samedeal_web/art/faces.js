/**
 * Card faces. Each holds a full and a compact drawing, and `deck.css` shows one of them.
 * Both keep rank and suit within the top 32 units and within the left 44, which is all that
 * a fanned card shows. In large print, the compact one has its rank again in place of its picture.
 */

import { bust, court } from "./courts.js";
import { FIGURES } from "./figures.js";
import { paint, shape } from "./pen.js";
import { ace, pips } from "./pips.js";
import { RANKS } from "./ranks.js";
import { SUITS } from "./suits.js";

/**
 * Draws a card. Its paper is part of the drawing, which a forced dark mode leaves alone.
 * @param {string} card Rank then suit, as in "7H" or "TD".
 * @returns {SVGSVGElement}
 */
export function cardFace(card) {
  const [rank, suit] = card;
  const figure = rank in FIGURES ? ` face-${FIGURES[rank].name}` : "";
  return shape(
    "svg",
    {
      class: `face face-${SUITS[suit].name}${figure}`,
      viewBox: "0 0 100 140",
      "aria-hidden": "true",
    },
    [
      shape("rect", { class: "paper", width: "100", height: "140", rx: "8.5" }),
      shape("g", { class: "face-full" }, fullFace(card)),
      shape("g", { class: "face-compact" }, compactFace(card)),
    ],
  );
}

/** @param {string} card */
function fullFace(card) {
  const [rank, suit] = card;
  const { width, strokes } = RANKS[rank];
  const left = rank === "T" ? 7.2 : 15 - width / 2;
  /** @param {number} angle */
  const index = (angle) =>
    shape("g", { transform: `rotate(${angle} 50 70)` }, [
      ...paint([["rank-line", strokes]], `translate(${left} 8) scale(.95)`),
      ...paint(SUITS[suit].pip, `translate(${rank === "T" ? 36.2 : 34} 17.5) scale(.78)`),
    ]);
  return [...middle(card), index(0), index(180)];
}

/** @param {string} card */
function middle(card) {
  const [rank, suit] = card;
  if (rank in FIGURES) return court(card);
  return rank === "A" ? ace(SUITS[suit].pip) : pips(rank, SUITS[suit].pip);
}

/** @param {string} card */
function compactFace(card) {
  const [rank, suit] = card;
  const [{ pip }, { width, strokes }] = [SUITS[suit], RANKS[rank]];
  /** @type {Parameters<typeof paint>[0]} */
  const rankLine = [["rank-line", strokes]];
  return [
    ...paint(rankLine, "translate(9.5 6.5) scale(1.55 1.12)"),
    ...paint(pip, "translate(79 17.5) scale(1.32)"),
    shape(
      "g",
      { class: "face-picture" },
      rank in FIGURES ? bust(card) : paint(pip, "translate(58 102) scale(3)"),
    ),
    shape(
      "g",
      { class: "face-large" },
      paint(rankLine, `translate(${62 - width * 1.35} 72) scale(2.7)`),
    ),
    // The only suit that a card shows when another covers it from the right, as on the waste.
    ...paint(pip, "translate(21 53) scale(1.6)"),
  ];
}
