/** A club's page: today's board, its league, its members and its link. */

import { t } from "../i18n/index.js";
import { details } from "../i18n/words.js";
import { liveBoard } from "../leaderboards/live-board.js";
import { fetchClub, fetchClubGame } from "../net/api.js";
import { poll } from "../net/poll.js";
import { isTemporary } from "../net/refusal.js";
import { gamePicker } from "../shell/game-picker.js";
import { page, troubleScreen } from "../shell/page.js";
import { iconButton, linkButton } from "../ui/controls.js";
import { h, keyedList, redrawn, setText } from "../ui/dom.js";
import { linkCard } from "../ui/link-card.js";
import { avatarOf, isolated, nameTag } from "../ui/person.js";
import { gamesOf } from "./games.js";
import { leaguePanel } from "./league.js";
import { openClubMenu, openMemberMenu } from "./menus.js";
import { raceButton } from "./race.js";

/** @import { Club, ClubMember } from "../net/resources.js" */
/** @import { App, Show } from "../shell/app.js" */
/** @import { Membership } from "./menus.js" */

/**
 * @param {App} app
 * @param {string} id
 * @param {Show} show
 */
export async function openClub(app, id, show) {
  /** @param {unknown} error */
  const turnAway = (error) =>
    show(t("club.trouble.tab"), () => troubleScreen(t("club.trouble.title"), error));
  const me = app.identity.player?.id;
  if (!me) return turnAway(t("club.trouble.members_only"));
  return Promise.all([fetchClub(id), fetchClubGame(id)]).then(
    ([club, game]) =>
      show(isolated(club.name), (until) => clubScreen(app, club, game, me, turnAway, until)),
    turnAway,
  );
}

/**
 * @param {App} app
 * @param {Club} first
 * @param {string | null} played The game that its members have played lately.
 * @param {string} me
 * @param {(error: unknown) => void} turnAway
 * @param {AbortSignal} until
 */
function clubScreen(app, first, played, me, turnAway, until) {
  const [title, count, link] = [nameTag(""), h("h2"), h("div")];
  const showLink = redrawn(link);
  const board = todaysBoard(app, first, played, () => league.reload(), until);
  const league = leaguePanel(app, () => ({ club: membership.club, game: board.game() }), until);
  let leagueOf = "";
  const list = h("ul", { class: "people" });
  const showMembers = keyedList(
    list,
    (/** @type {ClubMember} */ member) => member.id,
    (member) => memberRow(membership, member),
  );

  /** @param {Club} club */
  const got = (club) => {
    membership.club = club;
    setText(title, club.name);
    setText(count, t("count.members", { count: club.members.length }));
    showMembers(club.members);
    board.offer(club);
    const facts = JSON.stringify([club.league_days, club.members]);
    if (facts !== leagueOf) league.reload();
    leagueOf = facts;
    showLink([club.invite, club.name], () => [
      linkCard(app.address, `/join/${club.invite}`, {
        kind: "club",
        label: t("club.link.label"),
        about: t("club.link.about"),
        text: t("club.link.text", { club: isolated(club.name) }),
      }),
    ]);
  };
  /** @param {unknown} error */
  const failed = (error) => isTemporary(error) || turnAway(t("club.trouble.no_longer"));
  const refresh = poll({ load: () => fetchClub(first.id), got, failed }, until);
  /** @type {Membership} */
  const membership = { club: first, me, refresh };
  got(first);

  const invite = h("section", { class: "panel stack" }, h("h2", {}, t("club.invite")), link);
  const members = h("section", { class: "panel stack" }, count, list);
  // A club of one needs its link before anything else.
  const columns =
    first.members.length > 1
      ? [
          [board.element, league.element],
          [members, invite],
        ]
      : [
          [invite, members],
          [board.element, league.element],
        ];
  const menu = iconButton("menu", t("club.menu.open"), () => openClubMenu(app, membership));
  return page(
    "split club",
    { title, aside: menu, up: { label: t("clubs.title"), href: "/clubs" } },
    ...columns.map((panels) => h("div", { class: "column" }, ...panels)),
  );
}

/**
 * @param {App} app
 * @param {Club} first
 * @param {string | null} played
 * @param {() => unknown} turned Called when another game is on show.
 * @param {AbortSignal} until
 */
function todaysBoard(app, first, played, turned, until) {
  const { preferences } = app;
  const [club, own] = [first.id, gamesOf(first)];
  let game = [played, preferences.usualGame].find((id) => id && own.includes(id)) ?? own[0];
  const clubs = [first];
  const board = liveBoard(app, () => ({ board: "daily", game, club, limit: 10 }), clubs, until);
  const play = linkButton(t("daily.today"), "/", { kind: "quiet", icon: "play" });
  const more = linkButton(t("club.all_boards"), "/", { kind: "quiet", icon: "trophy" });
  const games = h("div");
  const showGames = redrawn(games);
  const aim = () => {
    play.href = `/daily/${game}`;
    more.href = `/boards/${game}?club=${club}`;
  };
  /** @param {string} chosen */
  const turnTo = (chosen) => {
    game = chosen;
    aim();
    board.reload();
    turned();
  };
  /** @param {string} chosen */
  const choose = (chosen) => {
    preferences.set({ game: chosen });
    turnTo(chosen);
  };
  /** @param {Club} fresh Its owner may change its games and its name at any time. */
  const offer = (fresh) => {
    const ids = gamesOf(fresh);
    clubs[0] = fresh;
    if (!ids.includes(game)) turnTo(ids[0]);
    showGames(ids, () => [gamePicker(game, choose, ids)]);
  };
  aim();
  const element = h(
    "section",
    { class: "panel stack filters" },
    h("h2", {}, t("club.today")),
    games,
    board.element,
    h("div", { class: "links" }, play, more),
    raceButton(app, club, () => game, until),
  );
  return { element, offer, game: () => game };
}

/**
 * @param {Membership} membership
 * @param {ClubMember} member
 */
function memberRow(membership, member) {
  const about = h("div", { class: "about" });
  const showAbout = redrawn(about);
  const manage = iconButton("more", t("club.member.manage_tip"), () =>
    openMemberMenu(membership, member),
  );
  /** @param {ClubMember} fresh */
  const update = (fresh) => {
    member = fresh;
    const { id, label, look } = fresh;
    const { me, club } = membership;
    const roles = details(id === me && t("person.you"), id === club.owner && t("club.owner"));
    showAbout([label, look, roles], () => [
      avatarOf(id, label, look),
      h("span", { class: "who" }, nameTag(label), roles && h("small", {}, roles)),
    ]);
    manage.hidden = club.owner !== me || id === me;
    manage.setAttribute("aria-label", t("club.member.manage", { name: label }));
  };
  return { element: h("li", {}, about, manage), update };
}
