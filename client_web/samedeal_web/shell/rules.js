/** Illustrated rules and tips: a page of their own, and a sheet at the table. */

import { t } from "../i18n/index.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { gameBar, page } from "./page.js";
import { picture } from "./pictures.js";

/** @import { Game } from "../game-kit/descriptor.js" */

const RACING = ["winning", "placing", "help"];

/**
 * @param {import("./router.js").Router} router
 * @param {Game} game
 */
export function rulesScreen(router, game) {
  return page(
    "narrow",
    { title: t("rules.title") },
    gameBar(router, game.id, (id) => `/rules/${id}`),
    h("div", { class: "panel stack" }, h("h2", {}, t(`game.${game.id}.heading`)), guide(game)),
  );
}

/** @param {Game} game */
export function openRules(game) {
  const content = guide(game);
  // It scrolls, and holds nothing else that a keyboard could reach.
  content.tabIndex = 0;
  openDialog(t(`game.${game.id}.heading`), () => [content]);
}

/** @param {Game} game */
function guide(game) {
  const { rules, tips } = game.rules();
  const illustrated = rules.map(({ title, text, cards, shows }) =>
    h(
      "div",
      { class: "rule" },
      h("div", { class: "plate" }, picture(cards, shows)),
      h("div", {}, h("h3", {}, title), h("p", {}, text)),
    ),
  );
  /**
   * @param {string} title
   * @param {string[]} items
   */
  const list = (title, items) =>
    h("div", {}, h("h3", {}, title), h("ul", {}, ...items.map((item) => h("li", {}, item))));
  return h(
    "div",
    { class: "guide" },
    ...illustrated,
    list(t("rules.tips"), tips),
    list(
      t("rules.in_a_race"),
      RACING.map((line) => t(`rules.racing.${line}`)),
    ),
  );
}
