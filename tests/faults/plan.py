"""What one run of the fault suite is to do."""

import asyncio
import contextlib
import math
import random
from dataclasses import dataclass, replace

from samedeal.engine.games import GAMES
from tests.faults.stores import PATIENCE_S

KINDS = (
    "worker killed",
    "redis restarted",
    "failover",
    "reply dropped",
    "pubsub cut",
    "scripts flushed",
    "socket dropped",
    "reader stalled",
)
FATES = ("self deletion", "removed result", "ban", "deletion", "lifted ban", "forced rename")
MIDNIGHT = "midnight"
BACKUP = "backup"
PART_TAPS, PART_FAULTS = 100_000, 200
QUICK_WAIT_S = 0.5
# Where a failover can take a race back, those who wait for it must give up some time.
_LOSSY_PATIENCE_S = 6


@dataclass(frozen=True)
class Plan:
    """Play goes on until each fault and outcome has been seen, and `taps` are acknowledged.

    Attributes:
        store: ``sentinel``, ``cluster`` or ``single``. The last cannot fail over.
        confirm: Whether servers run with ``--confirm-replicas 1``.
        lossy: A failover may lose the latest taps, so only the store is held to account.
        rounds: How often each of `kinds` happens.
        rooms: How many are in use at a time for single races and rematches.
        series: How many more are in use for series, each of 2 to `longest_series` races.
        quick: Whether there are quick races, which need at least ten players.
        solos, challenges, visitors: How many of each are under way at a time.
        clubs: How many there are. Visitors need one.
        fates: What befalls the visitors, in turn.
        bots: The share of the `rooms` to which the host adds bots.
        backup: Whether one is taken during play, and restored afterwards.
        every_game: Whether each of `games` must be played in a race and as a daily.
        hints: The share of games in which a hint is taken.
        watch_logs: End at the first tap that nobody sent, as players may wait long after one.
    """

    seed: int = 1
    store: str = "sentinel"
    confirm: bool = True
    lossy: bool = False
    kinds: tuple[str, ...] = KINDS
    rounds: int = 1
    taps: int = 1500
    days: int = 4
    servers: int = 2
    players: int = 10
    rooms: int = 2
    series: int = 1
    longest_series: int = 3
    quick: bool = True
    games: tuple[str, ...] = ("tripeaks", "tripeaks", "tripeaks", "klondike-3")
    solos: int = 0
    challenges: int = 0
    clubs: int = 0
    visitors: int = 0
    fates: tuple[str, ...] = FATES
    bots: float = 0
    backup: bool = False
    every_game: bool = False
    hints: float = 0
    watch_logs: bool = False

    def dice(self, *purpose):
        return random.Random(repr((self.seed, *purpose)))

    @property
    def occasions(self):
        """What play must bring about, besides each ending of a race."""
        needs = (
            (self.series, ("series completed", "won on a head start")),
            (self.quick, ("filled a room", "raced alone")),
            (self.solos, ("pauses", "games taken up again", "games read before packing")),
            (self.challenges, ("challenges",)),
            (self.clubs, ("clubs left", "renames")),
            (self.visitors, [f"fate: {fate}" for fate in self.fates]),
            (self.bots and self.rooms, ("rooms with added bots",)),
        )
        return {occasion for wanted, occasions in needs if wanted for occasion in occasions}

    def made_lossy(self):
        """It leaves out what can only be checked against acknowledgements."""
        off = {"solos": 0, "challenges": 0, "clubs": 0, "visitors": 0, "backup": False}
        return replace(self, confirm=False, lossy=True, **off)

    @contextlib.asynccontextmanager
    async def patiently(self, what):
        try:
            async with asyncio.timeout(_LOSSY_PATIENCE_S if self.lossy else PATIENCE_S):
                yield
        except TimeoutError as error:
            error.add_note(f"waiting for {what}")
            raise

    def schedule(self):
        """The faults in a seeded order, with the midnights spread evenly among them."""
        steps = list(self.kinds * self.rounds)
        self.dice("schedule").shuffle(steps)
        for day in reversed(range(1, self.days)):
            steps.insert(len(self.kinds) * self.rounds * day // self.days, MIDNIGHT)
        if self.backup:
            steps.insert(len(steps) * 2 // 3, BACKUP)
        return steps


SHORT = Plan(solos=1, clubs=1, visitors=1, fates=FATES[:1], bots=0.3)
BRIEF = Plan(taps=500, days=1, games=("tripeaks",))
_LONG = Plan(
    servers=3,
    players=24,
    rooms=7,
    series=3,
    longest_series=5,
    # Each midnight waits for a win in the first, so that is a short one.
    games=tuple(dict.fromkeys(("tripeaks", *GAMES))),
    solos=2,
    challenges=1,
    clubs=3,
    visitors=3,
    bots=0.25,
    backup=True,
    every_game=True,
    hints=0.05,
)


def long_parts(taps, faults, parts=None):
    """Plans that come to at least so many of each. Every part has everything, a month's end too."""
    parts = parts or math.ceil(taps / PART_TAPS)
    taps, rounds = math.ceil(taps / parts), math.ceil(faults / parts / len(KINDS))
    # Rooms and unfinished games expire after 30 days, which the checker would take for a loss.
    return [replace(_LONG, taps=taps, rounds=rounds, days=min(6 + taps // 10_000, 16))] * parts
