/** Which screen each address opens. What Home does not need is loaded when asked for. */

import { isGame, loadGame } from "./games/index.js";
import { openHome } from "./home/home.js";
import { t } from "./i18n/index.js";
import { loaded, loadedAlone, NotLoaded } from "./net/loading.js";

import { showNotLoaded, troubleScreen } from "./shell/page.js";
import { rulesScreen } from "./shell/rules.js";
import { privateScreen, signedOutScreen } from "./shell/shut-out.js";

/** @import { App } from "./shell/app.js" */
/** @import { Route, Show } from "./shell/router.js" */

/** @typedef {(app: App, name: string, show: Show, until: AbortSignal) => unknown} Opener */

/** @type {Opener} */
const openNotFound = (_, __, show) => {
  const title = t("trouble.not_found.title");
  show(title, () => troubleScreen(title, t("trouble.not_found.text")));
};

/** @type {Opener} */
const openRulesPage = async (app, id, show, until) => {
  if (!isGame(id)) return openNotFound(app, id, show, until);
  const game = await loadGame(id);
  return show(t("rules.title"), () => rulesScreen(app.router, game));
};

/** @type {[RegExp, () => Promise<Opener>]} */
const SIGN_IN = [/^\/link$/, async () => (await loaded(import("./profile/sign-in.js"))).openSignIn];

/** @type {[RegExp, () => Opener | Promise<Opener>][]} */
const SCREENS = [
  [/^\/r\/([^/]+)\/?$/, async () => (await loaded(import("./room/room.js"))).openRoom],
  [/^\/r\/([^/]+)\/tv\/?$/, async () => (await loaded(import("./tv/tv.js"))).openTv],
  [/^\/race\/([^/]+)\/?$/, async () => (await loaded(import("./results/race.js"))).openRace],
  [/^\/series\/([^/]+)\/?$/, async () => (await loaded(import("./results/series.js"))).openSeries],
  [/^\/t\/([^/]+)\/?$/, async () => (await loadedAlone(import("./open-table.js"))).openTable],
  [/^\/rules\/([^/]+)\/?$/, () => openRulesPage],
  [/^\/replay\/([^/]+)\/?$/, async () => (await loaded(import("./replay/replay.js"))).openReplay],
  [/^\/daily\/([^/]+)\/?$/, async () => (await loaded(import("./daily/daily.js"))).openDaily],
  [
    /^\/calendar\/([^/]+)\/?$/,
    async () => (await loaded(import("./daily/calendar.js"))).openCalendar,
  ],
  [
    /^\/boards\/([^/]+)\/?$/,
    async () => (await loaded(import("./leaderboards/leaderboards.js"))).openLeaderboards,
  ],
  [/^\/clubs$/, async () => (await loaded(import("./clubs/clubs.js"))).openClubs],
  [/^\/club\/([^/]+)\/?$/, async () => (await loaded(import("./clubs/club.js"))).openClub],
  [/^\/join\/([^/]+)\/?$/, async () => (await loaded(import("./clubs/join.js"))).openInvite],
  [
    /^\/c\/([^/]+)\/?$/,
    async () => (await loaded(import("./challenge/challenge.js"))).openChallenge,
  ],
  [/^\/challenges$/, async () => (await loaded(import("./challenge/list.js"))).openChallenges],
  [
    /^\/statistics\/([^/]+)\/?$/,
    async () => (await loaded(import("./profile/statistics.js"))).openStatistics,
  ],
  [/^\/me$/, async () => (await loaded(import("./profile/profile.js"))).openProfile],
  SIGN_IN,
  [/^\/$/, () => openHome],
  [/^/, () => openNotFound],
];

/** @type {typeof SCREENS} */
const OUTSIDE = [
  SIGN_IN,
  [/^/, () => (_, __, show) => show(t("shut_out.private.tab"), privateScreen)],
];

/** @type {typeof SCREENS} */
const SIGNED_OUT = [
  SIGN_IN,
  [/^/, () => (app, _, show) => show(t("shut_out.signed_out.tab"), () => signedOutScreen(app))],
];

/**
 * @param {App} app
 * @param {import("./net/http.js").Visit} visit
 * @param {() => unknown} missingCode Called when a screen's code cannot be fetched.
 * @returns {[RegExp, Route][]}
 */
export function routes(app, { admitted, signed_out }, missingCode) {
  return (signed_out ? SIGNED_OUT : admitted ? SCREENS : OUTSIDE).map(([pattern, find]) => [
    pattern,
    async (name, show, until) => {
      try {
        const open = await find();
        if (!until.aborted) await open(app, name, show, until);
      } catch (error) {
        if (!(error instanceof NotLoaded)) throw error;
        showNotLoaded(show, error);
        missingCode();
      }
    },
  ]);
}
