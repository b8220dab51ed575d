/** The review: what hindsight says of a game, and what can be done with that. */

import { parseMove } from "../game-kit/notation.js";
import { t } from "../i18n/index.js";
import { sentences } from "../i18n/words.js";
import { newKey } from "../net/connection.js";
import { fetchReview } from "../net/http.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { messageOf } from "../ui/notices.js";

/** @import { Game } from "../game-kit/descriptor.js" */
/** @import { Film, Replay, Review } from "../net/types.js" */
/** @import { App } from "../shell/app.js" */

/**
 * What the review can ask of the replay behind it.
 * @typedef {object} Viewer
 * @property {(move: number) => void} showMove
 * @property {(line: Film) => void} showLine
 */

/**
 * @param {App} app
 * @param {Replay} replay
 * @param {Game} game
 * @param {Viewer} viewer
 */
export function openReview(app, replay, game, viewer) {
  const words = h("div", { class: "stack", role: "status" }, h("p", {}, t("review.working")));
  const choices = h("div", { class: "stack" });
  openDialog(t("review.title"), (close) => {
    fetchReview(replay.table).then(
      (review) => {
        const [verdict, detail] = inWords(replay, review, game);
        fill(words, h("h3", {}, verdict), h("p", {}, detail));
        fill(choices, ...actions(app, replay, review, viewer, close));
      },
      (error) => fill(words, h("p", {}, messageOf(error))),
    );
    return [words, choices];
  });
}

/**
 * @param {Replay} replay
 * @param {Review} review
 * @param {Game} game
 * @returns {[verdict: string, detail: string]}
 */
function inWords({ status, film }, { verdict, at, turning_move, exact, line }, game) {
  const [played, shortest] = [film.frames.length, line.frames.length];
  if (status === "won") {
    return [
      t("review.solved", { count: played }),
      shortest < played ? t("review.shorter", { count: shortest }) : t("review.no_shorter"),
    ];
  }
  if (verdict === "lost") return [t("review.never.verdict"), t("review.never.detail")];
  if (verdict !== "won") return [t("review.unknown.verdict"), t("review.unknown.detail")];
  const anyHidden = Object.values(film.piles).some(([hidden]) => hidden > 0);
  /** @param {string} detail */
  const hedged = (detail) => sentences(detail, anyHidden && t("review.hidden_cards"));
  if (!turning_move) {
    return [
      t("review.open_at_end.verdict"),
      hedged(t("review.open_at_end.detail", { count: shortest })),
    ];
  }
  if (!exact) {
    return [
      t(at ? "review.at_least.up_to" : "review.at_least.from_start", { move: at }),
      t("review.at_least.detail"),
    ];
  }
  return [
    t(at ? "review.exactly.up_to" : "review.exactly.from_start", { move: at }),
    hedged(game.speech.blame(parseMove(turning_move))),
  ];
}

/**
 * @param {App} app
 * @param {Replay} replay
 * @param {Review} review
 * @param {Viewer} viewer
 * @param {() => void} close
 */
function actions({ identity, connection, router }, replay, { verdict, at, line }, viewer, close) {
  const retry = async () => {
    await identity.signIn();
    const fields = { table: replay.table, at, key: newKey() };
    router.go(`/t/${(await connection.command("table.retry", fields)).table}`);
  };
  /** @param {() => void} action */
  const closing = (action) => () => {
    close();
    action();
  };
  if (verdict !== "won") return [];
  return [
    button(at > 0 ? t("review.retry_from_there") : t("review.retry"), retry, { kind: "primary" }),
    button(
      t("review.play_line"),
      closing(() => viewer.showLine(line)),
      { icon: "play" },
    ),
    at > 0 &&
      button(
        t("review.show_moment"),
        closing(() => viewer.showMove(at)),
        { icon: "eye" },
      ),
    h("p", { class: "caption" }, t("review.unranked")),
  ];
}
