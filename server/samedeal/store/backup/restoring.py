"""Putting a backup into an empty store, which no server will use until it is whole."""

import asyncio
import contextlib
import itertools
from collections.abc import AsyncIterator, Callable

from samedeal.batches import batches
from samedeal.store import keys
from samedeal.store.backup.archive import Archive, Item
from samedeal.store.backup.kinds import PREFIX, is_players_data
from samedeal.store.redis.errors import StoreUnusable
from samedeal.store.redis.link import RESTORING, RedisLink, require_our_format
from samedeal.store.redis.scan import keys_matching

_KEYS_AT_ONCE = 500
_VALUES_AT_ONCE = 2000
_WRITES = {"string": "SET", "hash": "HSET", "list": "RPUSH", "set": "SADD", "zset": "ZADD"}


@contextlib.asynccontextmanager
async def claimed_for(link: RedisLink, archive: Archive) -> AsyncIterator[None]:
    """Marks the store as half restored, and as whole only if the block ends well.

    Raises:
        StoreUnusable: It is in use, or holds anything but part of this same backup.
    """
    await link.check_servers()
    mark = f"{RESTORING} {archive.heading.id}"
    found = await link.call("GET", keys.FORMAT)
    if found != mark:
        await _require_unused(link, found)
        if await link.call("SET", keys.FORMAT, mark, "GET") != found:
            raise StoreUnusable("Something else has just begun to use that store.")
    yield
    # The first server then packs whatever the backup has unpacked.
    await link.call("DEL", keys.ALL_PACKED)
    await link.call("SET", keys.FORMAT, archive.heading.format)


async def load(link: RedisLink, archive: Archive, report: Callable[[int, int], None]) -> None:
    """Writes every key, and reports how many of the archive's items are done."""
    items, done = archive.items(), 0
    while batch := list(itertools.islice(items, _KEYS_AT_ONCE)):
        latest = {item.key: item for item in batch}
        await asyncio.gather(*(_write(link, item) for item in latest.values()))
        done += len(batch)
        report(done, archive.count)


async def _require_unused(link: RedisLink, stored_format: str | None) -> None:
    if stored_format and stored_format.startswith(RESTORING):
        raise StoreUnusable(
            "That store holds part of another backup. Restore that one, or use an empty store."
        )
    require_our_format(stored_format)
    async for batch in keys_matching(link, f"{PREFIX}*"):
        if any(map(is_players_data, batch)):
            raise StoreUnusable(
                "That store already holds games. Restore into an empty Redis or a new data folder."
            )
    for node in await link.primaries():
        if (await link.ask(node, "PUBSUB", "NUMSUB", keys.NEWS))[1]:
            # Channels span databases, so the listeners may be another site's.
            listeners = await link.ask(node, "CLIENT", "LIST", "TYPE", "pubsub")
            if f" db={link.database} " in listeners:
                raise StoreUnusable("A server is using that store. Stop it first.")


async def _write(link: RedisLink, item: Item) -> None:
    values = [value.encode(errors="surrogateescape") for value in item.values]
    if item.type == "zset":
        values[::2], values[1::2] = values[1::2], values[::2]
    await link.call("DEL", item.key)
    for batch in batches(values, _VALUES_AT_ONCE):
        await link.call(_WRITES[item.type], item.key, *batch)
    if item.expires_ms >= 0:
        await link.call("PEXPIREAT", item.key, item.expires_ms)
