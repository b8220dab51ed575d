"""Rooms and their races.

What people decide (members, host, settings) is one document, replaced by compare-and-set.
What the clock and the taps decide (phase, results) is changed by scripts.
"""

import asyncio
from collections.abc import Collection, Mapping, Sequence
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from samedeal.store import keys
from samedeal.store.link import RedisLink
from samedeal.store.replies import as_json, paired, under
from samedeal.store.tables import Deal


class Person(Struct, frozen=True):
    """`bot` is a bot's level."""

    id: str
    name: str
    label: str
    colour: int
    bot: str | None = None


class Plan(Struct, frozen=True):
    """The settings of the next race. A null limit means the pace's own."""

    game: str
    pace: str
    limit_s: int | None
    seed: str | None
    difficulty: str


class Roster(Struct, frozen=True):
    """`points` counts the races before the current one."""

    host: str
    plan: Plan
    members: tuple[Person, ...]
    ready: frozenset[str] = frozenset()
    banned: tuple[str, ...] = ()
    locked: bool = False
    points: Mapping[str, int] = {}


class Seat(Struct, frozen=True, omit_defaults=True):
    """An `erased` seat's table was deleted with its player."""

    person: Person
    table: str
    erased: bool = False


class Lineup(Struct, frozen=True):
    """What is fixed when a race is started."""

    id: str
    number: int
    game: str
    seed_hash: str | None
    seats: tuple[Seat, ...]


class Result(Struct, frozen=True, omit_defaults=True):
    """How far a racer has got. The status stays `playing` for one who ran out of time.

    `removed` and `projected` are as in a `Standing`.
    """

    status: str = "playing"
    progress: int = 0
    progress_ms: int | None = None
    time_ms: int | None = None
    hints: int = 0
    undos: int = 0
    removed: bool = False
    projected: bool = False


class Cue(Struct, frozen=True):
    """A ghost's result from `at_ms` after the start."""

    at_ms: int
    player: str
    result: Result


class Ghost(Struct, frozen=True):
    """A table that is already played to its `ending`."""

    deal: Deal
    log: tuple[str, ...]
    trail: str
    ending: Result
    cues: tuple[Cue, ...]


class Race(Struct, frozen=True):
    """`cue_ms` is when a ghost's result next changes, and `ending` why the race closed."""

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
    deals: tuple[Deal, ...]
    ghosts: tuple[Ghost, ...]
    digest: str


class Presence(Struct, frozen=True):
    """The players whom one worker has in a room. The claim lapses after `for_ms`."""

    worker: str
    players: Collection[str]
    for_ms: int


class StoredRoom(Struct, frozen=True):
    """`revision` counts changes to the roster, and `version` every change that players see.

    `occupied_ms` is when someone last came into the room while nobody was online in it.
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


class RoomStore:
    def __init__(self, link: RedisLink, keep_ms: int) -> None:
        self._link = link
        self._keep_ms = keep_ms

    async def create(self, code: str, origin: str, roster: Roster) -> bool:
        """False if the code is taken, other than by a room from the same `origin`."""
        created = await self._run(
            "room_create", code, origin=origin, roster=as_json(roster), host=roster.host
        )
        return bool(created)

    async def read(self, code: str, presence: Presence | None = None) -> StoredRoom | None:
        """The room, after moving its race on to the phase that is now due."""
        race_id = await self._link.call("HGET", keys.room(code), "race_id") or ""
        found = await self._run("room_read", code, race_id, presence=presence)
        if found == "moved":
            return await self.read(code, presence)
        return _room(code, found[0], paired(found[1]), paired(found[2])) if found else None

    async def race(self, code: str, race_id: str) -> Race | None:
        """Any race of the room, as last settled."""
        race = await self._link.call("HGETALL", keys.race(code, race_id))
        return _race(paired(race)) if race else None

    async def replace(self, room: StoredRoom, roster: Roster) -> bool:
        """False if the roster has changed since `room` was read."""
        done = await self._run(
            "room_replace", room.code, revision=room.revision, roster=as_json(roster)
        )
        return bool(done)

    async def depart(
        self, room: StoredRoom, roster: Roster, player_id: str, *, removed: bool
    ) -> bool:
        """As `replace`, for a roster that a player has left. It also ends their race."""
        if room.race is None or (seat := room.race.seat_of(player_id)) is None:
            return await self.replace(room, roster)
        race_id = room.race.lineup.id
        done = await self._link.run(
            "room_depart",
            [keys.table(seat.table), keys.log(seat.table), *keys.around_race(room.code, race_id)],
            **self._surroundings(room.code, race_id),
            revision=room.revision,
            roster=as_json(roster),
            table=seat.table,
            player=player_id,
            ghost=bool(seat.person.bot),
            removed=removed,
        )
        return bool(done)

    async def start_race(self, room: StoredRoom, race: NewRace) -> bool:
        """Makes the race and all its tables at once. False as for `replace`."""
        deals = [*race.deals, *(ghost.deal for ghost in race.ghosts)]
        cues = sorted((cue for ghost in race.ghosts for cue in ghost.cues), key=lambda c: c.at_ms)
        done = await self._run(
            "race_start",
            room.code,
            race.lineup.id,
            [key for deal in deals for key in (keys.table(deal.table), keys.log(deal.table))],
            revision=room.revision,
            roster=as_json(race.roster),
            lineup=as_json(race.lineup),
            timing=race.timing,
            deals=[as_json(deal) for deal in deals],
            ghosts=[{"log": g.log, "trail": g.trail, "ending": g.ending} for g in race.ghosts],
            cues=cues,
            digest=race.digest,
        )
        return bool(done)

    async def end_race(self, code: str, race_id: str) -> None:
        await self._run("race_end", code, race_id)

    async def relabel(
        self, code: str, race_id: str, player_id: str, name: str, *, erased: bool
    ) -> None:
        """Changes a player's seat in a race's line-up."""
        while before := await self._link.call("HGET", keys.race(code, race_id), "lineup"):
            lineup = msgspec.json.decode(before, type=Lineup)
            seats = tuple(
                Seat(replace(seat.person, name=name, label=name), seat.table, erased)
                if seat.person.id == player_id
                else seat
                for seat in lineup.seats
            )
            after = as_json(replace(lineup, seats=seats))
            if await self._run("race_relabel", code, race_id, before=before, after=after):
                return

    async def overdue(self) -> list[str]:
        """The codes of rooms whose race is due to begin or end."""
        now_ms = await self._link.now_ms()
        due = (
            self._link.call("ZRANGE", keys.deadlines(tag), 0, now_ms, "BYSCORE")
            for tag in keys.TAGS
        )
        return [code for codes in await asyncio.gather(*due) for code in codes]

    async def _run(
        self, script: str, code: str, race_id: str = "", tables: Sequence[str] = (), **args: object
    ) -> Any:
        script_keys = [*keys.around_race(code, race_id), *tables]
        return await self._link.run(
            script, script_keys, **self._surroundings(code, race_id), **args
        )

    def _surroundings(self, code: str, race_id: str) -> dict[str, object]:
        """The arguments that shared/race.lua works with."""
        return {"code": code, "race_id": race_id, "news": keys.NEWS, "keep_ms": self._keep_ms}


def _room(code: str, now_ms: int, room: Mapping[str, str], race: Mapping[str, str]) -> StoredRoom:
    return StoredRoom(
        code=code,
        now_ms=now_ms,
        version=int(room["version"]),
        revision=int(room["revision"]),
        roster=msgspec.json.decode(room["roster"], type=Roster),
        race=_race(race) if race else None,
        online=frozenset(room["online"].split()),
        last_seen_ms={player: int(at) for player, at in under("seen:", room).items()},
        occupied_ms=int(room.get("occupied_ms", 0)),
    )


def _race(race: Mapping[str, str]) -> Race:
    return Race(
        lineup=msgspec.json.decode(race["lineup"], type=Lineup),
        phase=race["phase"],
        starts_ms=int(race["starts_ms"]),
        ends_ms=int(race["ends_ms"]),
        cue_ms=int(race["cue_ms"]) if "cue_ms" in race else None,
        closed_ms=int(race["closed_ms"]) if "closed_ms" in race else None,
        results={
            player: msgspec.json.decode(result, type=Result)
            for player, result in under("result:", race).items()
        },
        ending=race.get("ending"),
    )
