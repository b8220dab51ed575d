/**
 * The only code that reads or writes the text of a move:
 * `draw`, `finish`, `undo`, `redo`, `restart`, or `CARD(+CARD)?(@PILE)?(>PILE)?`.
 */

/**
 * @typedef {object} Move
 * @property {string} text
 * @property {"draw" | "finish" | "undo" | "redo" | "restart" | null} command
 * @property {string[]} faces The cards that it names: none, one, or a pair.
 * @property {string | null} from Given in a game whose deck has copies of a card.
 * @property {string | null} to
 */

const COMMANDS = /** @type {const} */ (["draw", "finish", "undo", "redo", "restart"]);
const FACE = "([A2-9TJQK][CDHS])";
const PILE = "([a-z]+\\d*)";
const CARD_MOVE = new RegExp(`^${FACE}(?:\\+${FACE})?(?:@${PILE})?(?:>${PILE})?$`);

/**
 * @param {string} text
 * @returns {Move}
 */
export function parseMove(text) {
  const command = COMMANDS.find((each) => each === text);
  if (command) return { text, command, faces: [], from: null, to: null };
  const [, face, partner, from = null, to = null] = CARD_MOVE.exec(text) ?? [];
  if (!face) throw new SyntaxError(`Not a move: ${text}`);
  return { text, command: null, faces: partner ? [face, partner] : [face], from, to };
}

/** @param {{ faces: string[], from?: string | null, to?: string | null }} move */
export function printMove({ faces, from, to }) {
  return faces.join("+") + (from ? `@${from}` : "") + (to ? `>${to}` : "");
}

/**
 * "t10" has the prefix "t" and the number 10. A pile that is the only one of its kind has 0.
 * @param {string} pile
 */
export function parsePile(pile) {
  const prefix = pile.replace(/\d+$/, "");
  return { prefix, number: Number(pile.slice(prefix.length)) };
}

/**
 * The names of the piles of one kind, numbered from 1.
 * @param {string} prefix
 * @param {number} count
 */
export function pileNames(prefix, count) {
  return Array.from({ length: count }, (_, place) => prefix + (place + 1));
}
