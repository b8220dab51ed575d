/** A few set reactions. There is no free chat. */

import { t } from "../i18n/index.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { say, shelf } from "../ui/notices.js";
import { nameTag } from "../ui/person.js";

/** @import { RoomMirror } from "../state/room-mirror.js" */

/** @type {Record<string, string>} */
const EMOTES = { wave: "👋", clap: "👏", wow: "😮", laugh: "😂", oops: "🙈", gg: "🤝" };

const SHOWN_MS = 2800;
const SPOKEN_EVERY_MS = 10_000;

/** @param {RoomMirror} mirror */
export function openReactions(mirror) {
  openDialog(t("reactions.title"), (close) => {
    const buttons = Object.entries(EMOTES).map(([emote, picture]) => {
      const element = button(t(`reactions.emotes.${emote}`), () => {
        close();
        return mirror.ask("react", { emote });
      });
      element.prepend(h("span", { class: "emote", "aria-hidden": "true" }, picture));
      return element;
    });
    return [h("div", { class: "emotes" }, ...buttons)];
  });
}

/**
 * @param {RoomMirror} mirror
 * @param {AbortSignal} until
 * @param {number} [mostAtOnce]
 */
export function showReactions(mirror, until, mostAtOnce = 2) {
  const bubbles = h("div", { class: "reactions", "aria-hidden": "true" });
  let spokenAt = Number.NEGATIVE_INFINITY;
  until.addEventListener("abort", () => bubbles.remove());

  mirror.reacted.listen(({ player, emote }) => {
    const member = mirror.member(player);
    if (!member || !(emote in EMOTES)) return;
    const picture = EMOTES[emote];
    const bubble = h("p", {}, h("span", { class: "emote" }, picture), nameTag(member.label));
    bubbles.append(bubble);
    if (bubbles.childElementCount > mostAtOnce) bubbles.firstElementChild?.remove();
    if (!bubbles.parentNode) shelf.append(bubbles);
    setTimeout(() => {
      bubble.remove();
      if (!bubbles.firstChild) bubbles.remove();
    }, SHOWN_MS);
    if (performance.now() - spokenAt > SPOKEN_EVERY_MS) {
      spokenAt = performance.now();
      say(t("reactions.spoken", { name: member.label, reaction: t(`reactions.emotes.${emote}`) }));
    }
  }, until);
}
