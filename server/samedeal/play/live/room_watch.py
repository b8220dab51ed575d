"""Keeping one room's members and watchers on this worker up to date."""

import asyncio
from dataclasses import dataclass
from typing import Protocol

from samedeal.model.live import News, Progressed, Reacted
from samedeal.model.rooms import Presence
from samedeal.play.live.room_progress import RoomProgress
from samedeal.play.rooms.roster import member
from samedeal.play.rooms.service import Rooms
from samedeal.play.rooms.view import room_view
from samedeal.store.live import NewsStore
from samedeal.store.redis.errors import StoreUnavailable
from samedeal_protocol import Refused, encode
from samedeal_protocol.messages import Message, Reaction, Removed, Room

_PRESENCE_MS = 12_000
_RETRY_S = 0.5


class Follower(Protocol):
    """A connection that wants a room's events."""

    @property
    def player_id(self) -> str: ...

    def send_frame(self, frame: bytes) -> None:
        """Must not wait."""

    def send_table(self, table_id: str, only_if: str | None = None) -> None:
        """Sends a table as it stands, in turn with the connection's own requests.

        With `only_if`, it is sent only if it has that status.
        """


@dataclass(slots=True)
class _Told:
    """What a follower has been sent: a room version, and a table in a status.

    A `watcher` is sent no table, and does not count as online.
    """

    watcher: bool
    version: int | None = None
    table: tuple[str, str] | None = None


class RoomWatch:
    def __init__(
        self, code: str, rooms: Rooms, news: NewsStore, worker: str, pause_s: float
    ) -> None:
        self._pause_s = pause_s
        self._code = code
        self._rooms = rooms
        self._news = news
        self._worker = worker
        self._followers: dict[Follower, _Told] = {}
        self._progress = RoomProgress(code, self._broadcast)
        self._wake = asyncio.Event()
        self._stale = True
        self._version = 0
        # When the clock alone will next change the room.
        self._due_ms: int | None = None
        self._alarm: asyncio.TimerHandle | None = None

    def add(self, follower: Follower, *, watcher: bool) -> None:
        self._followers[follower] = _Told(watcher)
        self.refresh()

    def watchers(self) -> list[Follower]:
        return [follower for follower, told in self._followers.items() if told.watcher]

    def remove(self, follower: Follower) -> None:
        if self._followers.pop(follower, None):
            self.refresh()

    def refresh(self) -> None:
        self._stale = True
        self._wake.set()

    def check(self) -> None:
        """Renews our lease on presence, and reads the room if news of a change was lost."""
        self._wake.set()

    def hear(self, news: News) -> None:
        match news:
            case Progressed():
                self._progress.hear(news)
            case Reacted():
                self._broadcast(Reaction(self._code, news.player, news.emote))
            case _:
                self.refresh()

    async def run(self) -> None:
        """Returns once nobody follows the room, and Redis has been told so."""
        while True:
            await self._wake.wait()
            self._wake.clear()
            if not self._stale and await self._is_unchanged():
                continue
            self._stale, was_empty = False, not self._followers
            self._progress.hold()
            wait_s = await self._read()
            self._progress.release()
            if self._alarm:
                self._alarm.cancel()
            if was_empty and not self._followers:
                return
            if wait_s is not None:
                self._alarm = asyncio.get_running_loop().call_later(wait_s, self.refresh)
            await asyncio.sleep(self._pause_s)

    async def _is_unchanged(self) -> bool:
        race_id = self._progress.race_id
        try:
            pulse = await self._news.pulse(self._code, race_id, self._worker, _PRESENCE_MS)
        except StoreUnavailable:
            return False
        return (
            pulse is not None
            and pulse.version == self._version
            # Later news may have overtaken the answer.
            and pulse.progress <= self._progress.total
            and (self._due_ms is None or pulse.now_ms < self._due_ms)
        )

    async def _read(self) -> float | None:
        """Reads the room and passes it on. Returns when to read it again, even without news."""
        # Someone who joins during the read may not be in the room that it returns.
        followers = dict(self._followers)
        players = {follower.player_id for follower, told in followers.items() if not told.watcher}
        presence = Presence(self._worker, players, _PRESENCE_MS, len(self.watchers()))
        try:
            room, due_ms = await self._rooms.attend(self._code, presence)
        except StoreUnavailable:
            return _RETRY_S
        except Refused:
            for follower in followers:
                self._dismiss(follower, by_host=False)
            return None

        view = room_view(room)
        frame = encode(view)
        for follower, told in followers.items():
            if self._followers.get(follower) is not told:
                continue
            removed = follower.player_id in room.roster.banned
            if member(room, follower.player_id) or (told.watcher and not removed):
                self._update(follower, told, view, frame)
            else:
                self._dismiss(follower, by_host=removed)
        self._version, self._due_ms = room.version, due_ms
        self._progress.take_standings(room.race.lineup.id if room.race else "", view)
        return None if due_ms is None else (due_ms - room.now_ms) / 1000

    def _update(self, follower: Follower, told: _Told, view: Room, frame: bytes) -> None:
        returning = told.version is None
        if told.version != view.version:
            told.version = view.version
            follower.send_frame(frame)
        if told.watcher:
            return

        seat = next((row for row in view.standings if row.player.id == follower.player_id), None)
        if told.table and (seat is None or seat.table != told.table[0]):
            (earlier, status), told.table = told.table, None
            # The last race ended and the next began between two reads.
            if status in ("waiting", "playing"):
                follower.send_table(earlier, only_if="timed_out")
        if seat is None or seat.table is None or told.table == (seat.table, seat.status):
            return
        told.table = (seat.table, seat.status)
        # A win or a resignation is the player's own doing, so its reply has told them.
        if seat.status == "playing" or (seat.status == "timed_out" and not returning):
            follower.send_table(seat.table)

    def _dismiss(self, follower: Follower, *, by_host: bool) -> None:
        self.remove(follower)
        follower.send_frame(encode(Removed(self._code, by_host)))

    def _broadcast(self, event: Message) -> None:
        frame = encode(event)
        for follower, told in self._followers.items():
            if told.version is not None:
                follower.send_frame(frame)
