/** The host's sheet for beginning a series, or ending one early. */

import { gameName, offeredGames } from "../games/index.js";
import { t } from "../i18n/index.js";
import { newKey } from "../net/connection.js";
import { button, dropDown, form } from "../ui/controls.js";
import { confirmFirst } from "../ui/dialog.js";
import { h, setText } from "../ui/dom.js";
import { openHostSheet, whileHosting } from "./host-sheet.js";

/** @import { Series } from "../net/types.js" */
/** @import { RoomMirror } from "../state/room-mirror.js" */

const RACES = { fewest: 2, usual: 3, most: 20 };

/** @param {RoomMirror} mirror */
export function openNewSeries(mirror) {
  const { series, members } = mirror.room;
  const unfinished = mirror.unfinishedSeries;
  let races = Math.max(series?.races ?? RACES.usual, RACES.fewest);
  const counts = Array.from({ length: RACES.most - RACES.fewest + 1 }, (_, index) => {
    const count = RACES.fewest + index;
    return { value: String(count), label: t("count.races", { count }) };
  });
  const length = dropDown(t("series.new.length"), counts, String(races), (value) => {
    races = Number(value);
  });
  const games = new Set(series?.games);
  const clears = unfinished?.played
    ? t("series.new.replaces", { played: unfinished.played, count: unfinished.races })
    : !series && members.some(({ points }) => points > 0) && t("series.new.clears");
  const key = newKey();

  openHostSheet(mirror, t("series.new.title"), (close) => {
    const begin = async () => {
      await mirror.ask("series", { races, games: games.size ? [...games] : null, key });
      close();
    };
    const fields = [
      h("p", { class: "caption" }, t("series.new.about")),
      h("label", { class: "field" }, h("span", {}, t("series.new.length")), length),
      gamesInTurn(games),
      clears && h("p", { class: "note" }, clears),
    ];
    return [
      form(fields, t("series.new.begin"), begin),
      unfinished && endButton(mirror, unfinished),
    ];
  });
}

/** @param {Set<string>} games Kept in the order in which they are chosen. */
function gamesInTurn(games) {
  const order = h("p", { class: "caption", role: "status" });
  const describe = () => {
    const names = [...games].map((id) => gameName(id));
    setText(order, games.size ? t("series.new.in_turn", { names }) : t("series.new.host_chooses"));
  };
  const chips = [...new Set([...offeredGames(), ...games])].map((id) => {
    const onchange = () => {
      if (!games.delete(id)) games.add(id);
      describe();
    };
    const input = h("input", { type: "checkbox", checked: games.has(id), onchange });
    return h("label", {}, input, h("span", { class: "option" }, gameName(id)));
  });
  describe();
  return h(
    "fieldset",
    { class: "choice chips explained" },
    h("legend", {}, t("series.new.games")),
    h("div", { class: "options" }, ...chips),
    order,
  );
}

/**
 * @param {RoomMirror} mirror
 * @param {Series} series
 */
function endButton(mirror, { id, played }) {
  const end = () => {
    // The champion will be crowned at the top of the page.
    document.querySelector(".page")?.scrollTo(0, 0);
    return mirror.ask("end_series", { series: id });
  };
  const [question, goAhead] = [t("series.end.question"), t("room.end.confirm")];
  const consequence = played ? t("series.end.crowns") : t("series.end.unplayed");
  const ask = () => whileHosting(mirror, confirmFirst(question, consequence, goAhead, end));
  return button(t("series.end.ask"), ask, { icon: "stop" });
}
