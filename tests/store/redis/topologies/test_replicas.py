import asyncio

import pytest

from samedeal.store import keys
from samedeal.store.redis.errors import StoreUnavailable, StoreUnusable
from tests.support.deals import WINNABLE, hinted_line
from tests.support.readiness import readiness, until_readiness
from tests.support.site import eventually, play, results, start_race

WIN = hinted_line("tripeaks")


async def test_neither_a_tap_nor_its_repeat_is_acknowledged_until_a_replica_has_it(
    topologies, site_on
):
    primary = await topologies.single()
    replica = (await topologies.replica(primary.node)).node
    first, second = [await site_on(primary.url, confirm_replicas=1) for _ in range(2)]
    token = await first.token()
    here, there = [await site.wire(token=token) for site in (first, second)]
    tap = {"table": (await here.ask("solo", game="tripeaks"))["table"], "seq": 1, "move": "draw"}
    await there.ask("table.open", table=tap["table"])

    with replica.frozen():
        assert (await here.ask("tap", **tap))["code"] == "unavailable"
        assert await primary.node.client.keys("*:log:*")
        repeat, status = await asyncio.gather(there.ask("tap", **tap), readiness(first))
        assert (repeat["code"], status) == ("unavailable", 503)
    await until_readiness(second, 200)
    assert (await there.ask("tap", **tap))["seq"] == 1
    assert await replica.client.keys("*:log:*")


async def test_a_server_starts_while_replicas_are_short_and_upgrades_once_they_are_back(
    topologies, site_on
):
    primary = await topologies.single()
    await primary.node.client.set(keys.FORMAT, 1)
    site = await site_on(primary.url, confirm_replicas=1)
    assert (await readiness(site), await primary.node.client.get(keys.FORMAT)) == (503, "1")
    await topologies.replica(primary.node)
    await eventually(lambda: primary.node.client.exists(keys.ALL_PACKED))
    assert await primary.node.client.get(keys.FORMAT) == "2"


async def test_a_read_waits_for_what_another_connection_wrote(topologies, link_to):
    primary = await topologies.single()
    replica = (await topologies.replica(primary.node)).node
    link = link_to(primary.url, confirm_replicas=1)
    await link.call("SET", "key", "old")
    with replica.frozen():
        await primary.node.client.set("key", "new")
        with pytest.raises(StoreUnavailable, match="0 of 1 replicas"):
            await link.call("GET", "key")


async def test_calls_made_together_share_one_wait(topologies, link_to):
    primary = await topologies.single()
    await topologies.replica(primary.node)
    link = link_to(primary.url, confirm_replicas=1)
    await primary.node.client.config_resetstat()
    await asyncio.gather(*(link.call("INCR", "n") for _ in range(100)))
    assert (await primary.node.client.info("commandstats"))["cmdstat_wait"]["calls"] == 1


async def test_a_race_loses_no_tap_when_sentinels_replace_a_dead_primary(topologies, site_on):
    watched = await topologies.sentinels(replicas=2)
    site = await site_on(watched.url.replace("://", f"://{watched.nodes[1]},"), confirm_replicas=1)
    code, ada, bo = await site.room("Ada", "Bo", seed=WINNABLE["tripeaks"])
    a, b = await start_race(code, ada, bo)
    await play(ada, a, WIN[:10])

    await watched.failover()
    await play(ada, a, WIN[10:])
    await bo.resign(b)
    assert [row.status for row in (await results(bo, code)).standings] == ["won", "resigned"]
    promoted = (await watched.primary()).client
    assert (await site.api(ada, "GET", f"/tables/{a}/record"))["moves"] == list(WIN)
    await eventually(promoted.pubsub_channels)


async def test_writes_and_news_leave_a_replaced_primary_that_still_answers(
    topologies, link_to, listen
):
    watched = await topologies.sentinels()
    link = link_to(watched.url)
    heard = listen(link)
    assert await heard.get() == "resumed"
    with pytest.raises(StoreUnusable, match=r"is a Sentinel: use redis\+sentinel"):
        await link_to(f"redis://{watched.sentinels[0]}").check()

    old = await watched.failover(kill=False)
    assert await heard.get() == "resumed"
    await link.call("SET", "key", "new")
    assert await (await watched.primary()).client.get("key") == "new"
    assert (await old.replication())["role"] == "master"
