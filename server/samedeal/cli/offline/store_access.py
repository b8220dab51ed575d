"""Reaching the store from a host's command, whether or not a server is running on it."""

import contextlib
import sys
from collections.abc import AsyncIterator
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from samedeal.cli.flags import data_folder
from samedeal.cli.process.logs import start_logging
from samedeal.store.redis.errors import StoreUnusable
from samedeal.store.redis.link import RedisLink


@dataclass(frozen=True, slots=True)
class StoreAddress:
    """With neither a folder nor a URL, it is where `serve` keeps games by default."""

    data_dir: Path | None
    redis_url: str | None
    download: bool


@contextlib.asynccontextmanager
async def link_to(where: StoreAddress, *, existing: bool) -> AsyncIterator[RedisLink]:
    """Unless the store is `existing`, a data folder is made, and must not be in use.

    Raises:
        StoreUnusable: There is no such store, or it cannot be opened.
    """
    if where.redis_url and where.data_dir:
        raise StoreUnusable("Both --data-dir and --redis-url are set. Choose one.")
    async with contextlib.AsyncExitStack() as stack:
        url = where.redis_url or await stack.enter_async_context(_private(where, existing))
        yield await stack.enter_async_context(RedisLink(url))


@contextlib.asynccontextmanager
async def _private(where: StoreAddress, existing: bool) -> AsyncIterator[str]:
    if sys.platform == "win32":
        raise StoreUnusable("Redis does not run on Windows. Use --redis-url.")
    from samedeal.store.private.append_only import holds_data
    from samedeal.store.private.download import redis_program
    from samedeal.store.private.erasure import erase_from_disk
    from samedeal.store.private.server import private_redis, running_url

    folder = data_folder(where.data_dir)
    if existing and not holds_data(folder):
        raise StoreUnusable(f"No games are kept in {folder}. Pass --data-dir or --redis-url.")
    if existing and (url := running_url(folder)):
        yield url
        return
    cache = platformdirs.user_cache_path("samedeal")
    program = await redis_program(cache, folder, download=where.download, say=print)
    # A repair is reported in the log.
    start_logging()
    async with private_redis(program, folder) as url:
        yield url
        # No server is running to do this for a player whom the command has deleted.
        await erase_from_disk(url, folder)
