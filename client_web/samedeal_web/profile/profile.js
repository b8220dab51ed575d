/** The profile: a player's figures and recent games, their devices and their data. */

import { dateOf } from "../i18n/dates.js";
import { t } from "../i18n/index.js";
import { fetchProfile } from "../net/api.js";
import { openLook } from "../shell/look.js";
import { openRename } from "../shell/name.js";
import { page, troubleScreen } from "../shell/page.js";
import { iconButton, linkButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { avatarOf, nameTag } from "../ui/person.js";
import { careerPanel } from "./career.js";
import { dataPanel } from "./data.js";
import { devicesPanel } from "./devices.js";
import { pastRow } from "./past-game.js";

/** @import { PastGame, Profile } from "../net/resources.js" */
/** @import { App, Show } from "../shell/app.js" */

const FIRST_GAMES = 5;

/**
 * @param {App} app
 * @param {string} _
 * @param {Show} show
 */
export async function openProfile(app, _, show) {
  if (!app.identity.player) return show(t("profile.title"), strangerScreen);
  return fetchProfile().then(
    (profile) => show(t("profile.title"), (until) => profileScreen(app, profile, until)),
    (error) =>
      show(t("profile.trouble.tab"), () => troubleScreen(t("profile.trouble.title"), error)),
  );
}

function strangerScreen() {
  return page(
    "narrow",
    { title: t("profile.title") },
    h(
      "section",
      { class: "panel stack" },
      h("h2", {}, t("profile.visitor.title")),
      h("p", {}, t("profile.visitor.text")),
      linkButton(t("profile.visitor.choose"), "/", { kind: "primary" }),
    ),
    h(
      "section",
      { class: "panel stack" },
      h("h2", {}, t("profile.returning.title")),
      h("p", {}, t("profile.returning.text")),
      linkButton(t("sign_in.with_code"), "/link"),
    ),
  );
}

/**
 * @param {App} app
 * @param {Profile} profile
 * @param {AbortSignal} until
 */
function profileScreen(app, profile, until) {
  const { identity } = app;
  // Another device may have changed these.
  identity.player = profile.player;
  identity.look = profile.look;
  const about = h("div", { class: "about" });
  const showName = () =>
    fill(
      about,
      avatarOf(profile.player.id, identity.name, identity.look),
      h(
        "div",
        { class: "who" },
        h("h2", {}, nameTag(identity.name)),
        h("small", {}, t("profile.since", { date: dateOf(profile.created_ms) })),
      ),
    );
  showName();
  const rename = iconButton("edit", t("naming.change"), () => openRename(identity));
  const look = iconButton("palette", t("look.title"), () => openLook(identity));
  identity.renamed.listen(showName, until);
  return page(
    "split profile",
    { title: t("profile.title") },
    h(
      "div",
      { class: "column" },
      h("section", { class: "panel nameplate" }, about, look, rename),
      careerPanel(app, profile.careers),
      recentPanel(profile.recent),
    ),
    h("div", { class: "column" }, devicesPanel(app, profile, until), dataPanel(app)),
  );
}

/** @param {PastGame[]} games */
function recentPanel(games) {
  const rows = games.map((past) => pastRow(past, true));
  const list = h("ul", { class: "people recent" }, ...rows.slice(0, FIRST_GAMES));
  const rest = h("ul", { class: "people recent" }, ...rows.slice(FIRST_GAMES));
  const more = h(
    "details",
    {},
    h("summary", {}, t("profile.recent.more", { count: games.length - FIRST_GAMES })),
    rest,
  );
  return h(
    "section",
    { class: "panel stack" },
    h("h2", {}, t("profile.recent.title")),
    games.length === 0
      ? h("p", { class: "state-line" }, t("profile.recent.none"))
      : h("div", {}, list, games.length > FIRST_GAMES && more),
    linkButton(t("challenge.list.title"), "/challenges", { icon: "timer" }),
  );
}
