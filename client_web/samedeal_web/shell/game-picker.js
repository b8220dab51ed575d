/** Choosing a game, and then its variant. */

import {
  emblemOf,
  familyOf,
  GAME_IDS,
  gameName,
  offeredGames,
  variantName,
} from "../games/index.js";
import { t, tNodes } from "../i18n/index.js";
import { choice } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h, withSpokenWords } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { picture } from "./pictures.js";

/** @typedef {(game: string) => unknown} Choose */

/**
 * For a screen: one row, with a button that opens a sheet of the games, and the variants beside it.
 * @param {string} chosen
 * @param {Choose} choose
 * @param {string[]} [ids]
 */
export function gamePicker(chosen, choose, ids = offeredGames()) {
  const all = including(ids, chosen);
  const several = oneOfEach(all, chosen).length > 1;
  const game = several
    ? h("button", { type: "button", class: "option game", "aria-haspopup": "dialog" })
    : h("div", { class: "option game" });
  const row = h("div", { class: "variants" });
  const element = h(
    "div",
    { class: "game-picker", role: "group", "aria-label": t("choose.game") },
    game,
    row,
  );

  /** @param {string} id */
  const pick = (id) => {
    if (id === chosen) return;
    const sameFamily = familyOf(id) === familyOf(chosen);
    chosen = id;
    draw(sameFamily);
    choose(id);
  };
  /** @param {boolean} sameFamily Its variants' buttons then stay, as one of them has the focus. */
  const draw = (sameFamily) => {
    const [variants, name] = [variantsOf(all, chosen), h("b", {}, gameName(chosen, "name"))];
    const words = several ? withSpokenWords(tNodes("choose.change_game", { game: name })) : [name];
    const about = variants.length === 1 && h("small", {}, variantName(chosen) || aboutGame(chosen));
    fill(
      game,
      picture(emblemOf(chosen)),
      h("span", {}, ...words, " ", about),
      several && icon("down"),
    );
    const buttons = () => variants.map((id) => variantButton(id, pick));
    if (!sameFamily) fill(row, ...(variants.length > 1 ? buttons() : []));
    for (const button of row.children) {
      button.setAttribute("aria-pressed", String(button.getAttribute("value") === chosen));
    }
  };
  if (several)
    game.addEventListener("click", () => openGames(oneOfEach(all, chosen), chosen, pick));
  draw(false);
  return element;
}

/**
 * For a sheet, which cannot open another: every game as a tile, above a row for its variants.
 * @param {string} chosen
 * @param {Choose} choose
 */
export function gameChoice(chosen, choose) {
  const all = including(offeredGames(), chosen);
  const below = h("div", { class: "variants" });
  /** @param {string} id */
  const showVariants = (id) => {
    const options = variantsOf(all, id).map((value) => ({ value, label: variantName(value) }));
    const about = h("p", { class: "caption" }, variantName(id) || aboutGame(id));
    fill(below, options.length > 1 ? choice(t("choose.variant"), options, id, choose) : about);
  };
  const tiles = oneOfEach(all, chosen).map((id) => ({
    value: id,
    label: h("span", {}, picture(emblemOf(id)), h("b", {}, gameName(id, "name"))),
  }));
  /** @param {string} id */
  const pick = (id) => {
    showVariants(id);
    choose(id);
  };
  showVariants(chosen);
  return h(
    "div",
    { class: "game-choice" },
    choice(t("choose.game"), tiles, chosen, pick, "tiles"),
    below,
  );
}

/**
 * The first variant of each game, or for the game of `chosen` that one.
 * @param {string[]} ids
 * @param {string} chosen
 */
export function oneOfEach(ids, chosen) {
  return ids.filter((id) =>
    familyOf(id) === familyOf(chosen) ? id === chosen : variantsOf(ids, id)[0] === id,
  );
}

/**
 * @param {string[]} ids
 * @param {string} chosen
 * @param {Choose} choose
 */
function openGames(ids, chosen, choose) {
  openDialog(t("choose.game_title"), (close) => {
    const tiles = ids.map((id) => {
      const onclick = () => {
        close();
        choose(id);
      };
      const props = {
        type: "button",
        class: "option",
        "aria-pressed": String(id === chosen),
        onclick,
      };
      const name = h("b", {}, gameName(id, "name"));
      return h("button", props, picture(emblemOf(id)), name, " ", h("small", {}, aboutGame(id)));
    });
    return [h("div", { class: "game-sheet" }, ...tiles)];
  });
}

/** @type {(id: string, choose: Choose) => HTMLElement} */
const variantButton = (id, choose) =>
  h(
    "button",
    { type: "button", class: "option variant", value: id, onclick: () => choose(id) },
    variantName(id),
  );

/** @type {(ids: string[], id: string) => string[]} */
const variantsOf = (ids, id) => ids.filter((other) => familyOf(other) === familyOf(id));

/** @type {(ids: string[], chosen: string) => string[]} An old link may lead to a game not on offer. */
const including = (ids, chosen) => GAME_IDS.filter((id) => id === chosen || ids.includes(id));

/** @param {string} id */
const aboutGame = (id) => t(`family.${familyOf(id)}.about`);
