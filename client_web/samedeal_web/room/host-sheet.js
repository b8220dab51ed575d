/** A sheet in which the host prepares the next race. */

import { openDialog } from "../ui/dialog.js";

/** @import { RoomMirror } from "../state/room-mirror.js" */

/**
 * It closes by itself if the role passes on, or another of the host's tabs starts the race.
 * @param {RoomMirror} mirror
 * @param {string} title
 * @param {Parameters<typeof openDialog>[1]} build
 */
export function openHostSheet(mirror, title, build) {
  openDialog(title, (close, until) => {
    mirror.replaced.listen(() => (mirror.isHost && !mirror.running) || close(), until);
    return build(close, until);
  });
}
