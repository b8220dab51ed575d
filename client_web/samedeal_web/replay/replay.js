/** The replay screen: one finished game, or two side by side. */

import { Felt } from "../felt/felt.js";
import { parseMove } from "../game-kit/notation.js";
import { gameName, loadGame } from "../games/index.js";
import { t, tNodes } from "../i18n/index.js";
import { fetchReplay } from "../net/http.js";
import { Refusal } from "../net/refusal.js";
import { stayInRoom } from "../room/following.js";
import { challengeAction } from "../shell/challenge-action.js";
import { troubleScreen } from "../shell/page.js";
import { button, iconButton, relabel } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h, setText } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { say, toast } from "../ui/notices.js";
import { nameTag } from "../ui/person.js";
import { linkToShare, sharedLink } from "../ui/sharing.js";
import { replayControls } from "./controls.js";
import { Playback } from "./playback.js";
import { openReview } from "./review.js";

/** @import { Game } from "../game-kit/descriptor.js" */
/** @import { Film, Replay } from "../net/types.js" */
/** @import { App, Show } from "../shell/app.js" */

/**
 * @param {App} app
 * @param {string} names One table's id, or two joined by a plus.
 * @param {Show} show
 * @param {AbortSignal} visit
 */
export async function openReplay(app, names, show, visit) {
  stayInRoom(app, visit);
  try {
    const [table, rival] = names.split("+");
    const [first, second] = await Promise.all([fetchReplay(table), rival && unlessGone(rival)]);
    const replays = second ? [first, second] : [first];
    const games = await Promise.all(replays.map((replay) => loadGame(replay.game)));
    show(t("replay.title"), (until) => replayScreen(app, replays, games, until));
    if (second === null && !visit.aborted) toast(t("replay.rival_gone"));
  } catch (error) {
    const back = button(t("replay.trouble.back"), () => app.router.back(), { kind: "primary" });
    show(t("replay.trouble.tab"), () => troubleScreen(t("replay.trouble.title"), error, back));
  }
}

/**
 * A rival who deletes their data takes their game with them.
 * @param {string} table
 */
function unlessGone(table) {
  return fetchReplay(table).catch((error) => {
    if (error instanceof Refusal && error.code === "not_found") return null;
    throw error;
  });
}

/**
 * @param {App} app
 * @param {Replay[]} replays
 * @param {Game[]} games The game of each.
 * @param {AbortSignal} until
 */
function replayScreen(app, replays, games, until) {
  const [first] = replays;
  const playback = new Playback(
    replays.map((replay) => replay.film),
    until,
  );
  const panes = replays.map((replay, index) =>
    pane(app, replay, games[index], playback, index, until),
  );
  const title = h("h1", { tabindex: -1 }, t("replay.title"));
  let onLine = false;

  /** @param {Film | null} line Null for the game as it was played. */
  const load = (line) => {
    onLine = line !== null;
    playback.load([line ?? first.film]);
    setText(title, onLine ? t("replay.winning_line") : t("replay.title"));
    relabel(review, onLine ? t("replay.the_game") : t("review.open"));
  };
  const lookBack = () =>
    openReview(app, first, games[0], {
      showMove(move) {
        load(null);
        playback.seek(move);
      },
      showLine(line) {
        load(line);
        playback.play();
      },
    });
  const onReview = () => {
    if (replays.length > 1) app.router.go(`/replay/${first.table}${location.search}#review`);
    else if (onLine) load(null);
    else lookBack();
  };
  const review = button(t("review.open"), onReview, { kind: "primary" });
  if (location.hash === "#review") {
    playback.seek(playback.last);
    queueMicrotask(lookBack);
  } else {
    playback.play();
  }

  const head = h(
    "div",
    { class: "status-bar" },
    iconButton("back", t("nav.back"), () => app.router.back()),
    title,
    iconButton("share", t("replay.share.title"), () => openLinkAndRecord(app, first)),
  );
  const felts = h("div", { class: "panes" }, ...panes);
  return h("div", { class: "replay-screen" }, head, felts, replayControls(playback, review, until));
}

/**
 * @param {App} app
 * @param {Replay} replay
 * @param {Game} game
 * @param {Playback} playback
 * @param {number} index
 * @param {AbortSignal} until
 */
function pane({ preferences }, replay, game, playback, index, until) {
  let shown = playback.step.snapshots[index];
  let position = playback.position;
  const felt = new Felt(game, shown, { preferences, deal: false, until });
  const progress = h("span", {}, String(shown.progress));
  playback.changed.listen(() => {
    const [before, stepped] = [shown, playback.position === position + 1];
    [shown, position] = [playback.step.snapshots[index], playback.position];
    if (shown === before) return;
    const move = stepped && shown.move ? parseMove(shown.move) : null;
    const stagger = move?.command === "finish" ? "finish" : undefined;
    felt.show(shown, { stagger });
    setText(progress, String(shown.progress));
    if (move && !playback.playing) say(game.speech.narrate(move, before.piles, shown.piles));
  }, until);
  const who = nameTag(replay.mine ? t("person.you") : replay.name);
  const about = tNodes("replay.caption", { game: gameName(game.id), progress });
  const caption = h("h2", {}, who, h("small", {}, ...about));
  return h("div", { class: "pane" }, caption, h("div", { class: "felt-frame" }, felt.element));
}

/**
 * @param {App} app
 * @param {Replay} replay
 */
function openLinkAndRecord(app, { table, game, mine }) {
  const challenge = challengeAction(app, table);
  const url = sharedLink(app.address, location.pathname) ?? location.origin + location.pathname;
  const record = { href: `/api/v1/tables/${table}/record`, download: `${game}-${table}.json` };
  openDialog(t("replay.share.title"), () => [
    ...linkToShare(url, t("replay.share.label"), t("replay.share.text")),
    h("a", { ...record, class: "button plain" }, icon("download"), t("replay.share.download")),
    mine && button(challenge.label, challenge.go, { icon: challenge.icon }),
  ]);
}
