/** Pictures made of cards: for the rules, the choice of a game, and the site's name. */

import { cardFace } from "../art/faces.js";
import { h } from "../ui/dom.js";

/** @import { Placed } from "../game-kit/descriptor.js" */

/**
 * @param {Placed[]} cards
 * @param {string} [description] Without one, the picture is only decoration.
 */
export function picture(cards, description) {
  const named = description
    ? { role: "img", "aria-label": description }
    : { "aria-hidden": "true" };
  const element = h("span", { class: "picture small-cards", ...named });
  element.style.setProperty("--across", String(Math.max(...cards.map(([, x]) => x)) + 1));
  element.style.setProperty("--down", String(Math.max(...cards.map(([, , y]) => y)) + 1.4));
  for (const [card, x, y, degrees = 0] of cards) {
    const piece = h("span", { class: card ? "front" : "back" }, card && cardFace(card));
    piece.style.transform = `translate(${x * 100}%, ${(y / 1.4) * 100}%) rotate(${degrees}deg)`;
    element.append(piece);
  }
  return element;
}

/**
 * The site's name under a fan of cards.
 * @param {string} tagline
 */
export function hero(tagline) {
  const fan = picture([
    ["AS", 0, 0.24, -18],
    ["KH", 0.56, 0.06, -9],
    ["QC", 1.12, 0],
    ["JD", 1.68, 0.06, 9],
    ["", 2.24, 0.24, 18],
  ]);
  fan.classList.remove("small-cards");
  // A logo, which is the same in every language.
  const name = h("h1", { tabindex: -1, translate: "no" }, "Same", h("em", {}, "Deal"));
  return h("div", { class: "hero" }, fan, name, h("p", {}, tagline));
}

/** Stands for a deal that the player has yet to see. */
export function faceDown() {
  const backs = picture([
    ["", 0, 0.12, -10],
    ["", 0.6, 0],
    ["", 1.2, 0.12, 10],
  ]);
  return h("div", { class: "face-down" }, backs);
}
