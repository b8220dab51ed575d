"""A room, its roster and its races."""

from collections.abc import Collection, Mapping

from msgspec import Struct
from msgspec.structs import replace

from samedeal.model.ranking import Result, ranks
from samedeal.model.series import Series
from samedeal.model.tables import TableSpec
from samedeal_protocol.messages import Look


class Person(Struct, frozen=True, omit_defaults=True):
    """`label`, `colour` and `emblem` tell them apart in a room, and `look` is what they chose.

    `bot` is a bot's level.
    """

    id: str
    name: str
    label: str
    colour: int
    bot: str | None = None
    emblem: str | None = None
    look: Look | None = None


class Plan(Struct, frozen=True):
    """What the host has chosen for the next race. With no `limit_s`, the pace decides."""

    game: str
    pace: str
    limit_s: int | None
    seed: str | None
    difficulty: str


class Roster(Struct, frozen=True, omit_defaults=True):
    """All that people decide about a room.

    Attributes:
        host: Empty in a quick race's room.
        points: With `firsts`, the tally of the races before the current one.
        tally_from: The number of the first race that the tally counts.
        head_starts: Seconds by player id.
        known: Who has watched the room or left it, and so may watch it while it is locked.
        let_back: Who was removed, and may return even through the lock.
        former_host: Who last handed the room over.
        earlier: The ids of the last races before the current one.
        quick_ms: When a quick race is due to start.
    """

    host: str
    plan: Plan
    members: tuple[Person, ...]
    ready: frozenset[str] = frozenset()
    banned: tuple[str, ...] = ()
    locked: bool = False
    points: Mapping[str, int] = {}
    firsts: Mapping[str, int] = {}
    tally_from: int = 1
    series: Series | None = None
    head_starts: Mapping[str, int] = {}
    sitting_out: frozenset[str] = frozenset()
    known: tuple[str, ...] = ()
    let_back: tuple[str, ...] = ()
    former_host: str | None = None
    earlier: tuple[str, ...] = ()
    quick_ms: int | None = None


class Seat(Struct, frozen=True, omit_defaults=True):
    """An `erased` seat's table was deleted with its player."""

    person: Person
    table: str
    erased: bool = False
    head_start_ms: int = 0


class Lineup(Struct, frozen=True, omit_defaults=True):
    """What is fixed when a race is started. `round` is its number in its `series`."""

    id: str
    number: int
    game: str
    seed_hash: str | None
    seats: tuple[Seat, ...]
    series: str | None = None
    round: int | None = None


class Cue(Struct, frozen=True):
    """A bot's result from `at_ms` after the start."""

    at_ms: int
    player: str
    result: Result


class BotGame(Struct, frozen=True):
    """A bot's whole game, made at the start. Its `cues` reveal it as time passes."""

    spec: TableSpec
    log: tuple[str, ...]
    trail: str
    ending: Result
    cues: tuple[Cue, ...]


class Race(Struct, frozen=True):
    """`cue_ms` is when a bot's result next changes, and `ending` why the race closed."""

    lineup: Lineup
    phase: str
    starts_ms: int
    ends_ms: int
    cue_ms: int | None
    closed_ms: int | None
    results: Mapping[str, Result]
    ending: str | None = None

    def seat_of(self, player_id: str) -> Seat | None:
        return next((seat for seat in self.lineup.seats if seat.person.id == player_id), None)

    def result_of(self, seat: Seat) -> Result:
        result = self.results.get(seat.person.id, Result())
        return replace(result, head_start_ms=seat.head_start_ms)

    def places(self) -> dict[str, int]:
        """Each racer's place, by player id."""
        results = {seat.person.id: self.result_of(seat) for seat in self.lineup.seats}
        return dict(zip(results, ranks([*results.values()]), strict=True))


class Timing(Struct, frozen=True):
    """`grace_ms`, if not zero, is the most that a race goes on after its first win."""

    countdown_ms: int
    limit_ms: int
    grace_ms: int


class NewRace(Struct, frozen=True):
    """`roster` is the room's from now on, and `digest` that of every table's empty log."""

    roster: Roster
    lineup: Lineup
    timing: Timing
    specs: tuple[TableSpec, ...]
    bots: tuple[BotGame, ...]
    digest: str


class Presence(Struct, frozen=True):
    """A worker's lease on the players and the number of watchers that it has in a room.

    It expires by itself after `for_ms`.
    """

    worker: str
    players: Collection[str]
    for_ms: int
    watchers: int = 0


class StoredRoom(Struct, frozen=True):
    """`revision` counts changes to the roster, and `version` every change that players see.

    `occupied_ms` is when someone last came into the room while nobody was online in it.
    `watchers` counts them for each worker.
    """

    code: str
    now_ms: int
    version: int
    revision: int
    roster: Roster
    race: Race | None
    online: frozenset[str]
    last_seen_ms: Mapping[str, int]
    occupied_ms: int
    watchers: Mapping[str, int] = {}

    @property
    def used_ms(self) -> int:
        """When anyone was last in it."""
        return max(self.last_seen_ms.values(), default=0)

    @property
    def running(self) -> bool:
        return self.race is not None and self.race.phase != "results"
