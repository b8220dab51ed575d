/** The host's sheet for head starts. Nothing changes until it is saved. */

import { t } from "../i18n/index.js";
import { duration } from "../i18n/words.js";
import { button, dropDown, form } from "../ui/controls.js";
import { fill, h, keyedList, setText } from "../ui/dom.js";
import { avatar, nameTag } from "../ui/person.js";
import { openHostSheet } from "./host-sheet.js";

/** @import { Member } from "../net/types.js" */
/** @import { RoomMirror } from "../state/room-mirror.js" */

/** @typedef {Map<string, number>} Draft Seconds by player, where the host has chosen them here. */

const OFFERED_S = [0, 10, 20, 30, 45, 60, 90, 120, 150, 180, 240, 300, 420, 600, 900, 1200, 1800];

/** @param {RoomMirror} mirror */
export function openHeadStarts(mirror) {
  /** @type {Draft} */
  const draft = new Map();
  const list = h("ul", { class: "people allowances" });
  const showRows = keyedList(
    list,
    (/** @type {Member} */ member) => member.id,
    () => row(draft),
  );
  const draw = () => showRows(mirror.room.members);
  const outcome = h("p", { class: "caption", role: "status" });

  const evenOut = async () => {
    /** @type {{ seconds: Record<string, number> }} */
    const { seconds } = await mirror.ask("even_out");
    const known = Object.entries(seconds);
    if (known.length < 2) return setText(outcome, t("head_starts.even.unknown"));
    for (const [id, suggested] of known) draft.set(id, suggested);
    const count = mirror.room.members.filter(
      ({ id, sitting_out }) => !sitting_out && !(id in seconds),
    ).length;
    setText(outcome, count ? t("head_starts.even.some", { count }) : t("head_starts.even.all"));
    return draw();
  };
  const clear = () => {
    for (const { id } of mirror.room.members) draft.set(id, 0);
    setText(outcome, "");
    draw();
  };
  const shortcuts = h(
    "div",
    { class: "buttons" },
    button(t("head_starts.even.ask"), evenOut),
    button(t("head_starts.clear"), clear),
  );

  openHostSheet(mirror, t("head_starts.title"), (close, until) => {
    mirror.replaced.listen(draw, until);
    draw();
    const save = async () => {
      const changes = mirror.room.members
        .filter((member) => secondsOf(member, draft) * 1000 !== member.head_start_ms)
        .map(({ id }) => mirror.ask("head_start", { player: id, seconds: draft.get(id) }));
      await Promise.all(changes);
      close();
    };
    const about = h("p", { class: "caption" }, t("head_starts.about"));
    return [form([about, shortcuts, outcome, list], t("action.save"), save)];
  });
}

/** @type {(member: Member, draft: Draft) => number} */
const secondsOf = ({ id, head_start_ms }, draft) => draft.get(id) ?? head_start_ms / 1000;

/** @param {Draft} draft */
function row(draft) {
  const element = h("li");
  let drawn = "";
  /** @param {Member} member */
  const update = (member) => {
    const { id, label, colour, emblem } = member;
    const facts = () => JSON.stringify([label, colour, emblem, secondsOf(member, draft)]);
    if (drawn === facts()) return;
    drawn = facts();
    const chosen = secondsOf(member, draft);
    const options = [...new Set([...OFFERED_S, chosen])]
      .sort((a, b) => a - b)
      .map((seconds) => ({
        value: String(seconds),
        label: seconds ? duration(seconds * 1000) : t("head_starts.none"),
      }));
    /** @param {string} value */
    const choose = (value) => {
      draft.set(id, Number(value));
      drawn = facts();
    };
    fill(
      element,
      h("div", { class: "about" }, avatar(member), h("span", { class: "who" }, nameTag(label))),
      dropDown(t("head_starts.for", { name: label }), options, String(chosen), choose),
    );
  };
  return { element, update };
}
