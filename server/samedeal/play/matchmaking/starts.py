"""Starting quick races, which have no host to do it."""

import asyncio
import contextlib
import secrets

import structlog
from msgspec.structs import replace

from samedeal.model.rooms import Person, Roster, StoredRoom
from samedeal.play.rooms import roster
from samedeal.play.rooms.race_start import RaceStarter
from samedeal.settings import Settings
from samedeal.store import keys
from samedeal.store.redis.errors import StoreUnavailable
from samedeal.store.rooms import RoomStore
from samedeal_protocol import Refused

_BOT_LEVEL = "regular"
# Someone who was here this recently may only be reloading the page, and is waited for.
_JUST_GONE_MS = 3000
_LOOK_AGAIN_S = 0.1


class _LeftAloneError(Exception):
    """The last rival went while the deal was being found."""


class QuickStarts:
    def __init__(self, store: RoomStore, starter: RaceStarter, settings: Settings) -> None:
        self._store = store
        self._starter = starter
        self._settings = settings
        self._tasks: set[asyncio.Task[None]] = set()
        self._starting: set[str] = set()

    def start(self, code: str, wait_s: float = 0) -> None:
        """In the background. Any number of workers may try, and the race starts once."""
        task = asyncio.create_task(self._start_after(wait_s, code))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()

    async def _start_after(self, wait_s: float, code: str) -> None:
        await asyncio.sleep(wait_s)
        if code in self._starting:
            return
        self._starting.add(code)
        try:
            # The sweep tries again.
            with contextlib.suppress(Refused, StoreUnavailable):
                while await self._line_up(code):
                    with contextlib.suppress(_LeftAloneError):
                        await self._starter.start(code, 1, _check_rivals)
        except Exception:
            structlog.get_logger().exception("quick race failed to start", room=code)
        finally:
            self._starting.remove(code)

    async def _line_up(self, code: str) -> bool:
        """Settles who races. False if there is no race to start, or not yet."""
        while (room := await self._store.read(code)) and room.race is None:
            if not room.roster.members:
                await self._store.call_off(code)
                return False
            if _awaits_someone(room):
                await asyncio.sleep(_LOOK_AGAIN_S)
                continue
            if (lined_up := self._lined_up(room)) is None:
                return False
            settled = lined_up == room.roster or await self._store.replace(room, lined_up)
            if settled and lined_up.members:
                return True
        return False

    def _lined_up(self, room: StoredRoom) -> Roster | None:
        """Those who have gone sit out, and someone left alone gets a bot.

        None while everyone is away, as after a restart. If they stay away, the room is emptied.
        """
        racers = _racers(room.roster)
        gone = {person.id for person in racers if not person.bot} - room.online
        if all(person.bot or person.id in gone for person in racers):
            given_up = _late_ms(room) > self._settings.host_away_s * 1000
            return replace(room.roster, members=()) if given_up else None
        lined_up = room.roster
        if len(racers) - len(gone) == 1:
            bot_id = keys.make_id(keys.tag_of_name(room.code), secrets.token_bytes(16))
            lined_up = roster.with_bot(room, bot_id, _BOT_LEVEL, len(lined_up.members) + 1)
        return replace(lined_up, sitting_out=lined_up.sitting_out | gone)


def _racers(seated: Roster) -> list[Person]:
    return [person for person in seated.members if person.id not in seated.sitting_out]


def _late_ms(room: StoredRoom) -> int:
    return room.now_ms - (room.roster.quick_ms or 0)


def _awaits_someone(room: StoredRoom) -> bool:
    """Whether a racer has only just gone, or is about to come online."""
    away = {person.id for person in _racers(room.roster) if not person.bot} - room.online
    # After an outage, the first to come back must not leave without the others.
    if away and room.online and 0 <= room.now_ms - room.occupied_ms < _JUST_GONE_MS:
        return True
    return _late_ms(room) < _JUST_GONE_MS and any(
        0 <= room.now_ms - room.last_seen_ms.get(player, room.now_ms) < _JUST_GONE_MS
        for player in away
    )


def _check_rivals(room: StoredRoom) -> None:
    if room.race is None and len(_racers(room.roster)) == 1:
        raise _LeftAloneError
