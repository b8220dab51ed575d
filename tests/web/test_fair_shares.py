"""What is long is charged by its length, and what is refused is not charged."""

import asyncio

from samedeal_protocol import requests
from tests.support.site import eventually, play, refused


async def test_a_long_game_is_charged_by_its_length_to_copy_or_to_read(sites):
    ada = await (await sites.start()).client()
    long, short = [(await ada.solo("tripeaks", "any")).table for _ in range(2)]
    await play(ada, long, ["draw", "undo"] * 250)
    for table in (long, short):
        await ada.resign(table)

    site = await sites.start(rate_limits=True, games_per_minute=10)
    bo = await site.client("Bo")
    for _ in range(5):
        await bo.request(requests.TableRetry(long, at=1))
    await bo.request(requests.TableRetry(long, at=500))
    with refused("rate_limited", "too_fast.games"):
        await bo.request(requests.TableRetry(long, at=1))

    site = await sites.start(rate_limits=True, reviews_per_minute=1)
    with refused("rate_limited", "too_fast.replays"):
        await asyncio.gather(*(site.api(None, "GET", f"/tables/{long}/record") for _ in range(8)))
    for _ in range(8):
        await site.api(None, "GET", f"/tables/{short}/record")


async def test_an_office_is_served_its_reviews_in_turn_and_a_refusal_costs_none(sites):
    site = await sites.start(rate_limits=True, reviews_per_minute=12)
    office = [await site.client() for _ in range(12)]
    tables = [
        (await each.resign((await each.solo("tripeaks", "s0")).table)).table for each in office
    ]
    for _ in range(20):
        with refused("not_found"):
            await site.internal(office[0], "/review/nothing")
    asked = (site.internal(c, f"/review/{table}") for c, table in zip(office, tables, strict=True))
    assert len(await asyncio.gather(*asked)) == 12
    with refused("rate_limited", "too_fast.reviews"):
        await asyncio.gather(*(site.internal(None, f"/review/{tables[0]}") for _ in range(12)))


async def test_an_idle_server_sends_at_most_five_commands_a_second(topologies, sites):
    single = await topologies.single()
    redis = single.node.client
    site = await sites.start(redis_url=single.url, games=("tripeaks",), pool_size=1)
    # Its deadline is on a list, and the pool has been drawn on.
    await (await site.client()).daily("tripeaks")

    async def pool_is_full():
        return len(await redis.keys("*:pool:*")) == 3

    await eventually(pool_is_full)
    # A worker reads the clock once a second, so that counts the seconds.
    seconds = []
    async with redis.monitor() as monitor:
        while len(seconds) < 5:
            if (await monitor.next_command())["command"] == "TIME":
                seconds.append(0)
            if seconds:
                seconds[-1] += 1
    # The first may have its look at every list.
    assert sum(seconds[2:4]) <= 10
