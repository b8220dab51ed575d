/** What a quick race has in place of a lobby, and in place of a rematch. */

import { t } from "../i18n/index.js";
import { every } from "../net/poll.js";
import { seatInQuickRace } from "../shell/quick.js";
import { button } from "../ui/controls.js";
import { fill, h, setText } from "../ui/dom.js";
import { avatar, nameTag } from "../ui/person.js";
import { titleOf } from "./countdown.js";

/** @import { App } from "../shell/app.js" */
/** @import { RoomMirror } from "../state/room-mirror.js" */

const TICK_MS = 200;

/**
 * @param {App} app
 * @param {RoomMirror} mirror
 * @param {AbortSignal} until
 */
export function gatheringScreen({ connection, router }, mirror, until) {
  const [people, state, wait] = [h("ul"), h("p", { role: "status" }), h("p", { class: "caption" })];
  const update = () => {
    // Whoever is away at the start is dealt no cards.
    const members = mirror.room.members.filter(({ online, bot }) => online || bot);
    fill(people, ...members.map((member) => h("li", {}, avatar(member), nameTag(member.label))));
    const count = members.filter(({ bot }) => !bot).length;
    setText(state, count > 1 ? t("room.countdown.players", { count }) : t("quick.alone"));
  };
  const tick = () => {
    const seconds = Math.ceil(((mirror.room.quick_ms ?? 0) - connection.clock.now()) / 1000);
    setText(wait, seconds > 0 ? t("quick.starts_in", { seconds }) : t("quick.starting"));
  };
  mirror.replaced.listen(update, until);
  update();
  every(TICK_MS, tick, until);

  // Going back is as good as Cancel.
  const address = location.pathname;
  until.addEventListener("abort", () => {
    if (location.pathname === address) return;
    connection.request("room.leave", { room: mirror.room.room }).catch(() => {});
  });
  const cancel = async () => {
    await mirror.leave();
    await router.replace("/");
  };
  return h(
    "div",
    { class: "countdown gathering" },
    h("h1", { tabindex: -1 }, titleOf(mirror.room)),
    h("div", { class: "given" }, people),
    state,
    wait,
    button(t("action.cancel"), cancel),
  );
}

/**
 * @param {App} app
 * @param {RoomMirror} mirror
 */
export function raceAgainBar(app, { room }) {
  const again = async () => app.router.replace(await seatInQuickRace(app, room.game));
  return h(
    "div",
    { class: "panel next-race" },
    button(t("quick.again"), again, { kind: "primary" }),
  );
}
