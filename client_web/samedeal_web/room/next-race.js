/** The next race: what it will be, the host's means to change it, and the button to begin. */

import { gameName } from "../games/index.js";
import { t } from "../i18n/index.js";
import { details, duration } from "../i18n/words.js";
import { gameChoice } from "../shell/game-picker.js";
import { difficultyChoice, explainedChoice } from "../shell/levels.js";
import { seedField } from "../shell/seed.js";
import { button, form, repurpose } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h, setText } from "../ui/dom.js";
import { isolated } from "../ui/person.js";
import { guardTaps } from "../ui/tap-guard.js";

/** @import { RoomMirror } from "../state/room-mirror.js" */

const PACES = ["relaxed", "sprint"];

/**
 * @param {RoomMirror} mirror
 * @param {AbortSignal} until
 */
export function nextRaceBar(mirror, until) {
  const [game, terms, state] = [h("b"), h("small"), h("p", { class: "caption", role: "status" })];
  const change = button(t("room.next.change"), () => openPlan(mirror), {
    kind: "quiet",
    icon: "settings",
  });
  const proceed = () => {
    const { race, phase } = mirror.room;
    if (mirror.isHost) return mirror.ask("start", { race: phase === "lobby" ? race : race + 1 });
    return mirror.ask("ready", { ready: !mirror.member(mirror.me)?.ready });
  };
  const go = button("", proceed, { kind: "primary" });
  const plan = h("div", { class: "plan" }, h("p", { class: "who" }, game, terms), change);
  const element = h("div", { class: "panel next-race" }, plan, go, state);

  const update = () => {
    const { next, phase, members, host } = mirror.room;
    const first = phase === "lobby";
    const ready = mirror.member(mirror.me)?.ready;
    const guests = members.filter((member) => member.id !== host && !member.bot);
    const limit =
      next.limit_s % 60
        ? duration(next.limit_s * 1000)
        : t("time.minutes", { minutes: next.limit_s / 60 });
    const wasHidden = element.hidden;
    element.hidden = !first && phase !== "results";
    if (wasHidden && !element.hidden) guardTaps();
    setText(game, gameName(next.game));
    const deal = next.seeded ? t("room.next.seeded") : t(`difficulty.${next.difficulty}.label`);
    setText(terms, details(deal, t(`pace.${next.pace}.label`), limit));
    change.hidden = !mirror.isHost;
    go.className = `button ${ready && !mirror.isHost ? "plain" : "primary"}`;
    if (mirror.isHost) {
      const count = guests.filter((member) => member.ready).length;
      repurpose(go, first ? t("room.next.start") : t("room.next.start_rematch"));
      setText(
        state,
        guests.length ? t("room.next.ready_count", { count, total: guests.length }) : "",
      );
    } else {
      repurpose(
        go,
        ready ? t("room.next.not_ready") : first ? t("room.next.ready") : t("room.next.rematch"),
      );
      const name = mirror.member(host)?.label;
      setText(
        state,
        name
          ? t("room.next.named_host_starts", { name: isolated(name) })
          : t("room.next.host_starts"),
      );
    }
  };
  mirror.changed.listen(update, until);
  update();
  return element;
}

/** @param {RoomMirror} mirror */
function openPlan(mirror) {
  const { next } = mirror.room;
  const plan = { game: next.game, pace: next.pace, difficulty: next.difficulty };
  const games = gameChoice(plan.game, (game) => Object.assign(plan, { game }));
  const options = PACES.map((value) => ({
    value,
    label: t(`pace.${value}.label`),
    meaning: t(`pace.${value}.meaning`),
  }));
  const paces = explainedChoice(t("choose.pace"), options, plan.pace, (pace) =>
    Object.assign(plan, { pace }),
  );
  const choose = (/** @type {string} */ difficulty) => Object.assign(plan, { difficulty });
  const levels = difficultyChoice(plan.difficulty, choose, { alone: false });
  const seed = seedField();
  // The server never shows a seed before its race, so the field cannot be filled in again.
  const forgets = next.seeded && h("p", { class: "caption" }, t("room.next.seed_again"));

  openDialog(t("room.next.title"), (close, until) => {
    mirror.replaced.listen(() => mirror.isHost || close(), until);
    const save = async () => {
      await mirror.ask("configure", { ...plan, seed: await seed.checked(plan.game) });
      close();
    };
    return [form([games, levels, paces, seed.element, forgets], t("action.save"), save)];
  });
}
