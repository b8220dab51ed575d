/** Starts the site. */

import { loadGame, offerOnly } from "./games/index.js";
import { loadCatalogue, t } from "./i18n/index.js";
import { Connection } from "./net/connection.js";
import { learnGivenNames } from "./net/given-names.js";
import { fetchVisit } from "./net/http.js";
import { preload } from "./net/loading.js";
import { isTemporary } from "./net/refusal.js";
import { routes } from "./routes.js";
import { showDealing } from "./shell/dealing.js";
import { showReconnecting } from "./shell/reconnecting.js";
import { Router } from "./shell/router.js";
import { signedOutScreen } from "./shell/shut-out.js";
import { Identity } from "./state/identity.js";
import { Preferences } from "./state/preferences.js";
import { sendUnsent } from "./state/unsent.js";
import { followPreferences } from "./ui/appearance.js";
import { h } from "./ui/dom.js";
import { messageOf, say, toast } from "./ui/notices.js";
import { Sound } from "./ui/sound.js";

/** @import { App } from "./shell/app.js" */

const RETRY_MS = 1500;

// supported.js takes the screen away from a browser that is too old.
if (document.getElementById("screen")) start();

async function start() {
  const preferences = new Preferences();
  followPreferences(preferences);
  tidyAddress();

  await loadCatalogue(document.documentElement.lang);
  const visit = await firstVisit();
  offerOnly(visit.games);
  learnGivenNames(visit.given_names);
  const connection = new Connection();
  const identity = new Identity(connection, preferences, visit);
  const router = new Router();
  const sound = new Sound(preferences);
  const { address, languages } = visit;
  /** @type {App} */
  const app = { connection, identity, preferences, sound, address, languages, router };

  showReconnecting(connection);
  showDealing(connection);
  connection.resumed.listen(() => reloadIfUpgraded(app));
  connection.resumed.listen(() => document.querySelector(".temporary-trouble") && router.refresh());
  connection.signedOut.listen((refusal) => {
    router.open((_, show) =>
      show(t("shut_out.signed_out.tab"), () => signedOutScreen(app, refusal)),
    );
    say(refusal.message);
  });
  // A page that was shut out has only the routes that say so, and must load again to get the rest.
  const shutOut = visit.signed_out || !visit.admitted;
  identity.arrived.listen(() => (shutOut ? location.reload() : router.refresh()));
  const catchUp = async () => {
    if (identity.player && (await sendUnsent(connection, identity.player.id))) {
      toast(t("connection.too_late"), "news");
    }
  };
  // Both fire before a screen asks for its table, so the table that it gets includes these moves.
  connection.resumed.listen(catchUp);
  router.opening.listen(catchUp);
  router.start(routes(app, visit, () => reloadIfUpgraded(app)));

  // The first screen has not waited for a table's code, and now the first deal need not either.
  const preloadGame = () => preload(() => loadGame(preferences.usualGame));
  preload(() => import("./open-table.js"));
  preloadGame();
  preferences.changed.listen(preloadGame);
}

/** The server has used the invitation and the sender's language. Left here, they would be passed on. */
function tidyAddress() {
  const address = new URL(location.href);
  const used = ["invite", "lang"].filter((name) => address.searchParams.has(name));
  for (const name of used) address.searchParams.delete(name);
  if (used.length > 0) history.replaceState(history.state, "", address);
}

async function firstVisit() {
  for (;;) {
    try {
      return await fetchVisit({ first: true });
    } catch (error) {
      const why = isTemporary(error) ? t("connection.waiting") : messageOf(error);
      const line = h("p", { class: "waiting", role: "status" }, why);
      document.getElementById("screen")?.replaceChildren(line);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

/**
 * A server that comes back with other files has been upgraded, and this page is out of date.
 * @param {App} app
 */
async function reloadIfUpgraded({ identity, connection }) {
  try {
    const { assets, games } = await fetchVisit();
    offerOnly(games);
    if (import.meta.url.includes(assets)) return;
    // Answers come in order, so after this one no tap is left to lose.
    if (identity.player) await connection.request("ping");
    location.reload();
  } catch {
    // The connection has gone again, and its return will bring us back here.
  }
}
