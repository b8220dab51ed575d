"""Hands each pending event to its subscribers.

Each subscriber gets its own stored copy, so one that is slow or failing holds up no other, and
repeats nothing for them. Any worker may do the work, and one that dies leaves it for the next.
"""

import asyncio
import contextlib
from collections import deque
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass

import structlog

from samedeal.batches import batches
from samedeal.model.pending import Pending
from samedeal.store.pending import PendingStore
from samedeal.store.redis.errors import StoreUnavailable, is_passing
from samedeal.store.redis.lua import even_when_full

_SHARED_OUT_AT_ONCE = 100
_AFTER_A_FAULT_MS = 60_000


@dataclass(frozen=True, slots=True)
class Subscriber:
    """Follows some kinds of event.

    Attributes:
        name: It is stored in the subscriber's copies, so it never changes.
        handlers: By kind of event. Each takes the event's subject, and must be idempotent.
        at_once: How many events it may handle together. With 1, they come oldest first. Two with
            the same subject are never handled together.
        frees_memory: Its scripts may write even while Redis is full.
    """

    name: str
    handlers: Mapping[str, Callable[[str], Awaitable[None]]]
    at_once: int = 1
    frees_memory: bool = False


class PendingRunner:
    def __init__(self, store: PendingStore, subscribers: Sequence[Subscriber]) -> None:
        self._store = store
        self._subscribers = subscribers
        self._lanes = {each.name: _Lane(store, each) for each in subscribers}

    async def take_turn(self) -> None:
        """Starts on what is due, unless another worker is at it."""
        if await self._store.turn.take():
            await self.start_due()

    def close(self) -> None:
        for lane in self._lanes.values():
            lane.close()

    async def backlog(self) -> set[Pending]:
        """The events that are due, and that some subscriber has yet to handle."""
        return {item._replace(subscriber="") for item in await self._store.due()}

    async def start_due(self) -> list[asyncio.Task[None]]:
        """Sets the subscribers to work on what is due, and returns the tasks that this takes."""
        due = await self._store.due()
        copies = []
        for batch in batches(due, _SHARED_OUT_AT_ONCE):
            for found in await asyncio.gather(*map(self._copies, batch)):
                copies += found
        return [
            task
            for name, lane in self._lanes.items()
            for task in lane.offer([each for each in copies if each.subscriber == name])
        ]

    async def _copies(self, item: Pending) -> list[Pending]:
        """A kind or a subscriber from a later version is left for that version's workers."""
        names = [each.name for each in self._subscribers if item.kind in each.handlers]
        if item.subscriber:
            return [item] if item.subscriber in names else []
        if copies := [item._replace(subscriber=name) for name in names]:
            await self._store.share_out(item, copies)
        return copies


class _Lane:
    """One subscriber's work on this worker. A slow event takes up only one of its places."""

    def __init__(self, store: PendingStore, subscriber: Subscriber) -> None:
        self._store = store
        self._subscriber = subscriber
        self._waiting: deque[Pending] = deque()
        self._subjects: set[str] = set()
        self._tasks: set[asyncio.Task[None]] = set()

    def offer(self, due: Sequence[Pending]) -> list[asyncio.Task[None]]:
        """`due` is all that there is to do. Whatever is skipped now will be offered again."""
        self._waiting = deque(item for item in due if item.subject not in self._subjects)
        self._tasks = {task for task in self._tasks if not task.done()}
        free = min(self._subscriber.at_once - len(self._tasks), len(self._waiting))
        started = [asyncio.create_task(self._work()) for _ in range(free)]
        self._tasks.update(started)
        return started

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()

    async def _work(self) -> None:
        while self._waiting:
            if (item := self._waiting.popleft()).subject in self._subjects:
                continue
            self._subjects.add(item.subject)
            try:
                await self._handle(item)
            except StoreUnavailable:
                self._waiting.clear()
            finally:
                self._subjects.remove(item.subject)

    async def _handle(self, item: Pending) -> None:
        try:
            with even_when_full() if self._subscriber.frees_memory else contextlib.nullcontext():
                await self._subscriber.handlers[item.kind](item.subject)
        except Exception as error:
            if is_passing(error):
                raise
            # One bad item must not hold up everyone's results.
            structlog.get_logger().exception(
                "cannot handle event",
                kind=item.kind,
                subject=item.subject,
                subscriber=item.subscriber,
            )
            await self._store.put_off(item, _AFTER_A_FAULT_MS)
        else:
            await self._store.done(item)
