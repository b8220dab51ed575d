/** What the client asks over HTTP. */

import { t } from "../i18n/index.js";
import { withOwnWords } from "./given-names.js";
import { Refusal, refusalOf } from "./refusal.js";

/** @import { Player, Activity, Look, NewsItem, Replay, Review } from "./types.js" */

const TIMEOUT_MS = 30_000;
// When a whole office asks at once, reviews are made in turn.
const REVIEW_TIMEOUT_MS = 180_000;
const REVIEWS = "/site/review/";
const NO_CONTENT = 204;

/**
 * @typedef {object} Visit
 * @property {Player | null} player Whom this browser's cookie signs in.
 * @property {Look | null} look
 * @property {{ public: string | null, lan: string | null }} address Where others reach the site.
 * @property {string} assets The path of this version's files.
 * @property {string[]} games Those that the host offers.
 * @property {string[]} languages
 * @property {Record<string, string>} given_names
 * @property {boolean} signed_out The browser has a cookie that no longer signs anyone in.
 * @property {boolean} admitted False on a private site, for someone with no invitation.
 */

/**
 * @param {{ first?: boolean }} [options] A page's first request also renews the cookie.
 * @returns {Promise<Visit>}
 */
export function fetchVisit({ first = false } = {}) {
  return ask(first ? "/site/visit" : "/site/visit?again=true");
}

/**
 * The browser's player, who is made under this name if there is none yet.
 * @param {string} name
 * @returns {Promise<Player>}
 */
export function becomePlayer(name) {
  return ask("/site/player", "POST", { name });
}

/** @returns {Promise<null>} */
export function signOutHere() {
  return ask("/site/player", "DELETE");
}

/** @returns {Promise<Activity[]>} */
export function fetchUnderWay() {
  return ask("/site/under-way");
}

/** @returns {Promise<NewsItem[]>} */
export function fetchNews() {
  return ask("/site/news");
}

/** @param {Pick<NewsItem, "kind" | "subject">} item */
export function noteSeen({ kind, subject }) {
  return ask("/site/seen", "POST", { kind, subject });
}

/** @param {string} language */
export function chooseLanguage(language) {
  return ask("/site/language", "POST", { language });
}

/** @returns {Promise<number>} How many other people are playing now. */
export async function fetchPlaying() {
  return (await ask("/site/playing")).others;
}

/**
 * @param {string} game
 * @param {string} seed
 * @returns {Promise<boolean>} Whether its deal is proven impossible.
 */
export async function isLostSeed(game, seed) {
  return (await ask("/site/seed", "POST", { game, seed })).lost;
}

/**
 * @param {string} code
 * @returns {Promise<string | null>} The name of its host, if the room takes newcomers.
 */
export async function fetchHost(code) {
  return (await ask(`/site/host/${code}`)).host;
}

/**
 * @param {string} link
 * @returns {Promise<string>} Its QR code, as SVG.
 */
export async function fetchQr(link) {
  return (await ask("/site/qr", "POST", { link })).svg;
}

/**
 * @param {string} table
 * @returns {Promise<Replay>}
 */
export function fetchReplay(table) {
  return ask(`/site/replay/${table}`);
}

/**
 * @param {string} table
 * @returns {Promise<Review>}
 */
export function fetchReview(table) {
  return ask(REVIEWS + table);
}

/**
 * @param {string} path
 * @param {"GET" | "POST" | "PATCH" | "DELETE"} [method]
 * @param {object} [fields] Sent as JSON.
 * @param {(response: Response) => Promise<unknown>} [read] For an answer that is not JSON.
 * @returns {Promise<any>} The answer. It rejects with a `Refusal`.
 */
export async function ask(path, method = "GET", fields = undefined, read = undefined) {
  let response;
  let body;
  const timeout = new AbortController();
  const patienceMs = path.startsWith(REVIEWS) ? REVIEW_TIMEOUT_MS : TIMEOUT_MS;
  const timer = setTimeout(() => timeout.abort(), patienceMs);
  try {
    response = await fetch(path, {
      method,
      headers: fields && { "Content-Type": "application/json" },
      body: fields && JSON.stringify(fields),
      signal: timeout.signal,
    });
    if (read && response.ok) return await read(response);
    body = response.status === NO_CONTENT ? null : await response.json();
  } catch {
    throw unreachable();
  } finally {
    clearTimeout(timer);
  }
  if (response.ok) return withOwnWords(body);
  // A proxy in front of the server has errors of its own shape.
  if (typeof body?.code !== "string") throw unreachable();
  throw refusalOf(body);
}

function unreachable() {
  return new Refusal("unavailable", t("connection.unreachable"));
}
