/** The host's sheets, which close by themselves once they no longer apply. */

import { closeDialogs, openDialog } from "../ui/dialog.js";

/** @import { RoomMirror } from "../state/room-mirror.js" */

/**
 * Closes a sheet if the role passes on, or if `applies` stops being true.
 * @param {RoomMirror} mirror
 * @param {AbortSignal} sheet What opening it gave.
 * @param {() => unknown} [applies] By default, until another of the host's tabs starts the race.
 */
export function whileHosting(mirror, sheet, applies = () => !mirror.running) {
  mirror.replaced.listen(() => (mirror.isHost && applies()) || closeDialogs(), sheet);
}

/**
 * A sheet in which the host prepares the next race.
 * @param {RoomMirror} mirror
 * @param {string} title
 * @param {Parameters<typeof openDialog>[1]} build
 */
export function openHostSheet(mirror, title, build) {
  whileHosting(mirror, openDialog(title, build));
}
