"""Errors that will last are told apart from those that pass."""

import time

import pytest

from samedeal.store import keys
from samedeal.store.live import NewsStore
from samedeal.store.redis.errors import is_passing
from samedeal.store.redis.link import RedisLink, StoreFault, StoreFull
from tests.support.site import list_event, settled


async def test_a_key_of_the_wrong_kind_or_a_failing_script_is_a_fault(redis_url, redis):
    await redis.set(keys.room("a"), "text")
    await redis.hset(keys.room("b"), "here:worker", "no claim")
    async with RedisLink(redis_url) as link:
        with pytest.raises(StoreFault, match="WRONGTYPE"):
            await link.call("HGET", keys.room("a"), "version")
        for code, said in (("a", "WRONGTYPE"), ("b", "user_script")):
            with pytest.raises(StoreFault, match=said):
                await NewsStore(link).pulse(code, "", "worker", 1000)


async def test_a_full_redis_is_told_apart_whether_it_refuses_a_command_or_a_script(topologies):
    single = await topologies.single()
    await topologies.replica(single.node)
    await single.node.client.hset(keys.room("a"), "here:worker", f"{2**50} player")
    await single.node.client.config_set("maxmemory", 1)
    async with RedisLink(single.url) as link:
        with pytest.raises(StoreFull):
            await link.call("SET", "key", 1)
        with pytest.raises(StoreFull) as caught:
            await NewsStore(link).pulse("a", "", "worker", 1000)
    assert is_passing(caught.value)
    # To have replicas confirm a read takes a write too.
    async with RedisLink(single.url, confirm_replicas=1) as link:
        with pytest.raises(StoreFull):
            await link.call("GET", "key")


async def test_a_spoiled_table_is_an_internal_error_and_holds_up_no_result(site, redis, redis_url):
    wire = await site.wire()
    spoiled, sound = [(await wire.ask("solo", game="tripeaks", seed="any"))["table"] for _ in "ab"]
    await redis.set(keys.table(spoiled), "text")
    assert (await wire.ask("tap", table=spoiled, seq=1, move="draw"))["code"] == "internal"
    await list_event(redis_url, "table", spoiled, due_ms=int(time.time() * 1000))
    await wire.ask("resign", table=sound)
    await settled(redis)
