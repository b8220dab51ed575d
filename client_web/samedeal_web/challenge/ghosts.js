/** Earlier players on the track, each where they were at this moment of their own game. */

import { Topic } from "../lib/topic.js";
import { fetchChallenge } from "../net/api.js";
import { every, poll } from "../net/poll.js";
import { personOf } from "../ui/person.js";
import { placed } from "./placing.js";

/** @import { Clock } from "../net/clock.js" */
/** @import { Challenge, Ghost } from "../net/resources.js" */
/** @import { Identity } from "../state/identity.js" */
/** @import { TableMirror } from "../state/table-mirror.js" */
/** @import { Lineup } from "../table/track.js" */

const TICK_MS = 500;

/**
 * @param {Challenge} challenge
 * @param {Identity} identity
 * @param {TableMirror} mirror
 * @param {Clock} clock
 * @param {AbortSignal} until
 * @returns {Lineup | null} Null if nobody has played before.
 */
export function ghostLineup(challenge, identity, mirror, clock, until) {
  const { id, ghosts } = challenge;
  let standings = ranked(challenge);
  const me = identity.player?.id ?? "";
  const rivals = ghosts.filter(({ player }) => player.id !== me);
  if (rivals.length === 0) return null;

  const runnersNow = () => {
    const { counts_from_ms, progress, status } = mirror.table;
    // Once the player has stopped, the ghosts show how they ended.
    const ms = mirror.playing ? clock.now() - counts_from_ms : Number.POSITIVE_INFINITY;
    const others = rivals.map((ghost) => ghostAt(ghost, ms));
    const mine = { ...personOf(me, identity.name, identity.look), id: me, progress, status };
    return placed([mine, ...others], standings);
  };
  let runners = runnersNow();
  /** @type {Topic<void>} */
  const changed = new Topic();
  const show = () => {
    const [before, now] = [runners, runnersNow()];
    runners = now;
    if (JSON.stringify(now) !== JSON.stringify(before)) changed.emit();
  };

  /** @param {Challenge} fresh */
  const got = (fresh) => {
    standings = ranked(fresh);
    show();
  };
  let ended = false;
  const tick = () => {
    if (mirror.playing) return show();
    // The track now waits for standings that include the player's own result.
    if (!ended) poll({ load: () => fetchChallenge(id), got, failed: show }, until)();
    ended = true;
  };
  mirror.changed.listen(tick, until);
  every(TICK_MS, tick, until);
  return { me, goal: mirror.table.goal, runners: () => runners, changed };
}

/** @type {(challenge: Challenge) => { player: { id: string }, rank: number }[]} */
const ranked = ({ standings, ghosts, own }) => [...standings, ...ghosts, ...(own ? [own] : [])];

/**
 * @param {Ghost} ghost
 * @param {number} ms
 */
function ghostAt({ player: { id }, label, look, status, trail }, ms) {
  const progress = trail.findLast(([atMs]) => atMs <= ms)?.[1] ?? 0;
  const ended = ms >= (trail.at(-1)?.[0] ?? 0);
  return { ...personOf(id, label, look), id, progress, status: ended ? status : "playing" };
}
