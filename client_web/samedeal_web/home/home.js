/** Home: what is under way or new, a game to race or play alone, today's deals, and the rest. */

import { t, tNodes } from "../i18n/index.js";
import { newKey } from "../net/connection.js";
import { fetchNews, fetchUnderWay } from "../net/http.js";
import { gamePicker } from "../shell/game-picker.js";
import { forRacing, openLevels } from "../shell/levels.js";
import { openRename, playerForm } from "../shell/name.js";
import { hero } from "../shell/pictures.js";
import { siteTitle } from "../shell/router.js";
import { openSettings } from "../shell/settings.js";
import { startSolo } from "../solo/solo.js";
import { fetchToday } from "../state/today.js";
import { button, explainLabel, field, linkButton, relabel } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { forYouPanel } from "./for-you.js";
import { quickButton } from "./quick-button.js";
import { todayPanel } from "./today-panel.js";

/** @import { Today } from "../net/resources.js" */
/** @import { Activity, NewsItem } from "../net/types.js" */
/** @import { App, Show } from "../shell/app.js" */

const PATIENCE_MS = 1000;

/**
 * @param {App} app
 * @param {string} _
 * @param {Show} show
 */
export async function openHome(app, _, show) {
  // Home waits a moment for what its panels hold, so that nothing need change under a finger.
  /** @type {Promise<null>} */
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  /** @type {<T>(asked: Promise<T>) => Promise<T | null>} */
  const inTime = (asked) => Promise.race([asked.catch(() => null), tooSlow]);
  const [underWay, news, today] = app.identity.player
    ? await Promise.all([
        inTime(fetchUnderWay()),
        inTime(fetchNews()),
        inTime(fetchToday(app.connection.clock)),
      ])
    : [[], [], null];
  show(siteTitle(), (until) => homeScreen(app, [underWay, news], today, until));
}

/**
 * @param {App} app
 * @param {[Activity[] | null, NewsItem[] | null]} forYou
 * @param {Today | null} today
 * @param {AbortSignal} until
 */
function homeScreen(app, forYou, today, until) {
  const { identity, preferences } = app;
  const game = () => preferences.usualGame;

  const name = button(identity.name, () => openRename(identity), { kind: "quiet", icon: "edit" });
  identity.renamed.listen(() => relabel(name, identity.name), until);
  name.querySelector(".label")?.setAttribute("translate", "no");
  name.querySelector(".label")?.setAttribute("dir", "auto");
  explainLabel(name, (label) => tNodes("home.change_name", { name: label }));
  const boards = linkButton(t("nav.boards"), "/", { kind: "tool", icon: "trophy" });
  const rules = linkButton(t("nav.rules"), "/", { kind: "tool", icon: "book" });
  const places = h(
    "nav",
    { class: "places", "aria-label": t("nav.site") },
    boards,
    linkButton(t("clubs.title"), "/clubs", { kind: "tool", icon: "people" }),
    linkButton(t("profile.title"), "/me", { kind: "tool", icon: "person" }),
    rules,
    button(t("settings.title"), () => openSettings(app), {
      kind: "tool",
      icon: "settings",
    }),
  );

  const level = () => t(`difficulty.${preferences.values.difficulty}.deals`);
  const levels = button(level(), () => openLevels(preferences), {
    kind: "quiet",
    icon: "settings",
  });
  const update = () => {
    relabel(levels, level());
    boards.href = `/boards/${game()}`;
    rules.href = `/rules/${game()}`;
  };
  preferences.changed.listen(update, until);
  update();
  const actions = h(
    "div",
    { class: "panel stack play" },
    gamePicker(game(), (chosen) => preferences.set({ game: chosen })),
    h(
      "div",
      { class: "ways-to-play" },
      button(t("home.race_friends"), () => raceFriends(app, game()), { kind: "primary" }),
      quickButton(app, until),
      button(t("home.race_bot"), () => raceBot(app, game())),
      button(t("home.play_alone"), () => startSolo(app, game())),
    ),
    h(
      "div",
      { class: "links" },
      levels,
      button(t("home.join.open"), () => openJoin(app), { kind: "quiet", icon: "keys" }),
    ),
  );
  return h(
    "div",
    { class: "page home" },
    h("div", { class: "greeting" }, name),
    places,
    hero(t("site.tagline")),
    forYouPanel(app, forYou, until),
    actions,
    todayPanel(app, today, until),
  );
}

/**
 * @param {App} app
 * @param {string} game
 */
async function makeRoom({ identity, connection, preferences }, game) {
  await identity.signIn();
  const difficulty = forRacing(preferences.values.difficulty);
  return (await connection.command("room.create", { game, difficulty, key: newKey() })).room;
}

/**
 * @param {App} app
 * @param {string} game
 */
async function raceFriends(app, game) {
  app.router.go(`/r/${await makeRoom(app, game)}`);
}

/**
 * @param {App} app
 * @param {string} game
 */
async function raceBot(app, game) {
  const room = await makeRoom(app, game);
  const level = app.preferences.values.botLevel;
  await Promise.all([
    app.connection.command("room.add_bot", { room, level, key: newKey() }),
    app.connection.command("room.start", { room, race: 1 }),
  ]);
  app.router.go(`/r/${room}`);
}

/** @param {App} app */
function openJoin({ identity, connection, router }) {
  const code = field(t("home.join.field"), {
    maxlength: 500,
    autocapitalize: "characters",
    enterkeyhint: "go",
    autofocus: true,
  });
  const join = async () => {
    const { room } = await connection.command("room.join", { room: code.input.value });
    router.go(`/r/${room}`);
  };
  openDialog(t("home.join.title"), () => [
    playerForm(identity, [code.element], t("home.join.confirm"), join),
  ]);
}
