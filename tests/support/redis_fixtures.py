"""The Redis that the tests run on, which `--store` chooses."""

import contextlib
import shutil
import subprocess
import sys
from pathlib import Path

import platformdirs
import pytest
from redis.asyncio import Redis

from samedeal.store.private.download import fetched_valkey
from samedeal.store.private.server import private_redis
from tests.support.redis_process import AS_TEXT
from tests.support.topologies import Topologies


def pytest_addoption(parser):
    parser.addoption(
        "--store",
        choices=("valkey", "redis7", "cluster"),
        default="valkey",
        help="Run on one Valkey, one Redis 7.0, or a cluster of three Valkeys.",
    )


def pytest_collection_modifyitems(config, items):
    """A test that never uses the chosen store would only repeat its run on Valkey."""
    needed = {"redis7": "redis_server", "cluster": "redis_url"}.get(config.option.store)
    if needed:
        repeats = [
            item
            for item in items
            if needed not in item.fixturenames or "clock" in item.fixturenames
        ]
        config.hook.pytest_deselected(items=repeats)
        items[:] = [item for item in items if item not in repeats]


@pytest.fixture(scope="session")
async def valkey():
    cache = platformdirs.user_cache_path("samedeal")
    return Path(shutil.which("valkey-server") or await fetched_valkey(cache, say=print))


@pytest.fixture(scope="session")
def redis7():
    program = Path(sys.prefix, "programs", "bin", "redis7")
    assert program.exists(), "Run the tests with ./run test, which installs Redis 7."
    assert b" v=7." in subprocess.check_output([program, "--version"])
    return program


@pytest.fixture(scope="session")
def redis_server(pytestconfig, request, valkey):
    """The path of the program that the tests start."""
    return request.getfixturevalue("redis7") if pytestconfig.option.store == "redis7" else valkey


@pytest.fixture(scope="session")
async def _cluster(pytestconfig, redis_server, tmp_path_factory):
    async with contextlib.AsyncExitStack() as stack:
        shared = Topologies(stack, redis_server, tmp_path_factory.mktemp("cluster"))
        yield await shared.cluster() if pytestconfig.option.store == "cluster" else None


@pytest.fixture(scope="session")
async def redis_url(redis_server, _cluster, tmp_path_factory):
    if _cluster:
        yield _cluster.url
        return
    async with private_redis(redis_server, tmp_path_factory.mktemp("redis")) as url:
        yield url


@pytest.fixture
async def redis(redis_url, _cluster):
    """A client for looking into the store, which starts empty."""
    client = _cluster.client() if _cluster else Redis.from_url(redis_url, **AS_TEXT)
    async with client:
        await client.flushall()
        yield client


@pytest.fixture
async def topologies(redis_server, tmp_path):
    """Starts Redis set-ups for one test. Name it before `sites`, so that they outlast the sites."""
    async with contextlib.AsyncExitStack() as stack:
        yield Topologies(stack, redis_server, tmp_path)
