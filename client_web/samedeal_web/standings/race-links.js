/** Races that have ended, each with its winner, as links to their results. */

import { t } from "../i18n/index.js";
import { details } from "../i18n/words.js";
import { query } from "../net/api.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { avatar, isolated } from "../ui/person.js";
import { raceTitle } from "./stage.js";
import { figuresOf } from "./times.js";

/** @import { RaceResults } from "../net/resources.js" */

/**
 * @param {RaceResults[]} races
 * @param {string | null} room The code of the room that the reader is to stay in.
 */
export function raceLinks(races, room) {
  const rows = races.map((race) => {
    const firsts = race.standings.filter((row) => row.rank === 1);
    const winner = firsts.length > 1 ? t("results.headline.tie") : isolated(firsts[0].label);
    const about = details(winner, figuresOf(race)(firsts[0]));
    const title = raceTitle(race.game, race.number, race.round);
    const link = h(
      "a",
      { href: `/race/${race.id}${query({ room })}`, class: "about" },
      avatar(firsts[0]),
      h("span", { class: "who" }, title, " ", h("small", {}, about)),
      icon("forward"),
    );
    return h("li", {}, link);
  });
  return h("ul", { class: "people race-links" }, ...rows);
}
