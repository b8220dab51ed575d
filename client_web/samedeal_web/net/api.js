/** The REST routes for dailies, boards, clubs, challenges, results and the profile. */

import { ask } from "./http.js";

/** @import * as R from "./resources.js" */
/** @import { Player } from "./types.js" */

const API = "/api/v1";
const CHALLENGE_ROWS = 50;
// Reading a page as text drops it, and Excel needs it.
const BYTE_ORDER_MARK = "\ufeff";

/**
 * @param {Record<string, string | number | null | undefined>} fields Empty ones are left out.
 * @returns {string} With its question mark, or empty.
 */
export function query(fields) {
  const given = Object.entries(fields).filter(([, value]) => value);
  const text = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return given.length ? `?${text}` : "";
}

/** @type {(game: string, day: string) => Promise<R.DailyResults>} */
export const fetchDaily = (game, day) => ask(`${API}/daily/${game}${query({ day })}`);

/** @type {(game: string, month: string | null) => Promise<R.Calendar>} */
export const fetchCalendar = (game, month) =>
  ask(`${API}/daily/${game}/calendar${query({ month })}`);

/**
 * @typedef {object} BoardPage
 * @property {string} board
 * @property {string} game
 * @property {string | null} [day]
 * @property {string | null} [club]
 * @property {number} limit
 * @property {number} [offset]
 * @property {"csv"} [format]
 */

/** @type {(page: BoardPage) => string} */
export const boardPath = ({ board, game, ...rest }) =>
  `${API}/leaderboards/${board}/${game}${query(rest)}`;

/** @type {(page: BoardPage) => Promise<R.Leaderboard>} */
export const fetchBoard = (page) => ask(boardPath(page));

/**
 * One file from the pages of a table, with the header once.
 * @param {string[]} paths
 */
export async function fetchCsv(paths) {
  let [name, text] = ["", BYTE_ORDER_MARK];
  for (const path of paths) {
    await ask(path, "GET", undefined, async (response) => {
      const page = await response.text();
      text += name ? page.slice(page.indexOf("\n") + 1) : page;
      name = response.headers.get("Content-Disposition")?.split('"')[1] ?? "samedeal.csv";
    });
  }
  return { name, text };
}

/** @type {() => Promise<R.ClubSummary[]>} */
export const fetchClubs = async () => (await ask(`${API}/clubs`)).clubs;

/** @type {(name: string, key: string) => Promise<R.Club>} */
export const createClub = (name, key) => ask(`${API}/clubs`, "POST", { name, key });

/** @type {(id: string) => Promise<R.Club>} */
export const fetchClub = (id) => ask(`${API}/clubs/${id}`);

/** @type {(id: string) => Promise<string | null>} The game that its members have played lately. */
export const fetchClubGame = async (id) => (await ask(`/site/club-game/${id}`)).game;

/** @type {(id: string, change: Partial<Pick<R.Club, "name" | "owner" | "games" | "league_days">>) => Promise<R.Club>} */
export const changeClub = (id, change) => ask(`${API}/clubs/${id}`, "PATCH", change);

/** @type {(id: string, game: string, month: string | null, format?: "csv") => string} */
export const leaguePath = (id, game, month, format) =>
  `${API}/clubs/${id}/league/${game}${query({ month, format })}`;

/** @type {(id: string, game: string, month: string | null) => Promise<R.League>} */
export const fetchLeague = (id, game, month) => ask(leaguePath(id, game, month));

/** @type {(id: string) => Promise<string | null>} */
export const fetchClubRoom = async (id) => (await ask(`/site/club-room/${id}`)).room;

/** @type {(id: string, game: string) => Promise<string>} The code of the club's room. */
export const raceClub = async (id, game) =>
  (await ask(`/site/club-room/${id}`, "POST", { game })).room;

/** @type {(id: string) => Promise<R.Webhook>} */
export const fetchWebhook = (id) => ask(`/site/webhook/${id}`);

/** @type {(id: string, url: string, service: string) => Promise<R.Webhook>} */
export const setWebhook = (id, url, service) =>
  ask(`/site/webhook/${id}`, "POST", { url, service });

/** @type {(id: string) => Promise<R.Webhook>} */
export const testWebhook = (id) => ask(`/site/webhook/${id}/test`, "POST");

/** @type {(id: string) => Promise<R.Webhook>} */
export const removeWebhook = (id) => ask(`/site/webhook/${id}`, "DELETE");

/** @type {(id: string) => Promise<R.Club>} */
export const replaceInvite = (id) => ask(`${API}/clubs/${id}/invite`, "POST");

/** @type {(id: string, player: string) => Promise<null>} */
export const removeMember = (id, player) => ask(`${API}/clubs/${id}/members/${player}`, "DELETE");

/** @type {(invite: string) => Promise<R.ClubSummary>} */
export const fetchInvite = (invite) => ask(`${API}/invites/${invite}`);

/** @type {(invite: string) => Promise<R.Club>} */
export const acceptInvite = (invite) => ask(`${API}/invites/${invite}`, "POST");

/** @type {(table: string) => Promise<R.Challenge>} */
export const createChallenge = (table) => ask(`${API}/challenges`, "POST", { table });

/** @type {(id: string, limit?: number | null) => Promise<R.Challenge>} Null gets every row. */
export const fetchChallenge = (id, limit = CHALLENGE_ROWS) =>
  ask(`${API}/challenges/${id}${query({ limit })}`);

/** @type {(player: string) => Promise<null>} */
export const reportPlayer = (player) => ask("/site/report", "POST", { player });

/** @type {(offset: number) => Promise<{ total: number, challenges: R.ListedChallenge[] }>} */
export const fetchChallenges = (offset) => ask(`/site/challenges${query({ offset })}`);

/** @type {(id: string) => Promise<R.RaceResults>} */
export const fetchRace = (id) => ask(`${API}/races/${id}`);

/** @type {(id: string) => Promise<R.SeriesResults>} */
export const fetchSeries = (id) => ask(`${API}/series/${id}`);

/** @type {(code: string) => Promise<R.RaceResults[]>} Each has only those who came first. */
export const fetchRacesOf = (code) => ask(`/site/races/${code}`);

/** @type {() => Promise<R.Profile>} */
export const fetchProfile = () => ask(`${API}/me`);

/** @type {(game: string) => Promise<R.Statistics>} */
export const fetchStatistics = (game) => ask(`/site/statistics/${game}`);

/** @type {(game: string, offset: number) => Promise<{ total: number, games: R.PastGame[] }>} */
export const fetchHistory = (game, offset) => ask(`/site/history/${game}${query({ offset })}`);

/** @type {() => Promise<object>} */
export const fetchExport = () => ask(`${API}/me/export`);

/** @type {() => Promise<null>} */
export const deleteMe = () => ask(`${API}/me`, "DELETE");

/** @type {(kind: "link" | "recovery") => Promise<R.SignInCode>} */
export const createCode = (kind) => ask(`${API}/me/${kind}-code`, "POST");

/** @type {() => Promise<null>} */
export const signOutOthers = () => ask(`${API}/me/other-devices`, "DELETE");

/** @type {(code: string) => Promise<Player>} Does not use the code up. */
export const fetchOwnerOf = (code) => ask("/site/whose", "POST", { code });

/** @type {(code: string) => Promise<unknown>} Sets the cookie. */
export const signInWith = (code) => ask(`${API}/sessions`, "POST", { code });
