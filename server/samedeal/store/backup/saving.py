"""Taking a backup while play goes on.

Each group of keys is copied in small batches. Then whatever changed meanwhile is read in one
script, until a read leaves no changed key out: the group is then as it was at that instant.

The ledger goes first, so it can only be behind the games, which a restore makes up for.
"""

import asyncio
import secrets
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from pathlib import Path

from samedeal.batches import batches
from samedeal.store import keys
from samedeal.store.backup.archive import Heading, Item, writing
from samedeal.store.backup.changes import Changes, tracking_changes
from samedeal.store.backup.kinds import PREFIX, Group, group_of
from samedeal.store.redis.errors import StoreUnavailable, StoreUnusable
from samedeal.store.redis.link import RedisLink, require_our_format
from samedeal.store.redis.lua import scripts
from samedeal.store.redis.scan import keys_matching

_AT_ONCE = 100
_CATCH_UP_ROUNDS = 3
_MOST_TRIES = 300
_PAUSE_S = 0.02
# A large board comes in one reply, perhaps over a slow network.
_LONGEST_READ_S = 60

_Write = Callable[[Iterable[Item]], None]


async def save(link: RedisLink, path: Path, report: Callable[[int, int], None]) -> int:
    """Returns about how many keys it saved, and reports how many of them are done.

    Raises:
        BadArchive, StoreUnavailable, StoreUnusable: Any earlier file at `path` is as it was.
    """
    await link.check_servers(warn=False)
    if (found := await link.call("GET", keys.FORMAT)) is None:
        raise StoreUnusable("That Redis holds nothing of SameDeal's to back up.")
    require_our_format(found)

    # The store's own format, so that the version which wrote it can restore the file.
    heading = Heading(format=int(found), id=secrets.token_hex(8), started_ms=await link.now_ms())
    with writing(path, heading) as write:
        async with tracking_changes(link) as changes:
            listed: defaultdict[Group, set[str]] = defaultdict(set)
            async for batch in keys_matching(link, f"{PREFIX}*"):
                for key in batch:
                    if group := group_of(key):
                        listed[group].add(key)
            done, total = 0, sum(map(len, listed.values()))
            every = {Group(after, tag) for after in (False, True) for tag in keys.TAGS}
            for group in sorted(every | listed.keys()):
                await _save_group(link, changes, group, listed[group], write)
                done += len(listed.pop(group))
                report(done, total)
    return total


async def store_mark(link: RedisLink) -> str:
    """Eight characters that tell this store's backups from another's."""
    return await link.set_once(keys.site("facts"), "backup_mark", secrets.token_hex(4))


async def _save_group(
    link: RedisLink, changes: Changes, group: Group, listed: set[str], write: _Write
) -> None:
    stale = listed | await changes.take(group)
    for _ in range(_CATCH_UP_ROUNDS):
        if len(stale) <= _AT_ONCE:
            break
        names = sorted(stale)
        for batch in batches(names, _AT_ONCE):
            write(await _read(link, batch))
        stale = await changes.take(group)

    for _ in range(_MOST_TRIES):
        items = await _read(link, stale)
        if (changed := await changes.take(group)) <= stale:
            write(items)
            return
        # Players' taps get Redis to themselves between tries.
        await asyncio.sleep(_PAUSE_S)
        stale |= changed | await changes.take(group)
    raise StoreUnavailable("the store changes faster than it can be copied")


async def _read(link: RedisLink, names: Collection[str]) -> list[Item]:
    if not names:
        return []
    node, source = link.owner(min(names)), scripts()["backup_read"].source
    found = await link.ask(node, "EVAL", source, len(names), *names, within_s=_LONGEST_READ_S)
    return [Item(*each) for each in found]
