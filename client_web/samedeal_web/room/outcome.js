/** The head of a room's results: the race while it is on, then its winner or the champion. */

import { t } from "../i18n/index.js";
import { sentences } from "../i18n/words.js";
import { every } from "../net/poll.js";
import {
  cheer,
  racePodium,
  raceVerdict,
  seriesPodium,
  seriesVerdict,
  stage,
} from "../standings/stage.js";
import { timeLeft } from "../standings/times.js";
import { h, redrawn, setText } from "../ui/dom.js";
import { say } from "../ui/notices.js";
import { whyCutShort } from "./news.js";

/** @import { Clock } from "../net/clock.js" */
/** @import { SeriesResults } from "../net/resources.js" */
/** @import { RoomMirror } from "../state/room-mirror.js" */

const TICK_MS = 250;

/**
 * @param {RoomMirror} mirror
 * @param {Clock} clock
 * @param {AbortSignal} until
 */
export function outcomeStage(mirror, clock, until) {
  const [verdict, caption, steps] = [h("span"), h("span"), h("div")];
  const element = stage(verdict, caption, steps);
  const showSteps = redrawn(steps);
  /** @type {SeriesResults | null} A series that has its champions. */
  let decided = null;
  let announced = "";

  const tick = () => {
    const left = timeLeft((mirror.room.ends_ms ?? 0) - clock.now());
    if (mirror.running) setText(caption, t("results.time_left", { time: left }));
  };
  const update = () => {
    const { room, me } = mirror;
    if (mirror.running) return setText(verdict, whileRunning(mirror));
    const [why, ofRace] = [whyCutShort(room, "sentence"), raceVerdict(room, me)];
    const champion = decided && seriesVerdict(decided, me);
    setText(verdict, champion ?? ofRace);
    setText(caption, champion ? t("series.last_race", { verdict: ofRace }) : (why ?? ""));
    showSteps(decided?.totals ?? room.standings, () => [
      decided ? seriesPodium(decided) : racePodium(room),
    ]);
    const occasion = decided?.id ?? "race";
    if (announced === occasion) return;
    if (champion) cheer(element);
    if (champion || !announced) say(champion ?? sentences(why, ofRace));
    announced = occasion;
  };
  mirror.replaced.listen(update, until);
  every(TICK_MS, tick, until);
  update();

  /** @param {SeriesResults | null} series */
  const showSeries = (series) => {
    decided = series?.champions.length ? series : null;
    update();
  };
  return { element, showSeries };
}

/** @param {RoomMirror} mirror */
function whileRunning(mirror) {
  const { room, seat } = mirror;
  if (seat?.status === "won") return t("results.headline.solved_early");
  if (seat) return t("results.headline.waiting");
  if (room.quick_ms) return t("quick.missed");
  const out = mirror.member(mirror.me)?.sitting_out;
  return out ? t("room.sit_out.watching") : t("results.headline.latecomer");
}
