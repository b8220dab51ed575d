/** Staying in a room while looking at a replay or at earlier results. */

import { RoomMirror } from "../state/room-mirror.js";
import { announceNews } from "./news.js";

/** @import { App } from "../shell/app.js" */

/**
 * A member who came from a room still counts as there, and is called to the next race. The page
 * works even if the room cannot be followed.
 * @param {App} app
 * @param {AbortSignal} until
 */
export function stayInRoom({ connection, identity, router, sound }, until) {
  const code = roomCameFrom();
  if (!code || !identity.player) return;
  RoomMirror.follow(connection, "resume", code, identity.player.id, until).then(
    (mirror) => {
      announceNews(mirror, sound, until);
      mirror.changed.listen(() => mirror.racing && router.go(`/r/${mirror.room.room}`), until);
    },
    () => {},
  );
}

export function roomCameFrom() {
  return new URLSearchParams(location.search).get("room");
}
