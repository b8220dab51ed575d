"""What the REST routes take and give. The OpenAPI document is made from these types.

A day is written ``2026-12-25``, in the server's time zone. A name ending in ``_ms`` is a
duration, or an instant counted from 1970, in milliseconds.
"""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from samedeal_protocol.messages import Look, Player, Standing

Format = Literal["json", "csv"]
LeagueDays = Annotated[int, Meta(ge=1, le=31)]


class Problem(Struct, frozen=True):
    """Any error. `code` is its kind, and `message` says it in English.

    `reason` is a stable key for the exact cause, and `params` has the values in the message.
    """

    code: str
    message: str
    reason: str = ""
    params: dict[str, Any] | None = None


class Health(Struct, frozen=True):
    status: str


class GameRecord(Struct, frozen=True):
    """A game written down: the deck in dealing order, the moves, and when each was made."""

    format: int
    game: str
    seed: str
    shuffle: str
    deck: tuple[str, ...]
    moves: tuple[str, ...]
    times_ms: tuple[int, ...]


class Row(Struct, frozen=True):
    """A place on a board or in a challenge. What does not apply there is null.

    `label` is the name, made unique among the rows sent or, on a club's board, among its members.
    `table` is the game to replay: on a weekly or monthly board, the one that set `time_ms`, the
    middle time of the `solved` days. `secret_until_ms` is set while that game could spoil a daily
    or race for the caller, and is when that closes.
    """

    rank: int
    player: Player
    label: str
    table: str | None = None
    status: str | None = None
    progress: int | None = None
    progress_ms: int | None = None
    time_ms: int | None = None
    hints: int | None = None
    undos: int | None = None
    solved: int | None = None
    streak: int | None = None
    rating: int | None = None
    races: int | None = None
    secret_until_ms: int | None = None
    look: Look | None = None


class BoardPage(Struct, frozen=True):
    """`day` picks the day, or the week or month that holds it. The default is today.

    A `limit` above 500 counts as 500.
    """

    day: str | None = None
    club: str | None = None
    limit: Annotated[int, Meta(ge=1)] = 50
    offset: Annotated[int, Meta(ge=0, le=1_000_000_000)] = 0
    format: Format = "json"


class InFormat(Struct, frozen=True):
    format: Format = "json"


class ChallengePage(Struct, frozen=True):
    """Without a `limit`, the standings have every row from `offset` on."""

    limit: Annotated[int, Meta(ge=1)] | None = None
    offset: Annotated[int, Meta(ge=0, le=1_000_000_000)] = 0
    format: Format = "json"


class Leaderboard(Struct, frozen=True):
    """One page of a board of `total` rows, which covers the days `first_day` to `last_day`.

    `around` is the caller's row with up to two on each side, the first of them at
    `around_offset`. It is empty if the caller has no row.
    """

    board: str
    game: str
    goal: int
    day: str
    first_day: str | None
    last_day: str | None
    club: str | None
    total: int
    offset: int
    entries: tuple[Row, ...]
    around: tuple[Row, ...]
    around_offset: int


class OneDay(Struct, frozen=True):
    """The default is today."""

    day: str | None = None


class OneMonth(Struct, frozen=True):
    """Written ``2026-12``. The default is this month."""

    month: str | None = None


class Attempt(Struct, frozen=True):
    """The caller's ranked attempt at a daily. It closes at `ends_ms`."""

    table: str
    status: str
    progress: int
    time_ms: int | None
    hints: int
    undos: int
    ends_ms: int


class Daily(Struct, frozen=True):
    """One game's deal of one day, as it stands for the caller.

    `players` counts the ended attempts, and `solved` the wins. `streak` is the caller's run of
    days solved, as of today, and `day_streak` the run that ends on this day. `practice` says if
    the deal can be played unranked now.
    """

    game: str
    goal: int
    day: str
    number: int
    closes_ms: int
    players: int
    solved: int
    attempt: Attempt | None
    rank: int | None
    streak: int
    day_streak: int = 0
    practice: bool = False


class Today(Struct, frozen=True):
    """Each game's daily, and in `still_open` those of yesterday that the caller can resume.

    `favourites` are the games that the caller or their clubs play, the closest first.
    """

    day: str
    first_day: str
    now_ms: int
    resets_ms: int
    dailies: tuple[Daily, ...]
    still_open: tuple[Daily, ...]
    favourites: tuple[str, ...] = ()


class Spread(Struct, frozen=True):
    """How many won in each `step_ms` of time, from zero. The last count takes all the slower."""

    step_ms: int
    counts: tuple[int, ...]


class DailyResults(Struct, frozen=True):
    daily: Daily
    spread: Spread


class CalendarDay(Struct, frozen=True):
    """`status` is that of the caller's ended attempt, and `playing` says that it has yet to end.

    `practice` says if the deal can be played unranked now.
    """

    day: str
    number: int
    status: str | None
    time_ms: int | None
    practice: bool
    playing: bool = False


class Calendar(Struct, frozen=True):
    """The days of a month, written ``2026-12``, that lie from `first_day` to `today`."""

    game: str
    month: str
    first_day: str
    today: str
    days: tuple[CalendarDay, ...]


class ClubMember(Struct, frozen=True):
    """`label` is the name, made unique in the club."""

    id: str
    name: str
    label: str
    look: Look | None = None


class Club(Struct, frozen=True):
    """A club as its members see it. Its link is ``/join/{invite}``.

    `games` are those that it has chosen. With none, it plays them all. Its league counts each
    member's best `league_days` of a month.
    """

    id: str
    name: str
    owner: str
    invite: str
    members: tuple[ClubMember, ...]
    games: tuple[str, ...] = ()
    league_days: int = 20


class LeagueMonth(Struct, frozen=True):
    """Written ``2026-12``. The default is this month."""

    month: str | None = None
    format: Format = "json"


class LeagueRow(Struct, frozen=True):
    """`played` counts all of a member's days, and `points` only the best."""

    rank: int
    player: Player
    label: str
    points: int
    played: int
    look: Look | None = None


class Champions(Struct, frozen=True):
    month: str
    rows: tuple[LeagueRow, ...]


class League(Struct, frozen=True):
    """A club's month in one game, counting each member's `best_days`. A `final` one never changes.

    `champions` are those of the last twelve months, the latest first.
    """

    club: str
    game: str
    month: str
    first_month: str
    this_month: str
    final: bool
    best_days: int
    rows: tuple[LeagueRow, ...]
    champions: tuple[Champions, ...]


class ClubSummary(Struct, frozen=True):
    """`member` says whether the caller is one."""

    id: str
    name: str
    size: int
    member: bool


class Clubs(Struct, frozen=True):
    """The caller's clubs, the one joined last first."""

    clubs: tuple[ClubSummary, ...]


class Ghost(Struct, frozen=True):
    """An earlier player's game: every rise of their progress, as (time_ms, progress)."""

    player: Player
    label: str
    status: str
    time_ms: int | None
    trail: tuple[tuple[int, int], ...]
    look: Look | None = None
    rank: int = 0


class Challenge(Struct, frozen=True):
    """A deal to beat. Its link is ``/c/{id}``.

    `table` and `status` are those of the caller's game. The standings name no table until that
    has ended. `locked` is ``daily`` or ``race`` while the deal is a secret that the caller may
    not have, and `day` is the day of a daily's deal. `opens_ms` is when that daily closes, if
    the caller is too late to start it and so can only wait. `total` counts all the rows, and `own`
    is the caller's, whether or not it is on the page.
    """

    id: str
    game: str
    goal: int
    by: Player | None
    day: str | None
    locked: str | None
    table: str | None
    status: str | None
    standings: tuple[Row, ...]
    ghosts: tuple[Ghost, ...]
    opens_ms: int | None = None
    total: int = 0
    own: Row | None = None


class RaceResults(Struct, frozen=True):
    """A race that has ended. Its link is ``/race/{id}``.

    `number` counts the races of its room, and `round` those of its `series`. `ending` is why it
    closed. `trails` has each racer's rises of progress as (time_ms, progress), and is empty in a
    series' list.
    """

    id: str
    number: int
    game: str
    goal: int
    ended_ms: int
    ending: str | None
    standings: tuple[Standing, ...]
    series: str | None = None
    round: int | None = None
    trails: dict[str, tuple[tuple[int, int], ...]] = {}


class Total(Struct, frozen=True):
    """A player's place in a series. `rounds` has their points in each race, or null if absent.

    `firsts` counts their first places. `moved` is the places that the last race gained them, and
    null if it was their first.
    """

    rank: int
    player: Player
    points: int
    firsts: int
    rounds: tuple[int | None, ...]
    moved: int | None
    label: str
    colour: int
    emblem: str | None
    bot: str | None


class SeriesResults(Struct, frozen=True):
    """The `races` that have ended, of the `planned` number. Its link is ``/series/{id}``.

    `champions` are ids, and empty until the last race has ended.
    """

    id: str
    planned: int
    races: tuple[RaceResults, ...]
    totals: tuple[Total, ...]
    champions: tuple[str, ...]


class Career(Struct, frozen=True):
    """The caller's figures in one game. `ratings` is (instant, rating) after each rated race."""

    game: str
    played: int
    won: int
    best_time_ms: int | None
    best_table: str | None
    dailies_solved: int
    streak: int
    best_streak: int
    rating: int | None
    ratings: tuple[tuple[int, int], ...]


class PastGame(Struct, frozen=True):
    """`kind` is ``solo``, ``race``, ``daily`` or ``challenge``. A race has `rank` of `racers`.

    `race` and `series` are the ids of its results, once the race has ended. `time_ms` includes
    `paused_ms`. A `second_hand` game took up someone else's, and is no win.
    """

    table: str
    game: str
    goal: int
    kind: str
    ended_ms: int
    status: str
    progress: int
    time_ms: int | None
    rank: int | None = None
    racers: int | None = None
    race: str | None = None
    series: str | None = None
    paused_ms: int = 0
    second_hand: bool = False


class Profile(Struct, frozen=True):
    """`devices` counts the tokens that sign this player in."""

    player: Player
    created_ms: int
    devices: int
    has_recovery_code: bool
    careers: tuple[Career, ...]
    recent: tuple[PastGame, ...]
    look: Look | None = None


class KeptGame(Struct, frozen=True):
    """`record` is null while it would spoil a race that the player could still run."""

    game: PastGame
    record: GameRecord | None


class Export(Struct, frozen=True):
    """All that is kept about a player, with every game that they have ended."""

    profile: Profile
    clubs: tuple[ClubSummary, ...]
    games: tuple[KeptGame, ...]


class SignInCode(Struct, frozen=True):
    """A code that signs a device in, typed or as the link ``/link#{code}``."""

    code: str
    expires_ms: int | None


class Joining(Struct, frozen=True):
    """A private site wants `invite`: its invitation, or a room's, club's or challenge's."""

    name: str
    invite: str | None = None


class Naming(Struct, frozen=True):
    name: str


class SigningIn(Struct, frozen=True):
    code: str


class NewClub(Struct, frozen=True):
    """The same `key` again makes no second club."""

    name: str
    key: str | None = None


class ClubChange(Struct, frozen=True):
    """Any of a new name, a member to hand the club to, its games, and its league's days."""

    name: str | None = None
    owner: str | None = None
    games: tuple[str, ...] | None = None
    league_days: LeagueDays | None = None


class NewChallenge(Struct, frozen=True):
    """One of the caller's own games, once it has ended."""

    table: str
