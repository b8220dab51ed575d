"""A real server on an empty store that a benchmark can also reach directly."""

import contextlib
import tempfile
from collections.abc import AsyncIterator
from pathlib import Path

import platformdirs

from samedeal.store.private.download import redis_program
from samedeal.store.private.server import private_redis
from samedeal.store.redis.link import RedisLink
from tools.server import scratch_server


@contextlib.asynccontextmanager
async def scratch_redis() -> AsyncIterator[str]:
    program = await redis_program(
        platformdirs.user_cache_path("samedeal"), download=True, say=print
    )
    with tempfile.TemporaryDirectory() as folder:
        async with private_redis(program, Path(folder)) as redis_url:
            yield redis_url


@contextlib.asynccontextmanager
async def open_site() -> AsyncIterator[tuple[str, RedisLink]]:
    """Nothing is written to disk, as these benchmarks fill the store and then only read it."""
    async with scratch_redis() as redis_url, RedisLink(redis_url) as link:
        [node] = await link.primaries()
        await link.ask(node, "CONFIG", "SET", "appendonly", "no")
        flags = ("--redis-url", redis_url, "--no-rate-limits", "--pool-size", "0")
        async with scratch_server(*flags) as url:
            yield url, link
