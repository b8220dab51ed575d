"""What the players did and were told, noted on their side of the network."""

import asyncio
from collections import Counter, defaultdict
from typing import NamedTuple

from samedeal_protocol import Client, requests
from samedeal_protocol.messages import Diff, Room, Table
from tests.faults.register import Register
from tests.faults.stores import PATIENCE_S
from tests.support.proxy import Proxy


class Finding(NamedTuple):
    """A broken promise. docs/faults.md lists the rules."""

    rule: str
    detail: str


class Arranged(NamedTuple):
    """A race as its host set it up.

    Attributes:
        head_starts: Milliseconds for each who is to race, by id.
        round_of: In a series: its id, this round's number, and the number of rounds.
        bots: The levels of those that were added, in order. None if that is not known.
    """

    game: str
    head_starts: dict
    round_of: tuple | None
    bots: tuple | None = ()

    @classmethod
    def of(cls, race, seconds=None, round_of=None):
        head_starts = {each.player.id: (seconds or {}).get(each, 0) * 1000 for each in race.racers}
        return cls(race.game, head_starts, round_of)


class ToldTally(NamedTuple):
    """A series as a `room` event gave it. `points` has (id, points) for each member."""

    series: str
    races: int
    played: int
    champions: frozenset
    points: tuple


class Paused(NamedTuple):
    """How long a solo game was paused in all. `most_ms` is None if it may have paused by itself."""

    least_ms: int
    most_ms: int | None


class TakenUp(NamedTuple):
    """A table that goes on from the first `at` moves of another."""

    source: str
    at: int


class Challenged(NamedTuple):
    """The table that a challenge was made from, and the ids of those who took it."""

    table: str
    takers: frozenset


class Closing(NamedTuple):
    """The register when a day closed, and the clubs that claimed a try at posting that day."""

    register: Register
    tried: set


class Journal:
    """It is all that the checker knows beyond the store.

    Attributes:
        days: Those of the run so far. The last is today.
        changing: Held to change the `register`, and wherever the checker must know how it stood.
        names_held: For each player, every name that they were given after the first.
        sent: For each table, every (seq, move) that went out.
        acknowledged: For each table, every (device, seq, move) that was answered with a diff.
        hinted: For each table where a hint was asked for, its seq then.
        hints_given: Those of them that have no deadline, and so must count the hint that came.
        before_packing: Ended tables as Redis held them before they were packed.
        deleted_tables: The same for deleted players' tables, just before they went.
        removed_from: The (room, number, player) of each whom a host removed during a race.
        raced: The games in which a racer has moved.
        tables_seen: Each device's mirror of a table when it was done with it.
        results_seen: Each member's and watcher's mirror of a room when its race had ended.
        dailies: The (player, game, day, table) of every ranked attempt that was handed out.
        arranged: For the (room, number) of each race that a host started, what was asked for.
        tallies_seen: What every `room` event said of its series.
        shown_to_watchers: The tables of which a watcher was sent anything.
        quick_seats: For each (player, `quick` request), the room of each answer, in order.
        quick_leavers: The (room, player) of each who did not wait for a quick race to start.
        most_seen_in: For each quick race's room, the most people that an event listed.
    """

    def __init__(self, first_day):
        self.days = [first_day]
        self.register = Register()
        self.changing = asyncio.Lock()
        self.tokens = {}
        self.names_held = defaultdict(list)
        self.sent = defaultdict(set)
        self.acknowledged = defaultdict(list)
        self._distinct = set()
        self.hinted = {}
        self.hints_given = set()
        self.paused = {}
        self.taken_up = {}
        self.challenges = {}
        self.closings = {}
        self.posts = []
        self.before_packing = {}
        self.deleted_tables = {}
        self.removed_from = set()
        self.raced = set()
        self.tables_seen = []
        self.results_seen = []
        self.dailies = set()
        self.arranged = {}
        self.tallies_seen = set()
        self.shown_to_watchers = set()
        self.quick_seats = defaultdict(list)
        self.quick_leavers = set()
        self.most_seen_in = Counter()
        self.endings = Counter()
        self.occasions = Counter()
        self.troubles = []
        self.troubled = asyncio.Event()

    @property
    def taps(self):
        """How many were acknowledged. One that two devices sent counts once."""
        return len(self._distinct)

    @property
    def saw_every_outcome(self):
        """A midnight or a slow machine can cut off any one race, so play waits for these."""
        rooms = self.results_seen
        statuses = {standing.status for room in rooms for standing in room.standings}
        return (
            statuses >= {"won", "resigned", "timed_out"}
            and any(room.race > 1 for room in rooms)
            and any(map(_is_rated, rooms))
        )

    def arrive(self, player, name, token):
        self.register.names[player], self.tokens[player] = name, token

    def name(self, player, name):
        self.register.names[player] = name
        self.names_held[player].append(name)

    def put_away(self, device, table):
        """The device is done with the table. Returns its last mirror."""
        self.tables_seen.append(device.tables.pop(table))
        return self.tables_seen[-1]

    def acknowledge(self, device, tap):
        self.acknowledged[tap.table].append((device, tap.seq, tap.move))
        self._distinct.add((tap.table, tap.seq, tap.move))

    def hear(self, room):
        if series := room.series:
            points = tuple((member.id, member.points) for member in room.members)
            champions = frozenset(series.champions)
            told = ToldTally(series.id, series.races, series.played, champions, points)
            self.tallies_seen.add(told)
        if room.quick_ms:
            people = sum(not member.bot for member in room.members)
            self.most_seen_in[room.room] = max(self.most_seen_in[room.room], people)

    async def reaches(self, taps):
        while self.taps < taps:
            await asyncio.sleep(0.005)

    def trouble(self, detail):
        self.troubles.append(Finding("play goes on", detail))
        self.troubled.set()


def _is_rated(room):
    played = [row.status for row in room.standings if row.progress and not row.bot]
    even = not any(row.head_start_ms for row in room.standings)
    return even and "won" in played and len(played) > 1


class Line(Proxy):
    """One device's way to the balancer."""

    connections = 0

    async def _serve(self, reader, writer):
        self.connections += 1
        await super()._serve(reader, writer)


class Device(Client):
    """A client on a line of its own, which notes its taps, seats and news in the journal."""

    def __init__(self, line, token, journal):
        super().__init__(f"http://127.0.0.1:{line.port}", token, on_event=self._hear)
        self.line = line
        self.token = token
        self.unanswered_taps = 0
        self.last_quick = None
        self.dealt = set()
        self._journal = journal

    async def request(self, request):
        async with asyncio.timeout(PATIENCE_S):
            if isinstance(request, requests.Tap):
                return await self._tap(request)
            reply = await super().request(request)
        if isinstance(reply, Table):
            self.dealt.add(reply.table)
        if isinstance(request, requests.Quick):
            self.last_quick = request
            self._journal.quick_seats[self.player.id, request].append(reply.room)
        return reply

    def _hear(self, event):
        if isinstance(event, Room):
            self._journal.hear(event)
            self.dealt |= {r.table for r in event.standings if r.player.id == self.player.id}
            self.dealt.discard(None)

    async def _tap(self, request):
        self._journal.sent[request.table].add((request.seq, request.move))
        self.unanswered_taps += 1
        try:
            reply = await super().request(request)
        finally:
            self.unanswered_taps -= 1
        self._journal.acknowledge(self, request)
        return reply


class Screen(Device):
    """A device that only watches."""

    def _hear(self, event):
        super()._hear(event)
        if isinstance(event, Table | Diff):
            self._journal.shown_to_watchers.add(event.table)
            # The checker reports it, so play need not wait for that table to end.
            self.tables.pop(event.table, None)
