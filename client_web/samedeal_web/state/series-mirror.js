/** The table of a room's series, fetched afresh whenever the room says that it has changed. */

import { fetchSeries } from "../net/api.js";
import { isTemporary } from "../net/refusal.js";

/** @import { SeriesResults } from "../net/resources.js" */
/** @import { RoomMirror } from "./room-mirror.js" */

const RETRY_MS = 2000;

/**
 * @param {RoomMirror} mirror
 * @param {(series: SeriesResults | null) => void} got Null while there is no table to show.
 * @param {AbortSignal} until
 */
export function followSeries(mirror, got, until) {
  let wanted = "";
  /**
   * @param {string} id
   * @param {string} facts
   */
  const load = async (id, facts) => {
    const current = () => facts === wanted && !until.aborted;
    await fetchSeries(id).then(
      (series) => current() && got(series),
      (error) => isTemporary(error) && setTimeout(() => current() && load(id, facts), RETRY_MS),
    );
  };
  const update = () => {
    const { series, standings } = mirror.room;
    const looks = standings.map(({ label, colour, emblem }) => [label, colour, emblem]);
    const facts = JSON.stringify([series, mirror.running || looks]);
    if (facts === wanted) return;
    wanted = facts;
    if (series?.played && !mirror.running) load(series.id, facts);
    else got(null);
  };
  mirror.replaced.listen(update, until);
  update();
}
