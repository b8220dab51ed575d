"""What a player is in the middle of: unfinished games, and rooms that are still in use."""

import asyncio

from msgspec import Struct

from samedeal.batches import batches
from samedeal.engine.games import GAMES
from samedeal.model.players import LATEST_REFERENCES
from samedeal.model.ranking import Result
from samedeal.model.rooms import StoredRoom
from samedeal.model.tables import Summary
from samedeal.play.days import Days
from samedeal.play.players.identity import Caller
from samedeal.play.rooms.roster import member
from samedeal.store import Store

_AT_ONCE = 100
_LATEST_ROOMS = 20
# A room in which nobody races is offered for this long after anyone was last in it.
_ROOM_IN_USE_MS = 12 * 3_600_000
# Where others are waiting comes first, and then where the clock counts.
_URGENCY = {"race": 3, "daily": 2, "challenge": 1}


class Pursuit(Struct, frozen=True):
    """`kind` is a table's, ``room`` while the player has no race to run in it, or ``removed``.

    `active_ms` is when it was last played or visited, and `late` marks yesterday's daily.
    """

    kind: str
    game: str
    goal: int
    active_ms: int
    progress: int = 0
    table: str | None = None
    late: bool = False
    room: str | None = None
    others: tuple[str, ...] = ()


class UnderWay:
    def __init__(self, store: Store, days: Days) -> None:
        self._store = store
        self._days = days

    async def of(self, caller: Caller) -> list[Pursuit]:
        """The most pressing first, and of those the latest."""
        tables, codes = await asyncio.gather(
            self._store.players.references(caller.id, "table", LATEST_REFERENCES),
            self._store.players.references(caller.id, "room", LATEST_REFERENCES),
        )
        rooms = await asyncio.gather(*map(self._store.rooms.read, codes[:_LATEST_ROOMS]))
        found = [_in_room(caller, room) for room in rooms if room]
        for batch in batches(tables, _AT_ONCE):
            found += await asyncio.gather(*map(self._at_table, batch))
        return sorted(filter(None, found), key=_urgency, reverse=True)

    async def _at_table(self, table_id: str) -> Pursuit | None:
        if (game := await self._store.tables.current_summary(table_id)) is None:
            return None
        spec = game.spec
        if game.ended_ms is not None:
            await self._forget_if_counted(game)
            return None
        if not game.seq and spec.kind == "solo":
            return None
        active_ms = await self._store.tables.played_ms(game)
        goal, late = GAMES[spec.game].goal, False
        if spec.kind == "daily":
            late = spec.day != str(self._days.at(await self._store.link.now_ms()))
        return Pursuit(spec.kind, spec.game, goal, active_ms, game.progress, table_id, late)

    async def _forget_if_counted(self, game: Summary) -> None:
        """Counting drops the reference to a table, but older stores hold some that were missed."""
        spec = game.spec
        if await self._store.careers.has_counted(spec.game, spec.player, spec.table):
            await self._store.players.forget_table(spec.player, spec.table)


def _in_room(caller: Caller, room: StoredRoom) -> Pursuit | None:
    if caller.id in room.roster.banned:
        return Pursuit("removed", room.roster.plan.game, goal=0, active_ms=0, room=room.code)
    if member(room, caller.id) is None:
        return None
    race, others = room.race, [p for p in room.roster.members if p.id != caller.id]
    running = room.running
    game = race.lineup.game if race and running else room.roster.plan.game
    result = race.results.get(caller.id, Result()) if race and race.seat_of(caller.id) else None
    racing = running and result is not None and result.status == "playing"

    active_ms = room.used_ms
    in_use = running or room.now_ms - active_ms < _ROOM_IN_USE_MS
    # After a quick race, or one against bots alone, there is nobody to come back for.
    expected = race is None or any(not person.bot for person in others)
    if room.roster.quick_ms:
        expected = race is None and room.now_ms < room.roster.quick_ms
    if not racing and not (in_use and expected):
        return None
    return Pursuit(
        kind="race" if racing else "room",
        game=game,
        goal=GAMES[game].goal,
        active_ms=active_ms,
        progress=result.progress if result and racing else 0,
        room=room.code,
        others=tuple(person.label for person in sorted(others, key=lambda p: bool(p.bot))),
    )


def _urgency(pursuit: Pursuit) -> tuple[int, int]:
    return _URGENCY.get(pursuit.kind, 0), pursuit.active_ms
