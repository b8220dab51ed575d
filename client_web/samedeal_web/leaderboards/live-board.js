/** A page of a board, with the player's own rows if they lie outside it. It refreshes itself. */

import { gameName } from "../games/index.js";
import { timeOfDay } from "../i18n/dates.js";
import { t } from "../i18n/index.js";
import { sentences } from "../i18n/words.js";
import { boardPath, fetchBoard, query } from "../net/api.js";
import { poll } from "../net/poll.js";
import { isTemporary } from "../net/refusal.js";
import { h, setText } from "../ui/dom.js";
import { exportButtons, inert } from "../ui/export.js";
import { messageOf } from "../ui/notices.js";
import { DATED, exportedRows, KINDS, periodName } from "./kinds.js";
import { ranking } from "./ranking.js";

/** @import { BoardPage } from "../net/api.js" */
/** @import { Leaderboard } from "../net/resources.js" */
/** @import { App } from "../shell/app.js" */

// The most that the server gives at once.
const LONGEST_PAGE = 500;

/**
 * @param {App} app
 * @param {() => BoardPage} wanted
 * @param {{ id: string, name: string }[]} clubs Those whose boards may be wanted.
 * @param {AbortSignal} until
 * @param {(board: Leaderboard) => void} [shown]
 */
export function liveBoard({ identity, address }, wanted, clubs, until, shown) {
  const labels = [t("board.above"), t("board.title"), t("board.below")];
  const lists = labels.map((label) => ranking(identity, label));
  const [above, main, below] = lists;
  above.element.classList.add("above");
  below.element.classList.add("below");
  const state = h("p", { class: "state-line", role: "status" }, t("board.loading"));
  const note = h("p", { class: "caption centred" });
  const elements = lists.map((list) => list.element);
  /** @type {Leaderboard} */
  let latest;
  const exported = exportButtons(address, () =>
    forExport(latest, clubs.find(({ id }) => id === latest.club)?.name),
  );
  exported.hidden = true;
  const element = h("div", { class: "live-board" }, ...elements, state, note, exported);

  /** @param {Leaderboard} board */
  const got = (board) => {
    const { entries, around, around_offset, offset, goal, total } = board;
    const kind = KINDS[board.board];
    latest = board;
    exported.hidden = entries.length === 0;
    const listed = entries.some((row) => row.player.id === identity.player?.id);
    const apart = listed ? [] : around;
    const end = offset + entries.length;
    above.update(apart.slice(0, Math.max(offset - around_offset, 0)), kind, goal);
    main.update(entries, kind, goal);
    below.update(apart.slice(Math.max(end - around_offset, 0)), kind, goal);
    above.element.classList.toggle("apart", around_offset + around.length < offset);
    below.element.classList.toggle("apart", around_offset > end);
    const nothing = total ? t("board.past_the_end") : t(`board.kinds.${board.board}.empty`);
    setText(state, entries.length ? "" : nothing);
    setText(note, entries.length ? footnote(board) : "");
    element.removeAttribute("aria-busy");
    shown?.(board);
  };
  /** @param {unknown} error */
  const failed = (error) => {
    // Rows that are merely a little old may stay. Those of another board may not.
    if (element.hasAttribute("aria-busy") || !isTemporary(error)) {
      for (const list of lists) list.update([], KINDS.daily, 0);
      setText(note, "");
      exported.hidden = true;
    }
    setText(state, sentences(messageOf(error), isTemporary(error) && t("board.trying_again")));
    element.removeAttribute("aria-busy");
  };
  const refresh = poll({ load: () => fetchBoard(wanted()), got, failed }, until);
  identity.renamed.listen(refresh, until);
  /** To be called when `wanted` has changed. */
  const reload = () => {
    element.setAttribute("aria-busy", "true");
    return refresh();
  };
  reload();
  return { element, reload };
}

/** @param {Leaderboard} board */
function footnote({ board, club, entries }) {
  const ranks = club ? t("board.ranks_in_club") : t("board.ranks_on_site");
  const scope = sentences(ranks, board === "fastest" && t("challenge.whole_time"));
  const secretUntilMs = Math.max(...entries.map((row) => row.secret_until_ms ?? 0));
  if (!secretUntilMs) return scope;
  return sentences(scope, t("board.secret_replays", { time: timeOfDay(secretUntilMs) }));
}

/**
 * A chat gets the page that is on show, and a spreadsheet the whole board.
 * @param {Leaderboard} shown
 * @param {string} [clubName]
 * @returns {import("../ui/export.js").Exported}
 */
function forExport(shown, clubName) {
  const { board, game, club, entries, goal, total } = shown;
  const day = shown.first_day && shown.day;
  const period = DATED.includes(board) ? periodName(shown) : t(`board.kinds.${board}.label`);
  const pages = Array.from({ length: Math.ceil(total / LONGEST_PAGE) }, (_, page) =>
    boardPath({
      board,
      game,
      day,
      club,
      limit: LONGEST_PAGE,
      offset: page * LONGEST_PAGE,
      format: "csv",
    }),
  );
  return {
    heading: [clubName && inert(clubName), gameName(game), period],
    rows: exportedRows(entries, KINDS[board], goal),
    path: `/boards/${game}${query({ board, day, club: club ?? "all" })}`,
    csv: pages,
  };
}
