import asyncio
from collections import defaultdict

import pytest

from samedeal.store.redis.errors import StoreUnusable
from samedeal_protocol import requests
from tests.support.deals import WINNABLE, after, dealt, line_to_progress
from tests.support.proxy import Proxy
from tests.support.site import eventually, play, room_when, start_race


@pytest.fixture
async def single(topologies):
    return await topologies.single()


@pytest.fixture
async def behind_proxy(single, sites):
    """A worker whose connections to Redis can be cut, and the proxy that cuts them."""
    proxy = await sites.stack.enter_async_context(Proxy(single.node.address))
    return await sites.start(redis_url=f"redis://127.0.0.1:{proxy.port}"), proxy


async def test_while_redis_is_away_nothing_is_acknowledged_and_then_play_resumes(behind_proxy):
    site, proxy = behind_proxy
    wire = await site.wire()
    table = (await wire.ask("solo", game="tripeaks"))["table"]
    proxy.down = True
    proxy.cut()
    assert (await wire.ask("tap", table=table, seq=1, move="draw"))["code"] == "unavailable"
    assert [(await site.http("GET", path)).status for path in ("/healthz", "/readyz")] == [200, 503]

    proxy.down = False

    async def ready():
        return (await site.http("GET", "/readyz")).status == 200

    await eventually(ready)
    assert (await wire.ask("tap", table=table, seq=1, move="draw"))["seq"] == 1


async def test_a_tap_whose_reply_from_redis_is_lost_is_played_once(single, behind_proxy):
    redis, (site, proxy) = single.node.client, behind_proxy
    client = await site.client()
    table = (await client.solo("tripeaks", WINNABLE["tripeaks"])).table
    await client.tap(table, "draw")

    async def logged():
        return await redis.llen((await redis.keys("*:log:*"))[0]) == 2

    proxy.losing.add("down")
    tap = asyncio.create_task(client.tap(table, "draw"))
    await eventually(logged)
    proxy.cut()
    assert (await tap).piles == after(dealt("tripeaks"), "draw", "draw").view
    assert await logged()


async def test_a_room_catches_up_although_all_news_is_lost(single, sites):
    redis, site = single.node.client, await sites.deaf(single)
    code, ada, bo = await site.room("Ada", "Bo", seed=WINNABLE["tripeaks"])
    a, _ = await start_race(code, ada, bo)
    await play(ada, a, line_to_progress("tripeaks", 3))
    await ada.request(requests.RoomLock(code))
    await room_when(bo, code, lambda room: room.locked and room.standings[0].progress == 3)
    assert await redis.pubsub_channels() == []


async def test_play_goes_on_after_the_script_cache_is_flushed(site, redis):
    client = await site.client()
    table = (await client.solo("tripeaks")).table
    await client.tap(table, "draw")
    await redis.script_flush()
    assert (await client.tap(table, "draw")).seq == 2


async def test_a_race_keeps_all_its_keys_under_one_hash_tag(site, redis):
    code, ada, bo = await site.room("Ada", "Bo", seed=WINNABLE["tripeaks"])
    a, _ = await start_race(code, ada, bo)
    await play(ada, a, line_to_progress("tripeaks", 3))
    kinds = defaultdict(set)
    for key in await redis.keys("samedeal:{*"):
        _, tag, kind, *_ = key.split(":")
        if kind not in ("player", "belongings", "directory", "packed", "playing", "turn"):
            kinds[tag].add(kind)
    assert list(kinds.values()) == [{"room", "race", "table", "log", "deadlines"}]


async def test_a_store_in_a_newer_format_is_refused_untouched(sites, redis):
    await redis.set("samedeal:format", 99)
    with pytest.raises(StoreUnusable, match="format 99"):
        await sites.start()
    assert (await redis.keys(), await redis.get("samedeal:format")) == (["samedeal:format"], "99")
