"""Walking through the store's keys, which only the host's commands do."""

from collections.abc import AsyncIterator

from samedeal.store import keys
from samedeal.store.redis.link import RedisLink

_AT_ONCE = 500


async def keys_of_kind(link: RedisLink, kind: str) -> AsyncIterator[list[str]]:
    """In batches, each key once."""
    seen: set[str] = set()
    async for batch in keys_matching(link, keys.pattern(kind)):
        yield [key for key in batch if key not in seen]
        seen.update(batch)


async def keys_matching(link: RedisLink, pattern: str) -> AsyncIterator[list[str]]:
    """In batches, each key at least once, except for those that come or go meanwhile."""
    for node in await link.primaries():
        cursor = None
        while cursor != 0:
            cursor, batch = await link.ask(
                node, "SCAN", cursor or 0, "MATCH", pattern, "COUNT", _AT_ONCE
            )
            yield batch
