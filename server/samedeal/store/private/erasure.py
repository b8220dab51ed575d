"""Getting deleted players off the disk. The append-only file holds every write until a rewrite."""

import asyncio
import contextlib
from pathlib import Path

import structlog

from samedeal.store import keys
from samedeal.store.private.append_only import base_file
from samedeal.store.redis.errors import StoreUnavailable
from samedeal.store.redis.link import RedisLink
from samedeal.store.redis.url import Node

_POLL_S = 0.1


async def keep_erasing(url: str, folder: Path, every_s: float = 30, gap_s: float = 600) -> None:
    """Runs until cancelled. Anyone can delete players, so costly rewrites are `gap_s` apart."""
    while True:
        tried = await erase_from_disk(url, folder)
        await asyncio.sleep(gap_s if tried else every_s)


async def erase_from_disk(url: str, folder: Path) -> bool:
    """Has the file rewritten if a player has been deleted. Returns whether it tried to."""
    erased = None
    # While Redis is away the key stays, and so the work is done at a later call.
    with contextlib.suppress(StoreUnavailable):
        async with RedisLink(url) as link:
            if (erased := await link.call("GET", keys.ERASED)) is None:
                return False
            if await _rewritten(link, folder):
                await link.run("erased_clear", [keys.ERASED], erased=erased)
            else:
                structlog.get_logger().warning(
                    "Redis could not rewrite its files, so deleted players stay in them for now",
                    log=str(folder / "redis.log"),
                )
    return erased is not None


async def _rewritten(link: RedisLink, folder: Path) -> bool:
    [node] = await link.primaries()
    # A rewrite that is under way may have begun before the deletion.
    await _until_no_rewrite(link, node)
    before = base_file(folder)
    # Redis refuses if it cannot begin one, or has just begun one itself, which does as well.
    with contextlib.suppress(StoreUnavailable):
        await link.ask(node, "BGREWRITEAOF")
    await _until_no_rewrite(link, node)
    # The status in INFO is no proof: it also reads "ok" after a restart in mid-rewrite.
    return base_file(folder) != before


async def _until_no_rewrite(link: RedisLink, node: Node) -> None:
    while True:
        info = await link.ask(node, "INFO", "persistence")
        if info["aof_rewrite_in_progress"] == info["aof_rewrite_scheduled"] == 0:
            return
        await asyncio.sleep(_POLL_S)
