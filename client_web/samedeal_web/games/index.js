/** Looking games up by the server's ids. One that is not registered is never taken for another. */

import { t } from "../i18n/index.js";
import { loadedAlone } from "../net/loading.js";
import * as registry from "./registry.js";

/** @import { Game } from "../game-kit/descriptor.js" */

const FAMILIES = Object.entries(registry).sort(([, a], [, b]) => a.order - b.order);
const ENTRY_OF = new Map(
  FAMILIES.flatMap(([family, cover]) =>
    Object.keys(cover.emblems).map((id) => [id, { family, cover }]),
  ),
);

/** In the order in which they are offered. */
export const GAME_IDS = [...ENTRY_OF.keys()];

let offered = GAME_IDS;

export const LEARNED_FLAGS = FAMILIES.map(([, cover]) => cover.learnedFlag);

/** @param {string} id */
export function isGame(id) {
  return ENTRY_OF.has(id);
}

/**
 * A host may offer fewer games than the site knows. Old tables and links of the others still open.
 * @param {string[]} ids
 */
export function offerOnly(ids) {
  offered = GAME_IDS.filter((id) => ids.includes(id));
}

export function offeredGames() {
  return offered;
}

/**
 * What a game's variants share: their folder, and their key under `family` in the catalogue.
 * @param {string} id
 */
export function familyOf(id) {
  return ENTRY_OF.get(id)?.family;
}

/**
 * An unknown game goes by its id.
 * @param {string} id
 * @param {"name" | "title"} form A title is the name with the variant.
 */
export function gameName(id, form = "title") {
  return isGame(id) ? t(`game.${id}.names.${form}`) : id;
}

/**
 * Empty for a game that has only one form.
 * @param {string} id
 */
export function variantName(id) {
  const variants = Object.keys(ENTRY_OF.get(id)?.cover.emblems ?? {});
  return variants.length > 1 ? t(`variant.${id}`) : "";
}

/** @param {string} id */
export function emblemOf(id) {
  return ENTRY_OF.get(id)?.cover.emblems[id] ?? [];
}

/**
 * Fetches a game's code, the first time that it is asked for.
 * @param {string} id
 * @returns {Promise<Game>}
 */
export async function loadGame(id) {
  const cover = ENTRY_OF.get(id)?.cover;
  if (!cover) throw new Error(t("trouble.no_such_game"));
  const { describe } = await loadedAlone(cover.load());
  return { ...describe(id), id, learnedFlag: cover.learnedFlag };
}
