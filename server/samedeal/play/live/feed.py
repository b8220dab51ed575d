"""Routes news to this worker's connections, and to the rooms that they are in."""

import asyncio
import itertools
import secrets
from collections.abc import Sequence
from typing import Protocol

import structlog

from samedeal.model.live import News, RoomNews
from samedeal.model.rooms import StoredRoom
from samedeal.play.live.room_watch import Follower, RoomWatch
from samedeal.play.rooms.service import Rooms
from samedeal.play.winding_down import wind_down
from samedeal.settings import Intervals
from samedeal.store.live import NewsStore

_GOODBYE_S = 1
# Rooms are checked in groups: large enough to share a round trip, small enough to delay no tap.
_GROUPS = 40


class Listener(Protocol):
    """It is given all the news that is not about a room. Neither method may wait."""

    def hear(self, news: News) -> None: ...

    def may_have_missed_news(self) -> None: ...


class Feed:
    def __init__(
        self, rooms: Rooms, news: NewsStore, listeners: Sequence[Listener], intervals: Intervals
    ) -> None:
        self._intervals = intervals
        self._rooms = rooms
        self._news = news
        self._listeners = listeners
        self._worker = secrets.token_hex(6)
        self._watches: dict[str, RoomWatch] = {}
        self._groups: list[set[RoomWatch]] = [set() for _ in range(_GROUPS)]
        self._tasks: set[asyncio.Task[None]] = set()

    def follow(self, code: str, follower: Follower, *, watcher: bool = False) -> None:
        """Sends the follower the room soon, and from then on whatever happens in it."""
        if code not in self._watches:
            self._watches[code] = RoomWatch(
                code, self._rooms, self._news, self._worker, self._intervals.room_read_s
            )
            task = asyncio.create_task(self._watch(code))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        self._watches[code].add(follower, watcher=watcher)

    def other_watchers(self, room: StoredRoom, follower: Follower) -> int:
        """Those on other workers are counted by their leases, which can be a moment behind."""
        watch = self._watches.get(room.code)
        here = sum(each is not follower for each in watch.watchers()) if watch else 0
        return here + sum(count for by, count in room.watchers.items() if by != self._worker)

    def unfollow(self, code: str, follower: Follower) -> None:
        if watch := self._watches.get(code):
            watch.remove(follower)

    async def run(self) -> None:
        """Runs until cancelled."""
        checking = asyncio.create_task(self._keep_checking())
        try:
            await self._news.listen(self._hear, self._refresh_all)
        finally:
            checking.cancel()

    async def close(self) -> None:
        """Gives the watches whose followers have gone a moment to mark them offline."""
        await wind_down(self._tasks, _GOODBYE_S)

    async def _keep_checking(self) -> None:
        for group in itertools.cycle(self._groups):
            await asyncio.sleep(self._intervals.room_check_s / _GROUPS)
            for watch in group:
                watch.check()

    async def _watch(self, code: str) -> None:
        watch, group = self._watches[code], min(self._groups, key=len)
        group.add(watch)
        try:
            await watch.run()
        except Exception:
            structlog.get_logger().exception("room watch failed", room=code)
        finally:
            group.remove(watch)
            del self._watches[code]

    def _hear(self, news: News) -> None:
        if not isinstance(news, RoomNews):
            for listener in self._listeners:
                listener.hear(news)
        elif watch := self._watches.get(news.room):
            watch.hear(news)

    def _refresh_all(self) -> None:
        for listener in self._listeners:
            listener.may_have_missed_news()
        for watch in self._watches.values():
            watch.refresh()
