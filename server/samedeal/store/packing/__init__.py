"""Bringing an older store to today's format, in which ended tables and closed races are packed.

Format 1 is format 2 with nothing packed, so a store is usable at every moment of the change.
"""

from collections.abc import AsyncIterator

from samedeal.store import keys
from samedeal.store.redis.lease import Lease
from samedeal.store.redis.link import FORMAT_VERSION, RedisLink
from samedeal.store.redis.lua import even_when_full
from samedeal.store.redis.scan import keys_matching

_LEASE_MS = 10_000


class PackingStore:
    def __init__(self, link: RedisLink) -> None:
        self._link = link
        self.lease = Lease(link, keys.site("turn:packing"), _LEASE_MS)

    async def upgrade(self) -> int | None:
        """Marks the store as one that older servers must refuse. Returns the format that it had."""
        found = await self._link.call("GET", keys.FORMAT)
        if not (found and found.isdecimal() and int(found) < FORMAT_VERSION):
            return None
        # A newer `admin` may have begun the directory, which the older server did not keep up.
        await self._link.call("DEL", keys.DIRECTORY)
        await self._mark(keys.FORMAT, found, str(FORMAT_VERSION))
        return int(found)

    async def ids(self, kind: str) -> AsyncIterator[list[str]]:
        """Those of all tables or races, in batches."""
        async for batch in keys_matching(self._link, keys.pattern(kind)):
            yield list(map(keys.name_in, batch))

    async def is_all_packed(self) -> bool:
        return bool(await self._link.call("EXISTS", keys.ALL_PACKED))

    async def note_all_packed(self) -> None:
        await self._mark(keys.ALL_PACKED, "", "1")

    async def _mark(self, key: str, before: str, after: str) -> None:
        with even_when_full():
            await self._link.run("mark_set", [key], before=before, after=after)
