"""Quick races: whoever asks for a game at about the same time shares a room without a host."""

import asyncio
import contextlib
import secrets

import structlog
from msgspec.structs import replace

from samedeal.model.rooms import Plan, Roster, StoredRoom
from samedeal.play.deals.choosing import check_offered, checked_game
from samedeal.play.players.identity import Caller
from samedeal.play.rooms import roster
from samedeal.play.rooms.codes import make_code
from samedeal.play.rooms.people import person_among
from samedeal.play.rooms.race_start import RaceStarter
from samedeal.settings import Settings
from samedeal.store import Store, keys
from samedeal.store.matchmaking import QuickSeat
from samedeal.store.redis.errors import StoreUnavailable
from samedeal_protocol import Refused

_MOST_RACERS = 8
_BOT_LEVEL = "regular"
# Someone who was here this recently may only be reloading the page.
_JUST_GONE_MS = 3000


class Matchmaking:
    def __init__(self, store: Store, starter: RaceStarter, settings: Settings) -> None:
        self._store = store
        self._starter = starter
        self._settings = settings
        self._size = min(_MOST_RACERS, settings.max_room_size)
        self._starts: set[asyncio.Task[None]] = set()
        self._starting: set[str] = set()

    async def seat(self, caller: Caller, game: str, key: str | None) -> str:
        """Returns the room's code. Asked again before the deal, or with the same key, the same."""
        game, request = checked_game(game), caller.own_id("quick", key)
        check_offered(game, self._settings)
        code = await self._seated_before(caller, game, request)
        tried, matches = "", self._store.matches
        while code is None:
            tried = await matches.gathering(game, tried, make_code(secrets.token_bytes(16)))
            await matches.note_seat(caller.id, game, QuickSeat(tried, request))
            code = tried if await self._take_seat(caller, game, tried) else None
        await self._store.players.keep(caller.id, ("room", code))
        return code

    def start_if_due(self, room: StoredRoom) -> None:
        """For the sweep, in case the worker that was to start a quick race has died."""
        if room.roster.quick_ms and room.race is None:
            self._start_in(0, room.code)

    def close(self) -> None:
        for task in self._starts:
            task.cancel()

    async def _seated_before(self, caller: Caller, game: str, request: str) -> str | None:
        seat = await self._store.matches.seat(caller.id, game)
        room = await self._store.rooms.read(seat.room) if seat else None
        if seat is None or room is None or roster.member(room, caller.id) is None:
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
            if roster.member(room, caller.id):
                return True
            if not members or room.now_ms >= due_ms or len(members) >= self._size:
                return False
            seated, full = roster.with_member(room, caller), len(members) + 1 == self._size
            if await self._store.rooms.replace(
                room, replace(seated, quick_ms=room.now_ms) if full else seated
            ):
                if full:
                    self._start_in(0, code)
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
            self._start_in(wait_s, code)
        return opened

    def _start_in(self, wait_s: float, code: str) -> None:
        task = asyncio.create_task(self._start_after(wait_s, code))
        self._starts.add(task)
        task.add_done_callback(self._starts.discard)

    async def _start_after(self, wait_s: float, code: str) -> None:
        await asyncio.sleep(wait_s)
        if code in self._starting:
            return
        self._starting.add(code)
        try:
            # The sweep tries again.
            with contextlib.suppress(Refused, StoreUnavailable):
                if await self._line_up(code):
                    await self._starter.start(code, 1)
        except Exception:
            structlog.get_logger().exception("quick race failed to start", room=code)
        finally:
            self._starting.remove(code)

    async def _line_up(self, code: str) -> bool:
        """Settles who races. False if there is no race to start, or not yet."""
        while (room := await self._store.rooms.read(code)) and room.race is None:
            if not room.roster.members:
                await self._store.rooms.call_off(code)
                return False
            if (lined_up := self._lined_up(room)) is None:
                return False
            settled = lined_up == room.roster or await self._store.rooms.replace(room, lined_up)
            if settled and lined_up.members:
                return True
        return False

    def _lined_up(self, room: StoredRoom) -> Roster | None:
        """Those who have gone sit out, and someone left alone gets a bot.

        None while everyone is away, as after a restart. If they stay away, the room is emptied.
        """
        people = {person.id for person in room.roster.members if not person.bot}
        gone = room.roster.sitting_out | frozenset(
            player
            for player in people - room.online
            if room.last_seen_ms.get(player, room.now_ms) < room.now_ms - _JUST_GONE_MS
        )
        if gone == people:
            late_ms = room.now_ms - (room.roster.quick_ms or 0)
            given_up = late_ms > self._settings.host_away_s * 1000
            return replace(room.roster, members=()) if given_up else None
        lined_up = room.roster
        if len(lined_up.members) - len(gone) == 1:
            bot_id = keys.make_id(keys.tag_of_name(room.code), secrets.token_bytes(16))
            lined_up = roster.with_bot(room, bot_id, _BOT_LEVEL, self._size + 1)
        return replace(lined_up, sitting_out=gone)
