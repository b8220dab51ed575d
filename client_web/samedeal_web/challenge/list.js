/** The challenges that a player has set or taken. */

import { gameName } from "../games/index.js";
import { dateOf } from "../i18n/dates.js";
import { t } from "../i18n/index.js";
import { details } from "../i18n/words.js";
import { fetchChallenges } from "../net/api.js";
import { page, troubleScreen } from "../shell/page.js";
import { h } from "../ui/dom.js";
import { outcomeFigure } from "../ui/figures.js";
import { pagedList } from "../ui/pages.js";
import { isolated } from "../ui/person.js";

/** @import { ListedChallenge } from "../net/resources.js" */
/** @import { App, Show } from "../shell/app.js" */

/**
 * @param {App} app
 * @param {string} _
 * @param {Show} show
 */
export async function openChallenges({ identity }, _, show) {
  const title = t("challenge.list.title");
  /** @param {number} offset */
  const load = async (offset) => {
    if (!identity.player) return { total: 0, rows: [] };
    const { total, challenges } = await fetchChallenges(offset);
    return { total, rows: challenges.map(row) };
  };
  try {
    const list = pagedList(await load(0), load, t("challenge.list.none"));
    const up = { label: t("profile.title"), href: "/me" };
    show(title, () => page("narrow", { title, up }, h("div", { class: "panel stack" }, list)));
  } catch (error) {
    show(title, () => troubleScreen(t("challenge.list.trouble"), error));
  }
}

/** @param {ListedChallenge} challenge */
function row(challenge) {
  const { id, game, by, players, at_ms, status } = challenge;
  const from = by ? t("challenge.list.from", { name: isolated(by) }) : t("challenge.list.own");
  const about = details(from, t("challenge.list.players", { count: players }), dateOf(at_ms));
  const figure = h("b", { class: "points" });
  const link = h(
    "a",
    { href: `/c/${id}`, class: "about" },
    h("span", { class: "who" }, gameName(game), " ", h("small", {}, about)),
    ...(status === "playing"
      ? [h("small", {}, t("under_way.title"))]
      : outcomeFigure(figure, challenge)),
  );
  return h("li", {}, link);
}
