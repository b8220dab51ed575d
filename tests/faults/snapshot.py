"""What Redis holds at the end, read without the server's code, but for its unpacking."""

import json
from dataclasses import dataclass, field, replace
from functools import cached_property

import msgspec

from samedeal.store import keys
from samedeal.store.rooms.races import race_fields
from samedeal.store.tables.packed import PackedTable
from tests.faults.stores import events_on, until

_HINT_MS = 10_000
_SOON_S = 10


@dataclass(frozen=True)
class StoredTable:
    """`log` holds (ms, sent, resolved). A number that is not set is None."""

    id: str
    deal: dict
    log: list
    status: str
    trail: str
    seq: int
    starts_ms: int
    progress: int
    hints: int
    undos: int
    progress_ms: int | None
    time_ms: int | None
    ended_ms: int | None
    paused_ms: int
    packed: bool = field(compare=False)

    @property
    def kind(self):
        return self.deal["kind"]

    @property
    def second_hand(self):
        return self.deal.get("second_hand", False)

    @property
    def hint_cost_ms(self):
        """A challenge takes it from the game that it was made from."""
        if self.kind == "challenge":
            return self.deal.get("hint_cost_ms", 0)
        return 0 if self.kind == "solo" else _HINT_MS

    @property
    def turned_up(self):
        return bool(self.progress) or self.status != "timed_out"

    @property
    def player(self):
        return self.deal["player"]

    @property
    def game(self):
        return self.deal["game"]

    @property
    def bot(self):
        return self.deal.get("ghost", False)

    @property
    def day(self):
        """Set only for a ranked attempt at a daily."""
        return self.deal["day"] if "ends_ms" in self.deal else None

    @property
    def merit(self):
        """Lower is better: winners by time, then the rest by progress, the earlier first."""
        if self.status == "won":
            return (0, self.time_ms)
        return (1, -self.progress, self.progress_ms or 0)


@dataclass(frozen=True)
class StoredRace:
    """`name` is ``CODE:ID``, and `results` is the race's copy.

    `tables` are in seating order, a bot's as it stood at the deadline. `head_starts` has every
    racer's, in milliseconds, and `bots` the levels of those among them.
    """

    name: str
    room: str
    number: int
    game: str
    phase: str
    ends_ms: int
    closed_ms: int | None
    tables: list
    results: dict
    head_starts: dict
    series: str | None
    round: int | None
    bots: tuple

    @property
    def id(self):
        return self.name.partition(":")[2]

    @property
    def removed(self):
        return {player for player, result in self.results.items() if result.get("removed")}

    @cached_property
    def places(self):
        """By player. A head start comes off a winner's time, and helps nobody else."""
        merits = [
            (2, *table.merit)
            if table.player in self.removed
            else (0, table.time_ms - self.head_starts[table.player])
            if table.status == "won"
            else table.merit
            for table in self.tables
        ]
        return dict(zip((table.player for table in self.tables), ranked(merits), strict=True))


@dataclass(frozen=True)
class QuickRoom:
    """`present` and `left` are the ids of the people who have a seat, and of those who had one."""

    code: str
    game: str
    present: set
    left: set


@dataclass(frozen=True)
class Snapshot:
    """`tables` are people's, and `bots` whole games. `series` has each one's number of races."""

    tables: dict
    bots: list
    races: list
    series: dict
    quick_rooms: dict


def ranked(merits):
    """Each one's rank, where equals share the better one."""
    return [1 + sum(other < merit for other in merits) for merit in merits]


async def waiting_in(store):
    """The lists of races that have yet to close, and the events that have yet to be handled.

    They are read in that order, as a race that closes moves from the one to the other. A month's
    end or a post may rightly wait for a later day.
    """
    waiting, (now_s, _) = [], await store.clock.redis.time()
    for node in await store.primaries():
        waiting += await node.client.keys("*}:deadlines")
        waiting += (
            event
            for event, due_ms in await events_on(node)
            if not (event.startswith(("month:", "post:")) and due_ms > (now_s + _SOON_S) * 1000)
        )
    return waiting


async def read_table(store, table_id):
    """None if there is none. It waits for Redis, so it can be used during play."""
    key = keys.table(table_id)

    async def read():
        return [await _read((await store.primary(key)).client, key)]

    return (await until(read))[0]


async def own_tables(store, player):
    """The ids of those outside races. It waits for Redis, as `read_table` does."""
    key = keys.player(player)

    async def read():
        redis, pattern = (await store.primary(key)).client, key.partition("}")[0] + "}:table:*"
        return [[await _read(redis, each) for each in await redis.keys(pattern)]]

    return {table.id for table in (await until(read))[0] if table and table.player == player}


async def read_tables(store):
    tables = {}
    for node in await store.primaries():
        for key in await node.client.keys("*}:table:*"):
            if table := await _read(node.client, key):
                tables[table.id] = table
    return tables


async def take_snapshot(store, deleted):
    """With the tables of `deleted` players put back in, as they were before they went."""
    tables = await read_tables(store) | {table.id: table for table in deleted}
    races, series, quick_rooms = [], {}, {}
    for node in await store.primaries():
        redis = node.client
        races += [_race(await redis.hgetall(key), tables) for key in await redis.keys("*}:race:*")]
        for key in await redis.keys("*}:series:*"):
            stored = json.loads(await redis.get(key))
            series[stored["id"]] = stored["races"]
        for key in await redis.keys("*}:room:*"):
            code, roster = key.rpartition(":")[2], json.loads(await redis.hget(key, "roster"))
            if "quick_ms" in roster:
                quick_rooms[code] = _quick_room(code, roster)
    people = {table.id: table for table in tables.values() if not table.bot}
    bots = [table for table in tables.values() if table.bot]
    return Snapshot(people, bots, races, series, quick_rooms)


async def _read(redis, key):
    both = redis.pipeline(transaction=True).hgetall(key)
    fields, log = await both.lrange(key.replace(":table:", ":log:"), 0, -1).execute()
    if "deal" in fields:
        return _table(fields, log, packed=False)
    return _table(*_unpacked(key, fields), packed=True) if fields else None


def _unpacked(key, stored):
    """A packed table's fields and log, as they were before."""
    packed = PackedTable.read(stored)
    fields = msgspec.to_builtins(packed.summary(key.rpartition(":")[2]))
    fields["deal"] = json.dumps(fields["spec"])
    fields["trail"] = "".join(f"{at_ms}:{progress} " for at_ms, progress in packed.trail())
    kept = {name: value for name, value in fields.items() if value is not None}
    return kept, [entry.line for entry in packed.log()]


def _table(fields, log, *, packed):
    deal = json.loads(fields["deal"])
    entries = [(int(at_ms), sent, resolved) for at_ms, sent, resolved in map(str.split, log)]
    names = ("seq", "starts_ms", "progress", "hints", "undos", "progress_ms", "time_ms", "ended_ms")
    numbers = {name: _number(fields, name) for name in names}
    numbers |= {"paused_ms": int(fields.get("paused_ms", 0)), "packed": packed}
    return StoredTable(deal["table"], deal, entries, fields["status"], fields["trail"], **numbers)


def _race(fields, tables):
    fields = race_fields(fields)
    lineup = json.loads(fields["lineup"])
    seats, ends_ms = lineup["seats"], int(fields["ends_ms"])
    whole = (_ended(tables[seat["table"]], seat, fields) for seat in seats)
    seated = [_cut_off(table, ends_ms) if table.bot else table for table in whole]
    room = seated[0].deal["race"]["room"]
    return StoredRace(
        name=f"{room}:{lineup['id']}",
        room=room,
        number=lineup["number"],
        game=lineup["game"],
        phase=fields["phase"],
        ends_ms=ends_ms,
        closed_ms=_number(fields, "closed_ms"),
        tables=seated,
        results={t.player: json.loads(fields.get(f"result:{t.player}", "{}")) for t in seated},
        head_starts={seat["person"]["id"]: seat.get("head_start_ms", 0) for seat in seats},
        series=lineup.get("series"),
        round=lineup.get("round"),
        bots=tuple(sorted(seat["person"]["bot"] for seat in seats if "bot" in seat["person"])),
    )


def _ended(table, seat, race):
    """Only the race knows how the game of someone who was deleted in the middle of it ended."""
    if not (seat.get("erased") and table.status == "playing"):
        return table
    resigned = json.loads(race.get(f"result:{table.player}", "{}")).get("status") == "resigned"
    return replace(table, status="resigned" if resigned else "timed_out")


def _cut_off(bot, ends_ms):
    """A bot's whole game is stored at the start. Only what comes before the deadline counts."""
    limit_ms = ends_ms - bot.starts_ms
    log = [entry for entry in bot.log if entry[0] < limit_ms]
    if log == bot.log:
        return bot
    rises = (tuple(map(int, rise.split(":"))) for rise in bot.trail.split())
    at_ms, best = max((rise for rise in rises if rise[0] < limit_ms), default=(None, 0))
    return replace(bot, log=log, status="timed_out", progress=best, progress_ms=at_ms, time_ms=None)


def _quick_room(code, roster):
    present = {person["id"] for person in roster["members"] if "bot" not in person}
    return QuickRoom(code, roster["plan"]["game"], present, set(roster.get("known", ())))


def _number(fields, name):
    return int(fields[name]) if name in fields else None
