/**
 * What a game tells the rest of the site about itself. The site asks only through these types, and
 * never by a game's id or a pile's name. What is legal is always for the server to say.
 */

/** @import { Piles } from "../net/types.js" */
/** @import { Layout, Space } from "./geometry.js" */
/** @import { Move } from "./notation.js" */

/** @import { PileKind } from "./pile-kinds.js" */
/** @import { Card } from "./piles.js" */

/**
 * A card in a small picture: its face, or "" for a back, and where it lies, in card widths.
 * @typedef {[face: string, x: number, y: number, degrees?: number]} Placed
 */

/**
 * What Home needs to offer a game. It is part of the first load, so it imports no other code.
 * @typedef {object} Cover
 * @property {number} order Its place among the games, lowest first.
 * @property {Record<string, Placed[]>} emblems One for each of the game's ids on the server.
 * @property {`learned${string}`} learnedFlag The preference that is set once its lesson is over.
 * @property {() => Promise<{ describe: (id: string) => Descriptor }>} load
 */

/**
 * @typedef {object} Descriptor
 * @property {(pile: string) => PileKind} kindOf
 * @property {string} firstPile Where the deal sets off from, and where the focus starts.
 * @property {string[]} [controls] Buttons on the felt. Each is named, laid out and touched as a pile
 *   that is always empty.
 * @property {(piles: Piles, space: Space) => Layout} layout
 * @property {Gesture} gesture
 * @property {(piles: Piles, move: Move) => Piles} guess The piles that a move will change if the
 *   server accepts it, so that cards can set off at once. It never judges a move or turns a card.
 * @property {Keys} keys
 * @property {Speech} speech
 * @property {() => string} lesson What a player is told in their first game.
 * @property {{ title: () => string, dismissible: boolean }} deadEnd The notice can be dismissed
 *   in a game that may have legal moves left, none of them of any use.
 * @property {() => Guide} rules
 * @property {() => Variant[]} [variants] Those that the menu of a solo game offers instead.
 * @property {number} [numberedDeals] How many deals can be asked for by the seeds `#1`, `#2`...
 */

/** @typedef {Descriptor & { id: string, learnedFlag: Cover["learnedFlag"] }} Game */

/** @typedef {{ id: string, label: string, question: string }} Variant */
/** @typedef {{ title: string, text: string, cards: Placed[], shows: string }} Rule */
/** @typedef {{ rules: Rule[], tips: string[] }} Guide */

/**
 * The table as the player sees it.
 * @typedef {object} View
 * @property {Descriptor["kindOf"]} kindOf
 * @property {Piles} piles With the unanswered taps guessed on top.
 * @property {Move[]} moves Those known to be legal.
 * @property {boolean} settled Whether every tap has been answered, so that `moves` is complete.
 * @property {Card | null} selected
 * @property {boolean} wholePile Whether it was selected by naming its pile, as keys do.
 * @property {boolean} oneTap The player's preference.
 */

/**
 * What a gesture can do about a touch.
 * @typedef {object} Effects
 * @property {(move: string) => void} play
 * @property {(card: Card | null) => void} select
 * @property {(text: string) => void} say
 * @property {(move: string, why: string) => void} refuse For a wish that no move can express.
 * @property {(withinMs?: number) => void} skipSpareTaps Ignores the tail of an eager double tap, on
 *   this pile or on whatever is now at that spot.
 */

/**
 * @typedef {object} Touch
 * @property {string} pile
 * @property {Card | null} card The one under the finger, or else the pile's likeliest.
 * @property {boolean} twice Whether it is the second tap of two on that card.
 * @property {boolean} [whole] Whether it names the pile and no card in it, as a key does.
 */

/**
 * How touches become moves.
 * @typedef {object} Gesture
 * @property {(view: View, touch: Touch, effects: Effects) => void} touch
 * @property {(view: View, pile: string, effects: Effects) => void} [touchBelow] A tap on the bare
 *   felt below a spread pile. Without this, it clears the selection.
 * @property {(view: View, pile: string, card: Card | null) => boolean} [isUnclear] Whether a touch
 *   must wait until every tap is answered, because it could mean two moves.
 * @property {(view: View, card: Card) => string[]} [targets] The piles to mark for a selected card.
 * @property {(view: View, card: Card, effects: Effects) => void} [playBest] Sends a card wherever
 *   it fits best.
 * @property {Dropping} [dropping] Without this, cards cannot be dragged.
 */

/**
 * @typedef {object} Dropping
 * @property {(view: View, card: Card) => Card | null} [lifts] What a drag from this card picks up,
 *   if it is not simply that card.
 * @property {(view: View, card: Card, pile: string) => string | undefined} known A legal move.
 * @property {(view: View, card: Card, pile: string) => string | undefined} attempt A move to send
 *   anyway, so that the server plays it or says why not.
 */

/**
 * What a key can do.
 * @typedef {object} KeyTarget
 * @property {View} view
 * @property {string | undefined} focused The pile that has the focus.
 * @property {(move: string) => void} play
 * @property {(pile: string) => void} touch
 * @property {() => void} playBest The gesture's own, for the selected or focused card.
 * @property {(text: string) => void} toast
 */

/**
 * A game's own keys, which come before those that all games share.
 * @typedef {object} Keys
 * @property {() => [keys: string, meaning: string][]} sheet
 * @property {(key: string) => ((target: KeyTarget) => void) | undefined} action In lower case.
 */

/**
 * @typedef {object} Speech
 * @property {(move: Move, before: Piles, after: Piles) => string} narrate What a move did.
 * @property {(move: Move) => string} advise A move as a hint.
 * @property {(move: Move) => string} blame A move as the one that lost the game.
 */

export {};
