import contextlib

import pytest
from hypothesis import HealthCheck, settings

from samedeal.cli.process.gc_tuning import tune_garbage_collector
from tests.support.clock import Clock
from tests.support.counting import Bare
from tests.support.site import Sites, zone_at_noon

pytest_plugins = ["tests.support.redis_fixtures", "tests.support.searches"]

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """As in a server, the garbage collector does not keep walking through all that is imported."""
    tune_garbage_collector()
    collected = yield
    tune_garbage_collector()
    return collected


@pytest.fixture
async def clock(valkey, tmp_path_factory):
    """Gives the test's sites a Redis of their own, at noon UTC on 2026-03-10."""
    async with Clock.running(valkey, tmp_path_factory.mktemp("clock")) as running:
        yield running


@pytest.fixture
def _clock_if_any(request):
    return request.getfixturevalue("clock") if "clock" in request.fixturenames else None


@pytest.fixture
async def sites(redis_url, redis, _clock_if_any):
    """Starts workers on one empty Redis, and stops them and their clients afterwards."""
    async with contextlib.AsyncExitStack() as stack:
        if _clock_if_any:
            yield Sites(_clock_if_any.url, stack)
        else:
            yield Sites(redis_url, stack, time_zone=zone_at_noon())


@pytest.fixture
async def site(sites):
    return await sites.start()


@pytest.fixture
async def bare(topologies):
    single = await topologies.single("appendonly no")
    async with contextlib.AsyncExitStack() as stack:
        yield Bare(single.url, single.node.client, stack)
