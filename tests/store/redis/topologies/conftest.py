"""These tests start a Redis of their own, so they run the same whether or not on a cluster."""

import asyncio
import contextlib

import pytest

from samedeal.store.redis.link import RedisLink
from tests.support.site import Sites


@pytest.fixture
async def stack(topologies):
    async with contextlib.AsyncExitStack() as stack:
        yield stack


@pytest.fixture
def link_to(stack):
    def link_to(url, confirm_replicas=0):
        link = RedisLink(url, confirm_replicas)
        stack.push_async_callback(link.close)
        return link

    return link_to


@pytest.fixture
def listen(stack):
    """Gives a queue of what a link hears on "channel", with "resumed" for each subscription."""

    def listen(link):
        heard = asyncio.Queue()
        listening = link.listen("channel", heard.put_nowait, lambda: heard.put_nowait("resumed"))
        stack.callback(asyncio.create_task(listening).cancel)
        return heard

    return listen


@pytest.fixture
def reach(link_to, listen):
    """Uses a URL on each kind of connection: redis-py's, its subscriber's, and play's."""

    async def reach(url):
        link = link_to(url)
        await link.check()
        heard = listen(link)
        assert await heard.get() == "resumed"
        await link.publish("channel", b"news")
        assert await heard.get() == b"news"
        return link

    return reach


@pytest.fixture
def site_on(stack):
    return lambda url, **options: Sites(url, stack).start(**options)
