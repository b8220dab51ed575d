"""What one run of the fault suite is to do."""

import asyncio
import contextlib
import random
from dataclasses import dataclass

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
MIDNIGHT = "midnight"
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
    hints: float = 0
    watch_logs: bool = False

    def dice(self, *purpose):
        return random.Random(repr((self.seed, *purpose)))

    @property
    def occasions(self):
        """What play must bring about, besides each ending of a race."""
        of_series = {"series completed", "won on a head start"} if self.series else set()
        return of_series | ({"filled a room", "raced alone"} if self.quick else set())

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
        return steps


SHORT = Plan()
BRIEF = Plan(taps=500, days=1, games=("tripeaks",))
LONG = Plan(
    rounds=25,
    taps=100_000,
    days=16,
    servers=3,
    players=24,
    rooms=7,
    series=3,
    longest_series=5,
    games=("tripeaks", "tripeaks", "klondike-1", "klondike-3"),
    hints=0.05,
)
