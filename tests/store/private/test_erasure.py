"""A deleted player's name leaves the data folder."""

import asyncio
import contextlib
import os
import signal
from dataclasses import dataclass
from pathlib import Path

import pytest
from redis.asyncio import Redis
from structlog.testing import capture_logs

from samedeal.store import keys
from samedeal.store.private.erasure import erase_from_disk, keep_erasing
from samedeal.store.private.server import private_redis
from tests.support.command import samedeal, serve
from tests.support.site import eventually

ERASED = keys.site("erased")


@dataclass
class Store:
    url: str
    folder: Path
    redis: Redis

    async def add(self, name):
        await self.redis.set("player", name)
        assert on_disk(name, self.folder)

    async def delete(self):
        await self.redis.delete("player")
        await self.redis.incr(ERASED)

    async def info(self, field):
        return (await self.redis.info("persistence"))[field]

    async def hold_rewrites(self):
        """Those that begin now pause at each key, so that a test can act meanwhile."""
        await self.redis.set("ballast", 1)
        await self.redis.config_set("rdb-key-save-delay", 200_000)


@contextlib.asynccontextmanager
async def opened(program, folder):
    async with private_redis(program, folder) as url, Redis.from_url(url) as redis:
        yield Store(url, folder, redis)


@pytest.fixture
async def store(redis_server, tmp_path):
    async with opened(redis_server, tmp_path) as store:
        yield store


def on_disk(name, folder):
    for file in folder.rglob("*"):
        # A rewrite may be removing files, and the socket cannot be read.
        with contextlib.suppress(OSError):
            if name.encode() in file.read_bytes():
                return True
    return False


async def test_a_deletion_is_noticed_and_the_next_one_waits_for_the_gap(store):
    async def done():
        return not await store.redis.exists(ERASED)

    assert not await erase_from_disk(store.url, store.folder)
    watching = asyncio.create_task(keep_erasing(store.url, store.folder, every_s=0.01))
    try:
        await store.add("Zebedee")
        await store.delete()
        await eventually(done)
        assert not on_disk("Zebedee", store.folder)

        await store.add("Yolanda")
        await store.delete()
        await asyncio.sleep(0.3)
        assert await store.info("aof_rewrites") == 1
    finally:
        watching.cancel()


async def test_a_rewrite_that_began_before_the_deletion_does_not_count(store):
    await store.add("Zebedee")
    await store.hold_rewrites()
    await store.redis.bgrewriteaof()
    await store.redis.config_set("rdb-key-save-delay", 0)
    await store.delete()

    await erase_from_disk(store.url, store.folder)
    assert not on_disk("Zebedee", store.folder)
    assert not await store.redis.exists(ERASED)


async def test_a_deletion_during_the_rewrite_is_kept_for_the_next(store):
    await store.delete()
    await store.add("Yolanda")
    await store.hold_rewrites()
    erasing = asyncio.create_task(erase_from_disk(store.url, store.folder))
    await eventually(lambda: store.info("aof_rewrites"))
    await store.delete()
    await store.redis.config_set("rdb-key-save-delay", 0)
    await erasing
    assert on_disk("Yolanda", store.folder)

    await erase_from_disk(store.url, store.folder)
    assert not on_disk("Yolanda", store.folder)


async def test_a_rewrite_that_fails_leaves_the_work_to_be_done(store):
    await store.add("Zebedee")
    await store.delete()
    # A folder is in the way of the file that the rewrite makes.
    (store.folder / "appendonlydir" / "appendonly.aof.2.base.rdb").mkdir()
    with capture_logs() as said:
        assert await erase_from_disk(store.url, store.folder)
    assert [line["log_level"] for line in said] == ["warning"]
    assert await store.redis.exists(ERASED)


async def test_what_a_killed_rewrite_leaves_behind_is_removed(redis_server, tmp_path):
    async def drafts():
        return list(tmp_path.glob("temp-*"))

    async with opened(redis_server, tmp_path) as store:
        await store.hold_rewrites()
        await store.redis.config_set("rdb-key-save-delay", 60_000_000)
        await store.redis.bgrewriteaof()
        await eventually(drafts)
        os.killpg((await store.redis.info("server"))["process_id"], signal.SIGKILL)
    async with opened(redis_server, tmp_path):
        assert await drafts() == []


async def test_a_server_and_an_offline_command_both_erase(valkey, tmp_path):
    async def delete_while_stopped(name):
        async with opened(valkey, tmp_path) as store:
            await store.add(name)
            await store.delete()

    async def gone():
        return not on_disk("Yolanda", tmp_path)

    await delete_while_stopped("Zebedee")
    await asyncio.to_thread(samedeal, "admin", "players", "--data-dir", tmp_path)
    assert not on_disk("Zebedee", tmp_path)

    await delete_while_stopped("Yolanda")
    async with contextlib.AsyncExitStack() as stack:
        await serve(stack, "--port", 0, "--data-dir", tmp_path, "--pool-size", 0)
        await eventually(gone)
