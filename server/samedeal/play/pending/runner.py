"""Hands each pending event to its subscribers.

Each subscriber gets its own stored copy, so one that is slow or failing holds up no other, and
repeats nothing for them. Any worker may do the work, and one that dies leaves it for the next.
"""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass

import structlog

from samedeal.batches import batches
from samedeal.model.pending import Pending
from samedeal.store.pending import PendingStore
from samedeal.store.redis.errors import StoreFault, StoreUnavailable
from samedeal.store.redis.link import RedisLink

_EVERY_S = 1
# A little less, so that the turn is free again when the same worker next asks.
_TURN_MS = 900
_SHARED_OUT_AT_ONCE = 100
_AFTER_A_FAULT_MS = 60_000


async def requeue_since(link: RedisLink, since_ms: int) -> None:
    """For after a restore: a backup copies the boards first, so they may lack its last games."""
    await PendingStore(link).add_all_since(since_ms)


@dataclass(frozen=True, slots=True)
class Subscriber:
    """Follows some kinds of event.

    Attributes:
        name: It is stored in the subscriber's copies, so it never changes.
        handlers: By kind of event. Each takes the event's subject, and must be idempotent.
        at_once: How many events it may handle together. With 1, they come oldest first.
    """

    name: str
    handlers: Mapping[str, Callable[[str], Awaitable[None]]]
    at_once: int = 1


class PendingRunner:
    def __init__(self, store: PendingStore, subscribers: Sequence[Subscriber]) -> None:
        self._store = store
        self._subscribers = subscribers
        self._working: dict[str, asyncio.Task[None]] = {}

    async def run(self) -> None:
        """Runs until cancelled."""
        try:
            while True:
                await asyncio.sleep(_EVERY_S)
                with contextlib.suppress(StoreUnavailable):
                    if await self._store.take_turn(_TURN_MS):
                        await self.start_due()
        finally:
            for task in self._working.values():
                task.cancel()

    async def backlog(self) -> set[Pending]:
        """The events that are due, and that some subscriber has yet to handle."""
        return {item._replace(subscriber="") for item in await self._store.due()}

    async def start_due(self) -> list[asyncio.Task[None]]:
        """Sets each idle subscriber to work on what is due, and returns their tasks."""
        due = await self._store.due()
        copies = []
        for batch in batches(due, _SHARED_OUT_AT_ONCE):
            for found in await asyncio.gather(*map(self._copies, batch)):
                copies += found
        started = []
        for subscriber in self._subscribers:
            own = [each for each in copies if each.subscriber == subscriber.name]
            last = self._working.get(subscriber.name)
            if own and (last is None or last.done()):
                self._working[subscriber.name] = asyncio.create_task(self._work(subscriber, own))
                started.append(self._working[subscriber.name])
        return started

    async def _copies(self, item: Pending) -> list[Pending]:
        """A kind or a subscriber from a later version is left for that version's workers."""
        names = [each.name for each in self._subscribers if item.kind in each.handlers]
        if item.subscriber:
            return [item] if item.subscriber in names else []
        if copies := [item._replace(subscriber=name) for name in names]:
            await self._store.share_out(item, copies)
        return copies

    async def _work(self, subscriber: Subscriber, items: Sequence[Pending]) -> None:
        with contextlib.suppress(StoreUnavailable):
            for batch in batches(items, subscriber.at_once):
                await asyncio.gather(*(self._handle(subscriber, item) for item in batch))

    async def _handle(self, subscriber: Subscriber, item: Pending) -> None:
        try:
            await subscriber.handlers[item.kind](item.subject)
        except Exception as error:
            if isinstance(error, StoreUnavailable) and not isinstance(error, StoreFault):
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
