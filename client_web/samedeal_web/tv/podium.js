/** After a race: the podium, beside the series' table or else the race's standings. */

import { gameName } from "../games/index.js";
import { t } from "../i18n/index.js";
import { details } from "../i18n/words.js";
import { every } from "../net/poll.js";
import { titleOf } from "../room/countdown.js";
import { awaited } from "../room/next-race.js";
import { outcomeStage } from "../room/outcome.js";
import { seriesHeading, seriesTable } from "../standings/series-table.js";
import { followSeries } from "../state/series-mirror.js";
import { fill, h, setText } from "../ui/dom.js";
import { frame, wayIn } from "./frame.js";
import { inColumns } from "./race.js";

/** @import { SeriesResults } from "../net/resources.js" */
/** @import { App } from "../shell/app.js" */
/** @import { RoomMirror } from "../state/room-mirror.js" */

const MOST = { rows: 13, races: 5 };
const PAGE_MS = 7000;

/**
 * @param {App} app
 * @param {RoomMirror} mirror
 * @param {AbortSignal} until
 */
export function podiumScene(app, mirror, until) {
  const [title, next, board] = [h("span"), h("p"), h("section", { class: "tv-board" })];
  const stage = outcomeStage(mirror, app.connection.clock, until);
  const lanes = inColumns(app, mirror, until);
  let turnPage = () => {};
  every(PAGE_MS, () => turnPage(), until);

  /** @param {SeriesResults | null} series */
  const showSeries = (series) => {
    stage.showSeries(series);
    if (!series) return fill(board, lanes);
    const table = seriesTable(series, "", MOST.races);
    table.style.setProperty("--races", String(Math.min(series.planned, MOST.races)));
    turnPage = paged(table);
    return fill(board, h("h2", {}, seriesHeading(series)), table);
  };
  followSeries(mirror, showSeries, until);

  const update = () => {
    const guests = awaited(mirror.room);
    const [count, total] = [guests.filter(({ ready }) => ready).length, guests.length];
    const coming =
      mirror.unfinishedSeries && t("tv.next", { game: gameName(mirror.room.next.game) });
    setText(title, titleOf(mirror.room));
    setText(next, details(coming, count > 0 && t("room.next.ready_count", { count, total })));
  };
  mirror.replaced.listen(update, until);
  update();
  const corners = { head: next, foot: wayIn(app, mirror, until) };
  return frame("outcome", title, corners, stage.element, board);
}

/**
 * Shows the first page of a table's rows.
 * @param {HTMLTableElement} table
 * @returns {() => void} Shows the next, and after the last the first again.
 */
function paged(table) {
  const rows = [...table.tBodies[0].rows];
  const pages = Math.ceil(rows.length / MOST.rows);
  const size = Math.ceil(rows.length / pages);
  let page = -1;
  const turn = () => {
    page = (page + 1) % pages;
    rows.forEach((row, index) => {
      row.hidden = Math.floor(index / size) !== page;
    });
  };
  table.style.setProperty("--rows", String(size));
  turn();
  return turn;
}
