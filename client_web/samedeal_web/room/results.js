/** The standings: live for whoever is done or came late, then final with a podium and a chart. */

import { gameName } from "../games/index.js";
import { t } from "../i18n/index.js";
import { challengeAction } from "../shell/challenge-action.js";
import { nameRequest } from "../shell/name.js";
import { page } from "../shell/page.js";
import { chart } from "../standings/chart.js";
import { seriesExport } from "../standings/series-export.js";
import { scrollingSeriesTable, seriesHeading } from "../standings/series-table.js";
import { shareResults } from "../standings/share.js";
import { followSeries } from "../state/series-mirror.js";
import { button, linkButton } from "../ui/controls.js";
import { fill, h, redrawn, setText } from "../ui/dom.js";
import { isolated } from "../ui/person.js";
import { guardTaps } from "../ui/tap-guard.js";
import { titleOf } from "./countdown.js";
import { gameNightPanel } from "./game-night.js";
import { membersPanel } from "./members.js";
import { nextRaceBar } from "./next-race.js";
import { outcomeStage } from "./outcome.js";
import { raceAgainBar } from "./quick.js";
import { liveLanes, liveStandings } from "./racers.js";
import { roomButtons } from "./room-menu.js";
import { endAction } from "./table-mode.js";
import { watch } from "./watch.js";

/** @import { SeriesResults } from "../net/resources.js" */
/** @import { Standing } from "../net/types.js" */
/** @import { App } from "../shell/app.js" */
/** @import { RoomMirror } from "../state/room-mirror.js" */

/**
 * @param {App} app
 * @param {RoomMirror} mirror
 * @param {() => unknown} keepPlaying
 * @param {AbortSignal} until
 */
export function resultsScreen(app, mirror, keepPlaying, until) {
  const { clock } = app.connection;
  const title = h("span");
  const stage = outcomeStage(mirror, clock, until);
  const series = seriesPanel(app, mirror);
  const showSeries = (/** @type {SeriesResults | null} */ results) => {
    stage.showSeries(results);
    series.show(results);
  };
  followSeries(mirror, showSeries, until);
  // Someone with no game of their own has only the race to look at.
  const lanes = !mirror.seat && mirror.running && liveLanes(mirror, clock, until);
  if (lanes) stage.element.append(lanes);
  const update = () => {
    setText(title, pageTitle(mirror));
    if (lanes) lanes.hidden = !mirror.running;
  };
  mirror.replaced.listen(update, until);
  update();

  const graph = chartPanel(mirror, until);
  const onward = mirror.room.quick_ms
    ? [raceAgainBar(app, mirror), graph]
    : [
        nextRaceBar(mirror, until),
        gameNightPanel(app, mirror, until),
        graph,
        membersPanel(app, mirror, until),
      ];
  return page(
    "room results",
    { title, aside: roomButtons(app, mirror) },
    stage.element,
    h("div", { class: "column" }, series.element, racePanel(app, mirror, keepPlaying, until)),
    h("div", { class: "column" }, ...onward),
  );
}

/** @param {RoomMirror} mirror */
function pageTitle({ room: { race, round, series, quick_ms }, running }) {
  if (quick_ms) return t("quick.title");
  if (round && series) return t("series.round", { round, rounds: series.races });
  return running ? t("results.title_on", { race }) : t("results.title_over", { race });
}

/**
 * @param {App} app
 * @param {RoomMirror} mirror
 */
function seriesPanel({ address }, { me }) {
  const element = h("section", { class: "panel stack", hidden: true });
  const draw = redrawn(element);
  /** @param {SeriesResults | null} series */
  const show = (series) => {
    if (element.isConnected && element.hidden === Boolean(series)) guardTaps();
    element.hidden = !series;
    if (!series) return;
    const share = () => shareResults(address, "series", series.id);
    draw([series.planned, series.totals], () => [
      h("h2", {}, seriesHeading(series)),
      scrollingSeriesTable(series, me),
      button(t("results.share.series"), share, { icon: "share" }),
      seriesExport(address, series),
    ]);
  };
  return { element, show };
}

/**
 * @param {App} app
 * @param {RoomMirror} mirror
 * @param {() => unknown} keepPlaying
 * @param {AbortSignal} until
 */
function racePanel(app, mirror, keepPlaying, until) {
  const { seat, room } = mirror;
  /** @param {Standing} row */
  const open = (row) =>
    row.status === "playing"
      ? watch(app, mirror, row)
      : app.router.go(`/replay/${row.table}?room=${room.room}`);
  const heading = h("h2");
  const list = liveStandings(mirror, app.connection.clock, until, seat && open);
  const end = endAction(mirror);
  const endButton = button(end.label, end.go, { icon: end.icon });
  const cutOff = seat && seat.status !== "won";
  const playOn = cutOff && button(t("results.keep_playing"), keepPlaying, { icon: "play" });
  const buttons = h("div", { class: "buttons" }, playOn, endButton);
  const afterwards = h("div", { class: "stack" });
  const showAfterwards = redrawn(afterwards);
  const share = () => shareResults(app.address, "race", room.race_id ?? "");
  const challenge = seat?.table ? challengeAction(app, seat.table) : null;
  const element = h(
    "section",
    { class: "panel stack" },
    heading,
    seat && nameRequest(app.identity),
    list,
    buttons,
    afterwards,
    challenge && button(challenge.label, challenge.go, { icon: challenge.icon }),
  );

  const update = () => {
    const { running } = mirror;
    setText(heading, mirror.room.round ? titleOf(mirror.room) : gameName(room.game));
    list.hidden = running && !seat;
    endButton.hidden = !running || !mirror.isHost;
    buttons.hidden = endButton.hidden && !cutOff;
    element.hidden = list.hidden && buttons.hidden;
    if (running) return;
    const beside = besideLink(mirror);
    showAfterwards(beside, () => [
      beside && linkButton(beside.label, beside.href, { icon: "replay" }),
      button(t("results.share.race"), share, { icon: "share" }),
    ]);
  };
  mirror.replaced.listen(update, until);
  update();
  return element;
}

/**
 * @param {RoomMirror} mirror
 * @param {AbortSignal} until
 */
function chartPanel(mirror, until) {
  const element = h("section", { class: "panel", hidden: true });
  let drawn = "";
  const draw = async () => {
    const trails = await mirror.trails();
    fill(element, h("h2", {}, t("results.chart.title")), chart(mirror.room, trails, mirror.me));
    element.hidden = mirror.room.standings.every((row) => row.progress === 0);
  };
  const update = () => {
    // A racer may yet be renamed or deleted.
    const racers = JSON.stringify(mirror.room.standings);
    if (mirror.running || drawn === racers) return;
    drawn = racers;
    // The page is still of use if the chart cannot be fetched.
    draw().catch(() => {});
  };
  mirror.replaced.listen(update, until);
  update();
  return element;
}

/**
 * The player's game beside the winner's, or the winner's beside the runner-up's.
 * @param {RoomMirror} mirror
 */
function besideLink({ room, seat }) {
  const rival = room.standings.find((row) => row !== seat && !row.removed);
  if (!seat || !rival?.table) return null;
  const whom = rival.rank === seat.rank ? "equal" : rival.rank === 1 ? "winner" : "runner_up";
  return {
    label: t(`results.replay_beside.${whom}`, { name: isolated(rival.label) }),
    href: `/replay/${seat.table}+${rival.table}?room=${room.room}`,
  };
}
