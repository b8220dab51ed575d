/** Before the first race: how to join, and who has. */

import { gameName } from "../games/index.js";
import { t } from "../i18n/index.js";
import { rolesOf } from "../room/members.js";
import { termsOf } from "../room/plan.js";
import { raceTitle } from "../standings/stage.js";
import { fill, h, keyedList, setText } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { avatar, nameTag } from "../ui/person.js";
import { frame, wayIn } from "./frame.js";

/** @import { Member } from "../net/types.js" */
/** @import { App } from "../shell/app.js" */
/** @import { RoomMirror } from "../state/room-mirror.js" */

// The most people for one, two and three columns.
const FITTING = [5, 16, 30];

/**
 * @param {App} app
 * @param {RoomMirror} mirror
 * @param {AbortSignal} until
 */
export function arrivalsScene(app, mirror, until) {
  const [title, terms, count, list] = [h("span"), h("p"), h("h2"), h("ul")];
  const showPeople = keyedList(
    list,
    (/** @type {Member} */ member) => member.id,
    () => guest(mirror),
  );
  const update = () => {
    const { members, next, series } = mirror.room;
    setText(title, series ? raceTitle(next.game, 1, 1, series.races) : gameName(next.game));
    setText(terms, termsOf(mirror.room));
    setText(count, t("room.members.count", { count: members.length }));
    const columns = 1 + FITTING.filter((most) => members.length > most).length;
    list.style.setProperty("--columns", String(columns));
    list.style.setProperty("--rows", String(Math.ceil(members.length / columns)));
    showPeople(members);
  };
  mirror.replaced.listen(update, until);
  update();
  const guests = h("section", { class: "guests" }, count, list);
  return frame("arrivals", title, { head: terms }, wayIn(app, mirror, until, true), guests);
}

/** @param {RoomMirror} mirror */
function guest(mirror) {
  const element = h("li");
  /** @param {Member} member */
  const update = (member) => {
    const who = h("span", { class: "who" }, nameTag(member.label));
    who.append(h("small", {}, rolesOf(member, mirror)));
    const ready = h("span", { role: "img", "aria-label": t("room.members.ready") }, icon("check"));
    fill(element, avatar(member), who, member.ready && !member.bot && ready);
    element.classList.toggle("absentee", !member.online || member.sitting_out);
  };
  return { element, update };
}
