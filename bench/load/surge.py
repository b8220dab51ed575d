"""More players than one worker can serve: room after room asks to start its race."""

import heapq
import itertools
import math
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from bench.load.contenders.same_deal import SameDeal, glance
from bench.load.crowd import Player, Room, everyone
from bench.load.sockets import Switchboard, TrialFailed, framed
from bench.load.tapping import without_pauses
from bench.load.trial import ON_DISK, Spread, spread
from samedeal_protocol import encode, requests

ARRIVALS_PER_S = 300
# Each player taps once a second until the end.
SURGE_S = 50
_GRACE_S = 5


@dataclass(frozen=True, slots=True)
class Surge:
    """`worst_second` is the highest p99 among the taps of any one second."""

    admitted: int
    refused: int
    taps: int
    unanswered: int
    latency: Spread
    worst_second: float
    lateness: Spread


def surge(site: SameDeal, rooms: list[Room]) -> Surge:
    with (
        tempfile.TemporaryDirectory(prefix="samedeal-load-", dir=ON_DISK) as folder,
        site.serving(Path(folder), workers=1) as server,
        Switchboard(server.port) as switchboard,
        without_pauses(),
    ):
        site.gather(switchboard, rooms)
        return _Arrivals(site, switchboard, rooms).play()


class _Arrivals:
    def __init__(self, site: SameDeal, switchboard: Switchboard, rooms: list[Room]) -> None:
        self._site = site
        self._switchboard = switchboard
        self._order = itertools.count()
        # When each is due, and the `seq` of the tap, or 0 for a host's Start.
        self._agenda: list[tuple[float, int, Player, int]] = []
        self._due: dict[tuple[Player, int], float] = {}
        self._waits: list[tuple[float, float]] = []
        self._playing: set[Player] = set()
        self._refused = 0
        for player in everyone(rooms):
            self._listen_to(player, len(rooms[0]))
        self._start = time.perf_counter()
        for number, room in enumerate(rooms):
            self._plan(number * len(room) / ARRIVALS_PER_S, room[0], 0)

    def play(self) -> Surge:
        lateness = spread(self._send_when_due())
        while self._due and self._now() < SURGE_S + _GRACE_S:
            self._switchboard.listen(0.05)
        waits = sorted([*self._waits, *((due, math.inf) for due in self._due.values())])
        seconds = itertools.groupby(waits, lambda tap: int(tap[0]))
        return Surge(
            admitted=len(self._playing),
            refused=self._refused,
            taps=len(waits),
            unanswered=len(self._due),
            latency=spread(wait for _, wait in waits),
            worst_second=max(spread(wait for _, wait in taps).p99 for _, taps in seconds),
            lateness=lateness,
        )

    def _send_when_due(self) -> Iterator[float]:
        """Gives how late each message was sent."""
        while (now := self._now()) < SURGE_S:
            if not self._agenda or self._agenda[0][0] > now:
                self._switchboard.listen(self._agenda[0][0] - now if self._agenda else 0.01)
                continue
            due, _, player, seq = heapq.heappop(self._agenda)
            if seq:
                self._due[player, seq] = due
                self._plan(due + 1, player, seq + 1)
            message = (
                self._site.tap(player, seq) if seq else encode(requests.RoomStart(player.room))
            )
            player.line.socket.send(framed(message))
            yield now - due

    def _listen_to(self, player: Player, room_size: int) -> None:
        def hear(message: bytes) -> None:
            seen = glance(message)
            if seen.t == "diff":
                due = self._due.pop((player, seen.seq or 0))
                self._waits.append((due, self._now() - due))
            elif seen.t == "table" and player not in self._playing:
                player.table = seen.table
                self._playing.add(player)
                self._plan(self._now() + player.phase, player, 1)
            elif seen.reason == "server_full":
                self._refused += room_size
            elif seen.t == "error":
                raise TrialFailed(f"The server refused: {seen.message}")

        player.line.hear = hear

    def _plan(self, due: float, player: Player, seq: int) -> None:
        heapq.heappush(self._agenda, (due, next(self._order), player, seq))

    def _now(self) -> float:
        return time.perf_counter() - self._start
