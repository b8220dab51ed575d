/** The shapes of the server's messages. docs/protocol.md explains the fields. */

/**
 * How many cards lie unshown, then the shown ones. A null card is one that the client has
 * drawn ahead of the server's answer.
 * @typedef {[hidden: number, cards: (string | null)[]]} Pile
 */

/** @typedef {Record<string, Pile>} Piles */

/** @typedef {Record<string, number>} Counters What no pile shows, such as the passes left. */

/** @typedef {{ id: string, name: string }} Player */

/** @typedef {{ colour: number | null, emblem: string | null }} Look What a player has chosen. */

/**
 * @typedef {object} Person How someone is shown among rivals, none of whom looks the same.
 * @property {string} label
 * @property {number} colour
 * @property {string | null} emblem
 * @property {string | null} bot
 */

/**
 * @typedef {object} Diff
 * @property {string} table
 * @property {number} seq
 * @property {Piles} piles
 * @property {string[]} moves
 * @property {string} status
 * @property {number} progress
 * @property {boolean} stuck
 * @property {number} score
 * @property {number} undos
 * @property {number | null} [time_ms]
 * @property {Counters} [counters]
 * @property {number} [move_count] Of those that were not undone.
 * @property {string[]} [safe] The moves that can never cost a win.
 */

/**
 * @typedef {object} TableFacts
 * @property {string} game
 * @property {number} goal
 * @property {number} starts_ms
 * @property {number} counts_from_ms The counted time, hints included, is the time since this.
 * @property {number | null} ends_ms
 * @property {number} hints
 * @property {number} hint_cost_ms
 * @property {string | null} room
 * @property {string | null} difficulty
 * @property {string} [day] The deal is that day's daily.
 * @property {boolean} [practice] It is not the ranked attempt at that daily.
 * @property {string} [challenge]
 * @property {number} [deal_number]
 * @property {boolean} [paused]
 * @property {number} [paused_ms]
 */

/** @typedef {Diff & TableFacts} Table */

/**
 * @typedef {object} Result
 * @property {number} rank
 * @property {Player} player
 * @property {string | null} table
 * @property {string} status
 * @property {number} progress
 * @property {number | null} progress_ms
 * @property {number | null} time_ms
 * @property {number} hints
 * @property {number} hint_ms What the hints added to its time.
 * @property {number} undos
 * @property {boolean} removed
 * @property {boolean} projected
 * @property {number} head_start_ms
 * @property {boolean} can_finish
 */

/** @typedef {Person & Result} Standing */

/** @typedef {{ standings: Standing[], goal: number }} Race Live in a room, or long over. */

/** @typedef {{ progress: Record<string, number>, ranks?: Record<string, number> }} Progress */

/**
 * @typedef {object} Membership
 * @property {string} id
 * @property {boolean} online
 * @property {boolean} ready
 * @property {number} points
 * @property {number} head_start_ms For the next race.
 * @property {boolean} sitting_out
 */

/** @typedef {Person & Membership} Member */

/**
 * @typedef {object} NextRace
 * @property {string} game
 * @property {string} pace
 * @property {number} limit_s
 * @property {boolean} custom_limit
 * @property {boolean} seeded
 * @property {string} difficulty
 */

/**
 * @typedef {object} Series
 * @property {string} id
 * @property {number} races
 * @property {number} played
 * @property {string[]} champions
 * @property {string[]} games With none, the host chooses before each race.
 */

/**
 * @typedef {object} Room
 * @property {string} room
 * @property {number} race
 * @property {string} phase
 * @property {string} host
 * @property {string} game
 * @property {number} goal
 * @property {number | null} starts_ms
 * @property {number | null} ends_ms
 * @property {string | null} seed_hash
 * @property {boolean} locked
 * @property {Standing[]} standings
 * @property {Member[]} members
 * @property {NextRace} next
 * @property {string} [ending]
 * @property {string[]} [removed]
 * @property {Series} [series]
 * @property {string} [race_id]
 * @property {number} [round] The race's number in `series`.
 * @property {number} [quick_ms] When a quick race's countdown is due. Its room has no host.
 */

/**
 * @typedef {object} Activity Something that the player is in the middle of.
 * @property {"race" | "room" | "removed" | "daily" | "challenge" | "solo"} kind
 * @property {string} game
 * @property {number} goal
 * @property {number} progress
 * @property {string | null} table
 * @property {boolean} late It is yesterday's daily.
 * @property {string | null} room
 * @property {string[]} others The other members of the room, people first.
 */

/** @typedef {Record<string, [timeMs: number, progress: number][]>} Trails */

/** @typedef {{ piles: Piles, progress: number, counters: Counters }} Still */

/**
 * A game to play back: its opening, then what each move changed.
 * @typedef {Still & { frames: (Still & { at_ms: number, move: string })[] }} Film
 */

/**
 * @typedef {object} Replay
 * @property {string} table
 * @property {string} game
 * @property {string} name
 * @property {boolean} mine
 * @property {string} status
 * @property {Film} film
 */

/**
 * @typedef {object} Review
 * @property {string} verdict Whether the deal could be won: "won", "lost" or "unknown".
 * @property {number} at The last move after which a win is proven.
 * @property {string | null} turning_move
 * @property {boolean} exact
 * @property {Film} line A win from there.
 */

/**
 * @typedef {object} NewsItem
 * @property {"room" | "challenge" | "beaten" | "streak"} kind
 * @property {string} subject A room's code, a challenge's id, or a game.
 * @property {string} game
 * @property {string} name A club's, or the latest player's.
 * @property {number} count Of people, or of days.
 */

export {};
