/** A room on a television. It has no seat and no cards, and never needs to be touched. */

import { t } from "../i18n/index.js";
import { every } from "../net/poll.js";
import { Refusal } from "../net/refusal.js";
import { countdownScreen } from "../room/countdown.js";
import { announceNews } from "../room/news.js";
import { showReactions } from "../room/reactions.js";
import { RoomMirror } from "../state/room-mirror.js";
import { h } from "../ui/dom.js";
import { messageOf } from "../ui/notices.js";
import { keepAwake } from "../ui/wake-lock.js";
import { arrivalsScene } from "./arrivals.js";
import { frame } from "./frame.js";
import { podiumScene } from "./podium.js";
import { raceScene } from "./race.js";

/** @import { App, Show } from "../shell/app.js" */

const RETRY_MS = 5000;
const AWAKE_EVERY_MS = 60_000;
const REACTIONS_AT_ONCE = 5;

/** @type {Record<string, (app: App, mirror: RoomMirror, until: AbortSignal) => HTMLElement>} */
const SCENES = {
  lobby: arrivalsScene,
  countdown: (app, mirror, until) => h("div", { class: "tv" }, countdownScreen(app, mirror, until)),
  racing: raceScene,
  results: podiumScene,
};

/**
 * @param {App} app
 * @param {string} code
 * @param {Show} show
 * @param {AbortSignal} until
 */
export function openTv(app, code, show, until) {
  every(AWAKE_EVERY_MS, keepAwake(until), until);
  let attempt = new AbortController();
  until.addEventListener("abort", () => attempt.abort());

  /**
   * @param {string} reason
   * @param {boolean} hopeful
   */
  const trouble = (reason, hopeful) => {
    attempt.abort();
    const why = h("p", { class: "tv-trouble" }, reason);
    show(t("room.trouble.tab"), () => frame("", t("tv.trouble"), null, why));
    if (hopeful) setTimeout(tuneIn, RETRY_MS);
  };
  const tuneIn = async () => {
    if (until.aborted) return;
    attempt = new AbortController();
    const { signal } = attempt;
    try {
      // A socket needs a player, though nobody is ever shown this one.
      await app.identity.signIn();
      const mirror = await RoomMirror.follow(app.connection, "watch", code, "", signal);
      mirror.lost.listen((reason) => trouble(reason, true), signal);
      followRoom(app, mirror, show, signal);
    } catch (error) {
      // A full or locked room may open, but a wrong code stays wrong.
      const unknown = error instanceof Refusal && error.code === "not_found";
      if (!until.aborted) trouble(messageOf(error), !unknown);
    }
  };
  return tuneIn();
}

/**
 * @param {App} app
 * @param {RoomMirror} mirror
 * @param {Show} show
 * @param {AbortSignal} until
 */
function followRoom(app, mirror, show, until) {
  let showing = "";
  const update = () => {
    const { phase, race, series } = mirror.room;
    // A new series leaves the warm-up behind, and is a good time to join.
    const scene = phase === "results" && series?.played === 0 ? "lobby" : phase;
    if (showing === `${scene} ${race}`) return;
    showing = `${scene} ${race}`;
    show(t("tv.tab"), (open) => SCENES[scene](app, mirror, open));
  };
  mirror.changed.listen(update, until);
  update();
  announceNews(mirror, app.sound, until);
  showReactions(mirror, until, REACTIONS_AT_ONCE);
}
