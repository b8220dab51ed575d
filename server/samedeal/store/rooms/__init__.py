"""Rooms and their races.

What people decide (members, host, settings) is one document, replaced by compare-and-set.
What the clock and the taps decide (phase, results) is changed by scripts.
"""

import asyncio
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

import msgspec

from samedeal.model.rooms import Lineup, NewRace, Presence, Race, Roster, StoredRoom
from samedeal.model.series import Series
from samedeal.store import keys
from samedeal.store.redis.link import RedisLink
from samedeal.store.redis.replies import as_json, paired, under
from samedeal.store.rooms.races import decode_race, packed_race, race_fields
from samedeal.store.tables.packed import packed_in


class RoomStore:
    def __init__(self, link: RedisLink, keep_ms: int) -> None:
        self._link = link
        self._keep_ms = keep_ms

    async def create(self, code: str, origin: str, roster: Roster) -> bool:
        """False if the code is taken, other than by a room from the same `origin`."""
        created = await self._run(
            "room_create",
            code,
            origin=origin,
            roster=as_json(roster),
            creator=roster.members[0].id,
            quick_ms=roster.quick_ms,
        )
        return bool(created)

    async def read(self, code: str, presence: Presence | None = None) -> StoredRoom | None:
        """The room, after moving its race on to the phase that is now due."""
        race_id = await self._link.call("HGET", keys.room(code), "race_id") or ""
        found = await self._run("room_read", code, race_id, presence=presence)
        if found == "moved":
            return await self.read(code, presence)
        return _room(code, found[0], paired(found[1]), paired(found[2])) if found else None

    async def race(self, race_id: str) -> Race | None:
        """A race as it is stored, without moving its phase on. It outlives its room."""
        race = keys.is_id(race_id) and await self._link.call("HGETALL", keys.race_by_id(race_id))
        return decode_race(paired(race)) if race else None

    async def series(self, series_id: str) -> Series | None:
        """A series as its room last had it. It outlives the room."""
        found = keys.is_id(series_id) and await self._link.call("GET", keys.series(series_id))
        return msgspec.json.decode(found, type=Series) if found else None

    async def replace(self, room: StoredRoom, roster: Roster) -> bool:
        """False if the roster has changed since `room` was read."""
        return await self._write("room_replace", room, roster)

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
            bot=bool(seat.person.bot),
            removed=removed,
        )
        return bool(done)

    async def start_race(self, room: StoredRoom, race: NewRace) -> bool:
        """Makes the race and all its tables at once. False as for `replace`."""
        specs = [*race.specs, *(bot.spec for bot in race.bots)]
        cues = sorted((cue for bot in race.bots for cue in bot.cues), key=lambda c: c.at_ms)
        seats = race.lineup.seats
        head_starts = {seat.person.id: seat.head_start_ms for seat in seats if seat.head_start_ms}
        return await self._write(
            "race_start",
            room,
            race.roster,
            race.lineup.id,
            [key for spec in specs for key in (keys.table(spec.table), keys.log(spec.table))],
            lineup=as_json(race.lineup),
            timing=race.timing,
            specs=[as_json(spec) for spec in specs],
            bots=[{"log": g.log, "trail": g.trail, "ending": g.ending} for g in race.bots],
            cues=cues,
            digest=race.digest,
            head_starts=as_json(head_starts) if head_starts else None,
        )

    async def end_race(self, code: str, race_id: str) -> None:
        await self._run("race_end", code, race_id)

    async def relabel(self, code: str, race_id: str, change: Callable[[Lineup], Lineup]) -> None:
        """Applies `change`, which is to how someone is shown, to a race's latest line-up."""
        while stored := paired(await self._link.call("HGETALL", keys.race(code, race_id))):
            lineup = decode_race(stored).lineup
            if (changed := change(lineup)) == lineup:
                return
            fields, packed = race_fields(stored), packed_in(stored)
            if packed:
                swap = packed, packed_race({**fields, "lineup": as_json(changed)})
            else:
                swap = fields["lineup"].encode(), as_json(changed).encode()
            script_keys, args = keys.around_race(code, race_id), self._surroundings(code, race_id)
            if await self._link.run(
                "race_relabel", script_keys, *swap, packed=bool(packed), **args
            ):
                return

    async def pack_race(self, race_id: str) -> None:
        """Does nothing unless it has closed. Its tables go first, as they take its start."""
        key = keys.race_by_id(race_id)
        while (stored := paired(await self._link.call("HGETALL", key))).get("phase") == "results":
            await self._link.run("race_pack", [key], stored["lineup"].encode(), packed_race(stored))

    async def call_off(self, code: str) -> None:
        """Takes a quick race that will never start off the list of those that are due."""
        await self._link.call("ZREM", keys.deadlines(keys.tag_of_name(code)), code)

    async def overdue(self, lists: Collection[str]) -> list[str]:
        """The codes of rooms whose race is due to start, begin or end, on these `deadlines`."""
        now_ms = await self._link.now_ms()
        due = (self._link.call("ZRANGE", key, 0, now_ms, "BYSCORE") for key in lists)
        return [code for codes in await asyncio.gather(*due) for code in codes]

    async def _write(
        self,
        script: str,
        room: StoredRoom,
        roster: Roster,
        race_id: str = "",
        more_keys: Sequence[str] = (),
        **args: object,
    ) -> bool:
        """Runs a script that replaces the roster, and with it the lasting copy of its series."""
        if roster.series and roster.series != room.roster.series:
            more_keys = [*more_keys, keys.series(roster.series.id)]
            args["series"] = as_json(roster.series)
        args |= {"revision": room.revision, "roster": as_json(roster)}
        return bool(await self._run(script, room.code, race_id, more_keys, **args))

    async def _run(
        self, script: str, code: str, race_id: str = "", more: Sequence[str] = (), **args: object
    ) -> Any:
        script_keys = [*keys.around_race(code, race_id), *more]
        return await self._link.run(
            script, script_keys, **self._surroundings(code, race_id), **args
        )

    def _surroundings(self, code: str, race_id: str) -> dict[str, object]:
        """The arguments that rooms/_race.lua works with."""
        return {"code": code, "race_id": race_id, "keep_ms": self._keep_ms}


def _room(code: str, now_ms: int, room: Mapping[str, str], race: Mapping[str, str]) -> StoredRoom:
    return StoredRoom(
        code=code,
        now_ms=now_ms,
        version=int(room["version"]),
        revision=int(room["revision"]),
        roster=msgspec.json.decode(room["roster"], type=Roster),
        race=decode_race(race) if race else None,
        online=frozenset(room["online"].split()),
        last_seen_ms={player: int(at) for player, at in under("seen:", room).items()},
        occupied_ms=int(room.get("occupied_ms", 0)),
        watchers={worker: int(lease.split()[1]) for worker, lease in under("watch:", room).items()},
    )
