"""What the server sends: replies, which carry a request's `id`, and events, which have none.

Statuses, phases and codes are plain strings, so that values added later still decode.
"""

from typing import Any

from msgspec import Struct

Piles = dict[str, tuple[int, tuple[str, ...]]]


class Player(Struct, frozen=True):
    id: str
    name: str


class Look(Struct, frozen=True):
    """The colour, from 0 to 9, and the emblem that a player has chosen, if they have."""

    colour: int | None = None
    emblem: str | None = None


class Standing(Struct, frozen=True):
    """One racer's place. Times count from the start and include what hints cost.

    `removed` says that the host ended this game by removing its player. `projected` says that
    the race closed before this bot got so far, and the row is what it would have done. `hint_ms`
    is what the hints added to the times. `time_ms` is the true time, and winners rank by it less
    `head_start_ms`. `can_finish` says that one tap would win.
    """

    rank: int
    player: Player
    table: str | None
    status: str
    progress: int
    progress_ms: int | None
    time_ms: int | None
    label: str
    colour: int
    hints: int
    undos: int
    bot: str | None
    removed: bool = False
    projected: bool = False
    hint_ms: int = 0
    head_start_ms: int = 0
    emblem: str | None = None
    can_finish: bool = False


class Member(Struct, frozen=True):
    """Someone in a room. `label` is their name, made unique there; `points` is their tally.

    `bot` is a bot's level, and None for a person. `head_start_ms` is for the next race.
    """

    id: str
    name: str
    label: str
    colour: int
    online: bool
    ready: bool
    points: int
    bot: str | None
    head_start_ms: int = 0
    emblem: str | None = None
    sitting_out: bool = False


class NextRace(Struct, frozen=True):
    """What the host has chosen. `seeded` says that a seed was typed, but not which.

    `custom_limit` says that the host set `limit_s`, which otherwise follows the game and the pace.
    """

    game: str
    pace: str
    limit_s: int
    seeded: bool
    difficulty: str
    custom_limit: bool = False


class Series(Struct, frozen=True):
    """`played` of the `races` have ended. `champions` are ids, and empty until all have.

    `games` are played in turn. With none, the host chooses before each race.
    """

    id: str
    races: int
    played: int
    champions: tuple[str, ...]
    games: tuple[str, ...] = ()


class Message(Struct, frozen=True, kw_only=True, tag_field="t", omit_defaults=True):
    id: int | None = None


class Welcome(Message, frozen=True, tag="welcome"):
    player: Player
    now_ms: int
    look: Look | None = None


class Pong(Message, frozen=True, tag="pong"):
    now_ms: int


class Ok(Message, frozen=True, tag="ok", omit_defaults=False):
    room: str | None = None
    move: str | None = None


class Error(Message, frozen=True, tag="error"):
    """The fields are those of `Refused`."""

    code: str
    message: str
    reason: str = ""
    params: dict[str, Any] | None = None


class Table(Message, frozen=True, tag="table"):
    """A whole table. It replaces whatever the client holds.

    `day` is set if the deal is a daily's, and `practice` if this is not the ranked attempt at it.
    While the game is on, its time with hints is the server's clock less `counts_from_ms`.
    `counters` has what no pile shows, and `deal_number` is set if the player asked for one.
    The time played is the whole time less `paused_ms`. `move_count` leaves out what was undone, and
    `safe` has those of `moves` that can never cost a win.
    """

    table: str
    game: str
    seq: int
    piles: Piles
    moves: tuple[str, ...]
    status: str
    progress: int
    stuck: bool
    starts_ms: int
    ends_ms: int | None
    goal: int
    score: int
    undos: int
    hints: int
    hint_cost_ms: int
    time_ms: int | None
    room: str | None
    race: int | None
    difficulty: str | None
    day: str | None = None
    practice: bool = False
    challenge: str | None = None
    seed_hash: str | None = None
    counts_from_ms: int | None = None
    counters: dict[str, int] = {}
    deal_number: int | None = None
    paused: bool = False
    paused_ms: int = 0
    move_count: int = 0
    safe: tuple[str, ...] = ()


class Diff(Message, frozen=True, tag="diff"):
    """The answer to a tap. `piles` holds only those that changed."""

    table: str
    seq: int
    piles: Piles
    moves: tuple[str, ...]
    status: str
    progress: int
    stuck: bool
    score: int
    undos: int
    time_ms: int | None = None
    counters: dict[str, int] = {}
    move_count: int = 0
    safe: tuple[str, ...] = ()


class Room(Message, frozen=True, tag="room"):
    """`ending` is why the race closed: ``finished``, ``time`` or ``host``.

    `removed` has the ids of the last few players whom the host removed. `race_id` names the race
    for good, and `round` is its number in `series`. `quick_ms` is set in a quick race's room, which
    has no host, and is when its countdown is due.
    """

    room: str
    race: int
    version: int
    phase: str
    host: str
    starts_ms: int | None
    ends_ms: int | None
    standings: tuple[Standing, ...]
    game: str
    goal: int
    seed_hash: str | None
    locked: bool
    members: tuple[Member, ...]
    next: NextRace
    ending: str | None = None
    removed: tuple[str, ...] = ()
    series: Series | None = None
    race_id: str | None = None
    round: int | None = None
    quick_ms: int | None = None


class Progress(Message, frozen=True, tag="progress"):
    """By player id: the best `progress` of those who rose, and the `ranks` that have changed."""

    room: str
    race: int
    progress: dict[str, int]
    ranks: dict[str, int] = {}


class Reaction(Message, frozen=True, tag="reaction"):
    room: str
    player: str
    emote: str


class Removed(Message, frozen=True, tag="removed"):
    """The player is no longer in the room, and gets no more of its events.

    Unless it is `by_host`, they have left on another connection, or the room is gone.
    """

    room: str
    by_host: bool = False


class Chart(Message, frozen=True, tag="chart"):
    """For each racer's id, every rise of their best progress as (time_ms, progress)."""

    room: str
    race: int
    trails: dict[str, tuple[tuple[int, int], ...]]


class HeadStarts(Message, frozen=True, tag="head_starts"):
    """Suggested `seconds` for each member's id. One whose times are unknown is left out."""

    room: str
    seconds: dict[str, int]


class Players(Message, frozen=True, tag="players"):
    players: tuple[Player, ...]
