"""Who plays what, in which room, and from how far into the game."""

from dataclasses import dataclass, field
from random import Random
from typing import Literal

from bench.load.recordings import MIXED, STAND_IN_TABLE, Deals, Recording
from bench.load.sockets import Line
from samedeal.engine.games import GAMES


@dataclass(frozen=True, slots=True)
class Scenario:
    """A player has made up to `deepest` moves before the clock starts."""

    title: str
    players: int
    room_size: int = 4
    workers: int = 1
    deepest: int = 150
    trial: Literal["steady", "reconnect", "surge"] = "steady"
    games: tuple[str, ...] = MIXED

    @property
    def rooms(self) -> int:
        return self.players // self.room_size

    @property
    def compared(self) -> bool:
        """Whether the other servers take part."""
        return self.workers == 1 and self.trial == "steady" and self.games == MIXED


SCENARIOS = {
    "100": Scenario("100 players", 100),
    "1000": Scenario("1,000 players", 1000),
    # The larger crowds start less deep, or getting them there would take most of the run.
    "5000": Scenario("5,000 players", 5000, deepest=100),
    "10000": Scenario("10,000 players on two workers", 10_000, workers=2, deepest=30),
    "room": Scenario("One room of 50", 50, room_size=50),
    "reconnect": Scenario("1,000 players reconnecting at once", 1000, trial="reconnect"),
    "surge": Scenario("12,000 players arriving at one worker", 12_000, deepest=0, trial="surge"),
    **{game: Scenario(f"1,000 players of {game}", 1000, games=(game,)) for game in GAMES},
}


@dataclass(slots=True, eq=False)
class Player:
    """`phase` is when in each second they tap. The server fills in what follows `line`."""

    recording: Recording
    seat: int
    depth: int
    phase: float
    line: Line = field(default_factory=Line)
    id: str = ""
    token: str = ""
    room: str = ""
    table: str = STAND_IN_TABLE


Room = list[Player]


def gather(scenario: Scenario, deals: Deals, taps: int) -> list[Room]:
    """The same crowd for every server. Nobody's game ends within `taps` more taps."""
    rng = Random(0)

    def player(deal: tuple[Recording, ...], seat: int) -> Player:
        recording = deal[seat % len(deal)]
        deepest = min(scenario.deepest, len(recording.moves) - taps - 1)
        return Player(recording, seat, rng.randint(0, deepest), rng.random())

    return [
        [player(deals[number % len(deals)], seat) for seat in range(scenario.room_size)]
        for number in range(scenario.rooms)
    ]


def everyone(rooms: list[Room]) -> list[Player]:
    return [player for room in rooms for player in room]
