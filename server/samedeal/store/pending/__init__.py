"""The outbox: events, and each subscriber's copies of them, that have yet to be handled.

The script that ends a table, closes a race or bans a player also lists it here, so no crash can
come between the two. A daily attempt is listed from its start, as due at its deadline.
"""

import asyncio
from collections.abc import Sequence

from samedeal.model.pending import Pending
from samedeal.store import keys
from samedeal.store.redis.lease import Lease
from samedeal.store.redis.link import RedisLink
from samedeal.store.redis.lua import even_when_full
from samedeal.store.redis.replies import paired

_SOON_MS = 2000
# Longer than between two looks, so that one worker keeps the turn for as long as there is work.
_TURN_MS = 1500


class PendingStore:
    def __init__(self, link: RedisLink) -> None:
        self._link = link
        self.turn = Lease(link, keys.site("turn"), _TURN_MS)

    async def now_ms(self) -> int:
        return await self._link.now_ms()

    async def soonest_ms(self, key: str) -> int | None:
        """When the first thing on a list of events, or of races' deadlines, is due."""
        found = await self._link.call("ZRANGE", key, 0, 0, "WITHSCORES")
        return int(float(found[1])) if found else None

    async def move_back(self, latest_ms: int) -> None:
        """For when the clock has stepped back from `latest_ms`."""
        with even_when_full():
            await asyncio.gather(
                *(
                    self._link.run("pending_move_back", [keys.pending(tag)], latest_ms=latest_ms)
                    for tag in keys.TAGS
                )
            )

    async def due(self, within_ms: int = 0) -> list[Pending]:
        """Oldest first. The clock is read first, so nothing older can turn up afterwards."""
        before = f"({await self._link.now_ms() + within_ms}"
        lists = await asyncio.gather(
            *(
                self._link.call("ZRANGE", keys.pending(tag), 0, before, "BYSCORE", "WITHSCORES")
                for tag in keys.TAGS
            )
        )
        return sorted(
            _parsed(name, int(float(due_ms)), tag)
            for tag, listed in zip(keys.TAGS, lists, strict=True)
            for name, due_ms in paired(listed).items()
        )

    async def add(self, item: Pending) -> None:
        key = keys.pending(item.tag)
        await self._link.run("pending_add", [key], name=_name(item), due_ms=item.due_ms)

    async def schedule(self, kind: str, subject: str, due_ms: int) -> None:
        """Lists an event for later. Its subject begins with an id."""
        await self.add(Pending(due_ms, kind, subject, keys.tag_of_id(subject)))

    async def again_soon(self, kind: str, subject: str) -> None:
        """For a handler that finds that it has come too early."""
        await self.schedule(kind, subject, await self._link.now_ms() + _SOON_MS)

    async def share_out(self, event: Pending, copies: Sequence[Pending]) -> None:
        """Puts the copies in the event's place, unless it has gone or been listed anew."""
        await self._replace(event, copies)

    async def put_off(self, item: Pending, from_now_ms: int) -> None:
        with even_when_full():
            await self.add(item._replace(due_ms=await self._link.now_ms() + from_now_ms))

    async def done(self, item: Pending) -> None:
        """Takes it off the list, unless it has been listed anew in the meantime."""
        await self._replace(item, [])

    async def _replace(self, item: Pending, others: Sequence[Pending]) -> None:
        with even_when_full():
            await self._link.run(
                "pending_replace",
                [keys.pending(item.tag)],
                name=_name(item),
                due_ms=item.due_ms,
                others=[_name(each) for each in others],
            )


def _name(item: Pending) -> str:
    """``KIND:SUBJECT`` for an event, and ``KIND/SUBSCRIBER:SUBJECT`` for a copy."""
    return f"{item.kind}{item.subscriber and '/'}{item.subscriber}:{item.subject}"


def _parsed(name: str, due_ms: int, tag: str) -> Pending:
    head, _, subject = name.partition(":")
    kind, _, subscriber = head.partition("/")
    return Pending(due_ms, kind, subject, tag, subscriber)
