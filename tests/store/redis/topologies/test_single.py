import asyncio
import functools

import pytest
import structlog.testing

from samedeal.store.redis.errors import StoreFault, StoreUnavailable
from tests.support.proxy import Proxy
from tests.support.readiness import readiness, until_readiness
from tests.support.site import eventually


async def test_calls_made_together_get_their_own_replies_though_some_fail_or_are_cancelled(
    topologies, link_to
):
    link = link_to((await topologies.single()).url)
    await link.call("SET", "text", "é")
    calls = [("INCR", "n"), ("LLEN", "text"), ("INCR", "n"), ("GET", "text"), ("GET", "n")]
    tasks = [asyncio.create_task(link.call(*call)) for call in calls]
    await asyncio.sleep(0)
    tasks[2].cancel()
    first, wrong, _, text, count = await asyncio.gather(*tasks, return_exceptions=True)
    assert (first, type(wrong), text, count) == (1, StoreFault, "é", "2")


async def test_calls_made_together_reach_redis_in_one_read(topologies, link_to):
    single = await topologies.single()
    link = link_to(single.url)
    await link.check()
    before = (await single.node.client.info("stats"))["total_reads_processed"]
    await asyncio.gather(*(link.call("INCR", "n") for _ in range(100)))
    assert (await single.node.client.info("stats"))["total_reads_processed"] - before < 5


@pytest.mark.parametrize("client", ["ours", "redis-py"])
async def test_a_write_whose_reply_is_lost_is_not_sent_again(topologies, link_to, client):
    node = (await topologies.single()).node
    async with Proxy(node.address) as proxy:
        link = link_to(f"redis://127.0.0.1:{proxy.port}")
        await link.check()
        proxy.losing.add("down")
        send = link.call if client == "ours" else functools.partial(link.ask, link.owner("n"))
        write = asyncio.create_task(send("INCR", "n"))
        await proxy.lost.wait()
        proxy.cut()
        with pytest.raises(StoreUnavailable):
            await write
        assert await link.call("GET", "n") == "1"


async def test_a_listener_is_told_when_its_subscription_was_cut(topologies, link_to, listen):
    single = await topologies.single()
    heard = listen(link_to(single.url))
    assert await heard.get() == "resumed"
    await single.node.client.client_kill_filter(_type="pubsub")
    assert await heard.get() == "resumed"
    await single.node.client.publish("channel", "news")
    assert await heard.get() == b"news"


async def test_a_silent_redis_is_given_up_on_by_callers_and_listeners(topologies, link_to, listen):
    node = (await topologies.single()).node
    link = link_to(f"redis://{node}")
    heard = listen(link)
    assert await heard.get() == "resumed"
    with node.frozen():
        # Two rounds of patience outlast the listener's, which first has to think of asking.
        for _ in range(2):
            with pytest.raises(StoreUnavailable, match="no answer"):
                await link.ping()
    assert await heard.get() == "resumed"
    await link.publish("channel", b"\xff")
    assert await heard.get() == b"\xff"


async def test_a_full_redis_takes_no_part_of_a_tap_and_play_resumes_with_room(topologies, site_on):
    single = await topologies.single()
    redis, url = single.node.client, single.url
    site = await site_on(url)
    wire = await site.wire()
    table = (await wire.ask("solo", game="tripeaks"))["table"]
    await wire.ask("tap", table=table, seq=1, move="draw")

    async def stored():
        return {key: await redis.dump(key) for key in await redis.keys(f"*{table}")}

    before = await stored()
    await redis.config_set("maxmemory", 1)
    assert (await wire.ask("tap", table=table, seq=2, move="draw"))["code"] == "unavailable"
    assert await stored() == before != {}
    assert [await readiness(each) for each in (site, await site_on(url))] == [503, 503]

    await redis.config_set("maxmemory", 0)
    assert await readiness(site) == 200
    assert (await wire.ask("tap", table=table, seq=2, move="draw"))["seq"] == 2


async def test_a_full_redis_runs_a_script_to_its_end_once_it_has_written(topologies):
    """What keeps our scripts whole: only a first write is ever refused."""
    redis = (await topologies.single()).node.client
    await redis.set("old", 1)
    await redis.config_set("maxmemory", 1)
    await redis.eval("redis.call('DEL', KEYS[1]) redis.call('SET', KEYS[2], 1)", 2, "old", "new")
    assert await redis.keys() == ["new"]


async def test_a_demoted_redis_is_not_ready_until_it_is_promoted(topologies, site_on):
    ours, other = await topologies.single(), await topologies.single()
    site = await site_on(ours.url)
    await ours.node.ask("REPLICAOF", *other.node.address)
    assert await readiness(site) == 503
    await ours.node.ask("REPLICAOF", "NO", "ONE")
    await until_readiness(site, 200)


async def test_a_redis_that_is_loading_is_unavailable_and_a_start_waits_for_it(topologies, link_to):
    slowly = ("key-load-delay 10000", "loading-process-events-interval-bytes 1024")
    single = await topologies.single(*slowly, "appendonly no", "rdbcompression no")
    await single.node.client.mset({f"key{number}": "x" * 1100 for number in range(3000)})
    await single.node.client.save()
    restart = asyncio.create_task(single.node.restart())
    link = link_to(single.url)

    async def loading():
        try:
            await link.ping()
        except StoreUnavailable as error:
            return "LOADING" in str(error)

    await eventually(loading)
    check = asyncio.create_task(link.check())
    await link.ask((await link.primaries())[0], "CONFIG", "SET", "key-load-delay", 0)
    await asyncio.gather(check, restart)
    await link.ping()


@pytest.mark.parametrize(("policy", "warnings"), [("volatile-lru", 1), ("noeviction", 0)])
async def test_a_policy_that_deletes_games_is_warned_of(topologies, link_to, policy, warnings):
    single = await topologies.single("maxmemory 1gb", f"maxmemory-policy {policy}")
    with structlog.testing.capture_logs() as logged:
        await link_to(single.url).check()
    assert [line["policy"] for line in logged] == [policy] * warnings
