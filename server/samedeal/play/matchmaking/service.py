"""Quick races: whoever asks for a game at about the same time shares a room without a host."""

import secrets

from msgspec.structs import replace

from samedeal.model.rooms import Plan, Roster, StoredRoom
from samedeal.play.deals.choosing import check_offered, checked_game
from samedeal.play.matchmaking.starts import QuickStarts
from samedeal.play.players.identity import Caller
from samedeal.play.rooms import roster
from samedeal.play.rooms.codes import make_code
from samedeal.play.rooms.people import person_among
from samedeal.settings import Settings
from samedeal.store import Store
from samedeal.store.matchmaking import QuickSeat
from samedeal.turns import Turns

_MOST_RACERS = 8


class Matchmaking:
    def __init__(self, store: Store, starts: QuickStarts, settings: Settings) -> None:
        self._store = store
        self._starts = starts
        self._settings = settings
        self._size = min(_MOST_RACERS, settings.max_room_size)
        self._turns = Turns()

    async def seat(self, caller: Caller, game: str, key: str | None) -> str:
        """Returns the room's code. Asked again before the deal, or with the same key, the same."""
        game, request = checked_game(game), caller.own_id("quick", key)
        check_offered(game, self._settings)
        code = await self._seated_before(caller, game, request)
        tried, matches = "", self._store.matches
        # In turn, or a crowd would all try for the same seat, again and again.
        async with self._turns.at(game):
            while code is None:
                tried = await matches.gathering(game, tried, make_code(secrets.token_bytes(16)))
                await matches.note_seat(caller.id, game, QuickSeat(tried, request))
                code = tried if await self._take_seat(caller, game, tried) else None
        await self._store.players.keep(caller.id, ("room", code))
        return code

    async def _seated_before(self, caller: Caller, game: str, request: str) -> str | None:
        seat = await self._store.matches.seat(caller.id, game)
        room = await self._store.rooms.read(seat.room) if seat else None
        if seat is None or room is None or not _has_place(room, caller):
            return None
        if seat.request != request:
            if room.race and not (room.race.phase == "countdown" and room.race.seat_of(caller.id)):
                return None
            await self._store.matches.note_seat(caller.id, game, QuickSeat(room.code, request))
        return room.code

    async def _take_seat(self, caller: Caller, game: str, code: str) -> bool:
        """False if the room is full, about to start, or someone else's that has the same code."""
        while True:
            if (room := await self._store.rooms.read(code)) is None:
                if await self._open(caller, game, code):
                    return True
                continue
            due_ms, members = room.roster.quick_ms or 0, room.roster.members
            if not due_ms or room.roster.plan.game != game or room.race:
                return False
            if _has_place(room, caller):
                return True
            if not members or room.now_ms >= due_ms or len(members) >= self._size:
                return False
            seated, full = roster.with_member(room, caller), len(members) + 1 == self._size
            if await self._store.rooms.replace(
                room, replace(seated, quick_ms=room.now_ms) if full else seated
            ):
                if full:
                    self._starts.start(code)
                return True

    async def _open(self, caller: Caller, game: str, code: str) -> bool:
        wait_s = self._settings.quick_wait_s
        first = Roster(
            host="",
            plan=Plan(game, "sprint", limit_s=None, seed=None, difficulty="easy"),
            members=(person_among([], caller.id, caller.name, caller.look),),
            quick_ms=await self._store.link.now_ms() + round(wait_s * 1000),
        )
        opened = await self._store.rooms.create(code, secrets.token_hex(16), first)
        if opened:
            self._starts.start(code, wait_s)
        return opened


def _has_place(room: StoredRoom, caller: Caller) -> bool:
    """A member who was sitting out when the race fell due has missed it."""
    missed = caller.id in room.roster.sitting_out and room.now_ms >= (room.roster.quick_ms or 0)
    return roster.member(room, caller.id) is not None and not missed
