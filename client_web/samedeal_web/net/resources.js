/** The shapes of the REST resources that the site reads. The OpenAPI document has them in full. */

/** @import { Look, Person, Player, Standing, Trails } from "./types.js" */

/**
 * @typedef {object} Row A place on a board or in a challenge. What does not apply is null.
 * @property {number} rank
 * @property {Player} player
 * @property {string} label
 * @property {Look | null} look
 * @property {string | null} table
 * @property {string | null} status
 * @property {number | null} progress
 * @property {number | null} progress_ms
 * @property {number | null} time_ms
 * @property {number | null} hints
 * @property {number | null} undos
 * @property {number | null} solved
 * @property {number | null} streak
 * @property {number | null} rating
 * @property {number | null} races
 * @property {number | null} secret_until_ms
 */

/**
 * @typedef {object} Leaderboard
 * @property {string} game
 * @property {string} board
 * @property {number} goal
 * @property {string} day
 * @property {string | null} first_day
 * @property {string | null} last_day
 * @property {string | null} club
 * @property {number} total
 * @property {number} offset
 * @property {Row[]} entries
 * @property {Row[]} around
 * @property {number} around_offset
 */

/**
 * @typedef {object} Attempt
 * @property {string} table
 * @property {string} status
 * @property {number} progress
 * @property {number | null} time_ms
 * @property {number} hints
 * @property {number} undos
 * @property {number} ends_ms
 */

/**
 * @typedef {object} Daily
 * @property {string} game
 * @property {number} goal
 * @property {string} day
 * @property {number} number
 * @property {number} closes_ms
 * @property {number} players
 * @property {number} solved
 * @property {Attempt | null} attempt
 * @property {number | null} rank
 * @property {number} streak
 * @property {number} day_streak
 * @property {boolean} practice
 */

/**
 * @typedef {object} Today
 * @property {string} day
 * @property {string} first_day
 * @property {number} now_ms
 * @property {number} resets_ms
 * @property {Daily[]} dailies
 * @property {Daily[]} still_open
 * @property {string[]} favourites
 */

/** @typedef {{ step_ms: number, counts: number[] }} Spread */
/** @typedef {{ daily: Daily, spread: Spread }} DailyResults */

/**
 * @typedef {object} CalendarDay
 * @property {string} day
 * @property {number} number
 * @property {string | null} status
 * @property {number | null} time_ms
 * @property {boolean} playing
 */

/** @typedef {{ month: string, first_day: string, today: string, days: CalendarDay[] }} Calendar */

/** @typedef {{ id: string, name: string, label: string, look: Look | null }} ClubMember */
/** @typedef {{ id: string, name: string, size: number, member: boolean }} ClubSummary */

/**
 * @typedef {object} Club
 * @property {string} id
 * @property {string} name
 * @property {string} owner
 * @property {string} invite
 * @property {ClubMember[]} members
 * @property {string[]} games With none, it plays them all.
 * @property {number} league_days
 */

/** @typedef {Pick<Row, "rank" | "player" | "label" | "look"> & { points: number, played: number }} LeagueRow */

/**
 * @typedef {object} League
 * @property {string} club
 * @property {string} game
 * @property {string} month
 * @property {string} first_month
 * @property {string} this_month
 * @property {boolean} final
 * @property {number} best_days
 * @property {LeagueRow[]} rows
 * @property {{ month: string, rows: LeagueRow[] }[]} champions
 */

/**
 * @typedef {object} Delivery How one try at a post went.
 * @property {number} at_ms
 * @property {string} [failure]
 * @property {number} [status]
 * @property {string} [day] Whose results it had, unless it was a test.
 * @property {boolean} [again]
 */

/**
 * @typedef {object} Webhook
 * @property {string[]} hosts Those that the site allows.
 * @property {string | null} host
 * @property {string | null} service
 * @property {Delivery | null} last_sent
 * @property {Delivery | null} last_failure
 */

/**
 * @typedef {object} Ghost
 * @property {Player} player
 * @property {string} label
 * @property {Look | null} look
 * @property {string} status
 * @property {number | null} time_ms
 * @property {[timeMs: number, progress: number][]} trail
 * @property {number} rank
 */

/**
 * @typedef {object} Challenge
 * @property {string} id
 * @property {string} game
 * @property {number} goal
 * @property {Player | null} by
 * @property {string | null} day
 * @property {string | null} locked
 * @property {string | null} table
 * @property {string | null} status
 * @property {Row[]} standings
 * @property {number} total How many rows there are, on this page and off it.
 * @property {Row | null} own
 * @property {Ghost[]} ghosts
 * @property {number | null} opens_ms
 */

/**
 * @typedef {object} RaceResults
 * @property {string} id
 * @property {number} number
 * @property {string} game
 * @property {number} goal
 * @property {number} ended_ms
 * @property {Standing[]} standings
 * @property {string | null} series
 * @property {number | null} round
 * @property {Trails} trails
 */

/**
 * @typedef {object} Tally
 * @property {number} rank
 * @property {Player} player
 * @property {number} points
 * @property {(number | null)[]} rounds The points from each race, or null for one that was missed.
 * @property {number | null} moved The places that the last race gained.
 */

/** @typedef {Person & Tally} Total */

/**
 * @typedef {object} SeriesResults
 * @property {string} id
 * @property {number} planned
 * @property {RaceResults[]} races
 * @property {Total[]} totals
 * @property {string[]} champions
 */

/**
 * @typedef {object} Career
 * @property {string} game
 * @property {number} played
 * @property {number} won
 * @property {number | null} best_time_ms
 * @property {string | null} best_table
 * @property {number} dailies_solved
 * @property {number} streak
 * @property {number} best_streak
 * @property {number | null} rating
 * @property {[instantMs: number, rating: number][]} ratings
 */

/**
 * @typedef {object} PastGame
 * @property {string} table
 * @property {string} game
 * @property {number} goal
 * @property {string} kind
 * @property {number} ended_ms
 * @property {string} status
 * @property {number} progress
 * @property {number | null} time_ms
 * @property {number | null} rank
 * @property {number | null} racers
 * @property {string | null} race The id of its results.
 * @property {number} paused_ms
 * @property {boolean} second_hand
 */

/**
 * @typedef {object} Statistics
 * @property {number} played
 * @property {number} won
 * @property {number} run
 * @property {number} best_run
 * @property {number | null} best_ms
 * @property {string | null} best_table
 * @property {number | null} typical_ms
 * @property {number | null} fewest_moves
 * @property {number | null} best_score
 * @property {{ ended_ms: number, played_ms: number }[]} chart
 * @property {number} wins_per_point
 */

/**
 * @typedef {object} Comparison
 * @property {number} wins
 * @property {number} place
 * @property {number} run
 * @property {number} typical_ms
 * @property {number} played_ms
 * @property {boolean} fewest_moves
 * @property {boolean} best_score
 */

/**
 * @typedef {Pick<PastGame, "game" | "goal" | "status" | "progress" | "time_ms"> &
 *   { id: string, by: string | null, players: number, at_ms: number }} ListedChallenge
 */

/**
 * @typedef {object} Profile
 * @property {Player} player
 * @property {Look | null} look
 * @property {number} created_ms
 * @property {number} devices
 * @property {boolean} has_recovery_code
 * @property {Career[]} careers
 * @property {PastGame[]} recent
 */

/** @typedef {{ code: string, expires_ms: number | null }} SignInCode */

export {};
