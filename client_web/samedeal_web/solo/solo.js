/** Playing alone. */

import { gameName, offeredGames } from "../games/index.js";
import { t } from "../i18n/index.js";
import { newKey } from "../net/connection.js";
import { challengeAction } from "../shell/challenge-action.js";
import { gameChoice } from "../shell/game-picker.js";
import { difficultyChoice } from "../shell/levels.js";
import { dealNumberField, seedField } from "../shell/seed.js";
import { form } from "../ui/controls.js";
import { confirmFirst, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";

/** @import { App } from "../shell/app.js" */
/** @import { TableMirror } from "../state/table-mirror.js" */
/** @import { Action } from "../ui/controls.js" */

/**
 * @param {App} app
 * @param {string} game
 * @param {string} [seed]
 */
export async function startSolo({ identity, connection, preferences, router }, game, seed) {
  await identity.signIn();
  const { difficulty } = preferences.values;
  const { table } = await connection.command("solo", { game, seed, difficulty, key: newKey() });
  preferences.set({ game });
  await router.go(`/t/${table}`);
}

/**
 * @param {App} app
 * @param {TableMirror} mirror
 * @returns {import("../table/mode.js").Mode}
 */
export function soloMode(app, mirror) {
  const { game } = mirror;
  // A game that is left at a dead end is over, and should not wait on Home.
  const moveOn = async () => {
    if (mirror.table.stuck) await mirror.resign();
    await startSolo(app, game.id);
  };
  /** @type {Action} */
  const newGame = { label: t("solo.new_game"), icon: "cards", go: moveOn };
  const leaveFirst = () => {
    if (!mirror.playing || mirror.table.seq === 0) return moveOn();
    const consequence = mirror.table.stuck ? t("solo.leave.at_dead_end") : t("solo.leave.kept");
    return confirmFirst(t("solo.leave.question"), consequence, t("solo.deal"), moveOn);
  };
  const lookBack = async () => {
    await mirror.resign();
    app.router.go(`/replay/${mirror.table.table}${mirror.table.status === "won" ? "" : "#review"}`);
  };
  const review = () => {
    if (!mirror.playing) return lookBack();
    const consequence = t("solo.review.consequence");
    return confirmFirst(t("solo.review.question"), consequence, t("review.open"), lookBack);
  };
  const variants = (game.variants?.() ?? []).filter(({ id }) => offeredGames().includes(id));
  /** @type {Action[]} */
  const switches = variants.map(({ id, label, question }) => ({
    label,
    icon: "swap",
    go: () =>
      confirmFirst(question, t("solo.switch.consequence"), t("solo.switch.confirm"), () =>
        startSolo(app, id),
      ),
  }));
  const [most, number] = [game.numberedDeals, mirror.table.deal_number];
  /** @type {Action[]} */
  const numbered = most
    ? [
        {
          label: t("solo.numbered.open"),
          icon: "hash",
          go: () => openNumbered(app, game.id, most, number),
        },
      ]
    : [];
  const challenge = challengeAction(app, mirror.table.table);
  return {
    title: number ? t("solo.numbered.table_title", { game: gameName(game.id), number }) : undefined,
    back: { label: t("nav.home"), go: () => app.router.go("/") },
    wayOut: newGame,
    onward: newGame,
    review: { label: t("replay.title"), go: review },
    challenge,
    tool: { ...newGame, label: t("solo.new"), go: leaveFirst },
    menu: () => [
      {
        label: mirror.playing ? t("solo.give_up_and_review") : t("replay.title"),
        icon: "replay",
        go: review,
      },
      ...(mirror.playing ? [] : [challenge]),
      ...switches,
      ...numbered,
      { label: t("solo.choose"), icon: "cards", go: () => openChooser(app, game.id) },
      {
        label: t("statistics.title"),
        icon: "chart",
        go: () => app.router.go(`/statistics/${game.id}`),
      },
    ],
    endsMs: () => null,
  };
}

/**
 * @param {App} app
 * @param {string} game
 */
function openChooser(app, game) {
  let chosen = game;
  const games = gameChoice(game, (id) => {
    chosen = id;
  });
  const { preferences } = app;
  const choose = (/** @type {string} */ difficulty) => preferences.set({ difficulty });
  const levels = difficultyChoice(preferences.values.difficulty, choose, { alone: true });
  const seed = seedField();
  const deal = async () => startSolo(app, chosen, await seed.checked(chosen));
  openDialog(t("solo.chooser"), () => [form([games, levels, seed.element], t("solo.deal"), deal)]);
}

/**
 * @param {App} app
 * @param {string} game
 * @param {number} most
 * @param {number} [present] A small screen has no room for a title, so it can be read here.
 */
function openNumbered(app, game, most, present) {
  const number = dealNumberField(most);
  const note =
    present && h("p", { class: "caption" }, t("solo.numbered.present", { number: present }));
  const deal = async () => startSolo(app, game, await number.checked(game));
  openDialog(t("solo.numbered.title"), () => [
    form([note || null, number.element], t("solo.deal"), deal),
  ]);
}
