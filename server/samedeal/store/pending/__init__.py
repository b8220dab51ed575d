"""The outbox: events, and each subscriber's copies of them, that have yet to be handled.

The script that ends a table, closes a race or bans a player also lists it here, so no crash can
come between the two. A daily attempt is listed from its start, as due at its deadline.
"""

import asyncio
from collections.abc import Sequence

from samedeal.model.pending import Pending
from samedeal.store import keys
from samedeal.store.redis.link import RedisLink
from samedeal.store.redis.replies import paired
from samedeal.store.redis.scan import keys_of_kind
from samedeal.store.tables.specs import decode_spec

# A result is taken to be counted within this long of its end.
_COUNTED_WITHIN_MS = 86_400_000
_SOON_MS = 2000


class PendingStore:
    def __init__(self, link: RedisLink) -> None:
        self._link = link

    async def take_turn(self, for_ms: int) -> bool:
        """A lease that spares other workers from repeating the work. Repeating it is harmless."""
        return bool(await self._link.call("SET", keys.site("turn"), 1, "NX", "PX", for_ms))

    async def due(self) -> list[Pending]:
        """Oldest first. The clock is read first, so nothing older can turn up afterwards."""
        before = f"({await self._link.now_ms()}"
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
        await self._link.call("ZADD", keys.pending(item.tag), item.due_ms, _name(item))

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
        await self.add(item._replace(due_ms=await self._link.now_ms() + from_now_ms))

    async def add_all_since(self, since_ms: int) -> None:
        """Lists anew whatever may have been counted since then. It reads the whole store."""
        for kind, relist in (("table", self._relist_table), ("player", self._relist_player)):
            async for batch in keys_of_kind(self._link, kind):
                await asyncio.gather(*(relist(key, since_ms) for key in batch))

    async def _relist_table(self, key: str, since_ms: int) -> None:
        ended_ms, void, spec = await self._link.call("HMGET", key, "ended_ms", "void", "deal")
        table_id = keys.name_in(key)
        tag = keys.tag_of_id(table_id)
        if not void and int(ended_ms or 0) < since_ms - _COUNTED_WITHIN_MS:
            return
        await self.add(Pending(int(ended_ms or 0), "table", table_id, tag))
        race = decode_spec(spec).race
        if race and (
            closed_ms := await self._link.call("HGET", keys.race(race.room, race.id), "closed_ms")
        ):
            await self.add(Pending(int(closed_ms), "race", f"{race.room}:{race.id}", tag))

    async def _relist_player(self, key: str, since_ms: int) -> None:
        player_id = keys.name_in(key)
        if await self._link.call("HEXISTS", key, "barred"):
            await self.add(Pending(since_ms, "player", player_id, keys.tag_of_id(player_id)))

    async def done(self, item: Pending) -> None:
        """Takes it off the list, unless it has been listed anew in the meantime."""
        await self._replace(item, [])

    async def _replace(self, item: Pending, others: Sequence[Pending]) -> None:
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
