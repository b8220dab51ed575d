"""A worker without a socket or background work, so that every command it sends can be counted."""

import asyncio
import contextlib
from collections import Counter
from dataclasses import dataclass

from redis.asyncio import Redis

from samedeal.play.services import Play
from samedeal.settings import Settings
from samedeal.store.redis.link import RedisLink
from samedeal_protocol import requests
from tests.support.site import zone_at_noon


@dataclass
class Bare:
    """It has a Redis of its own."""

    url: str
    redis: Redis
    stack: contextlib.AsyncExitStack

    async def worker(self, **settings):
        link = await self.stack.enter_async_context(RedisLink(self.url))
        await link.check()
        play = Play(link, Settings(**{"time_zone": zone_at_noon(), "countdown_s": 0} | settings))
        self.stack.push_async_callback(play.searches.close)
        return play

    @contextlib.asynccontextmanager
    async def counting(self):
        """Afterwards, what it gave has the calls of each command, those inside scripts too."""
        calls = Counter()
        await self.redis.config_resetstat()
        yield calls
        for name, stats in (await self.redis.info("commandstats")).items():
            calls[name.removeprefix("cmdstat_")] = stats["calls"] - stats["failed_calls"]
        del calls["config|resetstat"], calls["ping"]
        calls["evalsha"] += calls.pop("eval", 0)


async def callers(play, count, name="Ada"):
    async def one():
        return await play.players.identify((await play.players.create(name)).token)

    return await asyncio.gather(*(one() for _ in range(count)))


async def given_up(play, caller, game="tripeaks"):
    """The id of a new table that has ended."""
    table = (await play.tables.solo(caller, requests.Solo(game, "any"))).table
    await play.tables.resign(caller, table)
    return table


async def work_off(play):
    """Does all the background work that is due."""
    for _ in range(2):
        # An event is due from the millisecond after it was listed.
        await asyncio.sleep(0.002)
        await asyncio.gather(*await play.pending.start_due())
