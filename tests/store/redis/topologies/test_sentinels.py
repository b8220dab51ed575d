"""What Sentinels say is weighed, and checked with the node that they name."""

import pytest

from samedeal.store.redis.access import ACL_RULES
from samedeal.store.redis.errors import StoreUnavailable, StoreUnusable
from tests.support.backups import back_up
from tests.support.proxy import Proxy
from tests.support.redis_process import reserve_port
from tests.support.site import eventually
from tests.support.topologies import SERVICE


async def test_a_replica_that_a_sentinel_names_is_not_read(topologies, stack, link_to, tmp_path):
    replica = (await topologies.single(f"replicaof 127.0.0.1 {reserve_port(stack)}")).node
    url = f"valkey+sentinel://{await topologies.sentinel(replica.port)}/{SERVICE}"
    with pytest.raises(StoreUnusable, match="is a replica"):
        await link_to(url).check()
    with pytest.raises(StoreUnavailable, match="is a replica"):
        await link_to(url).call("GET", "key")
    with pytest.raises(StoreUnavailable, match="is a replica"):
        await back_up(url, tmp_path / "backup")
    assert "cmdstat_get" not in await replica.client.info("commandstats")


async def test_a_primary_that_comes_back_as_an_empty_replica_signs_nobody_out(
    topologies, stack, site_on
):
    primary, empty = (await topologies.single()).node, await topologies.single()
    await empty.node.ask("REPLICAOF", "127.0.0.1", reserve_port(stack))
    proxy = await stack.enter_async_context(Proxy(primary.address))
    site = await site_on(f"redis+sentinel://{await topologies.sentinel(proxy.port)}/{SERVICE}")
    headers = {"Authorization": f"Bearer {await site.token()}"}

    async def status():
        return (await site.http("GET", "/api/v1/me", headers=headers)).status

    proxy.target = empty.node.address
    proxy.cut()
    assert [await status() for _ in range(3)] == [503] * 3

    async def signed_in():
        return await status() == 200

    proxy.target = primary.address
    await eventually(signed_in)


async def test_a_cut_off_sentinel_gives_way_to_a_newer_one_however_slow(topologies, stack, link_to):
    old, new = [(await topologies.single()).node for _ in range(2)]
    cut_off = await topologies.sentinel(old.port)
    newer = await topologies.sentinel(new.port, f"sentinel config-epoch {SERVICE} 1")
    for hosts in (f"{cut_off},{newer}", f"{newer},{cut_off}"):
        assert await link_to(f"redis+sentinel://{hosts}/{SERVICE}").primaries() == [new.address]

    far = await stack.enter_async_context(Proxy(newer.address))
    far.delay_s = 0.2
    link = link_to(f"redis+sentinel://{cut_off},127.0.0.1:{far.port}/{SERVICE}")

    async def moved():
        return await link.primaries() == [new.address]

    await eventually(moved)


async def test_sentinels_and_data_nodes_have_passwords_of_their_own(topologies, reach):
    node = (await topologies.single(f"user games on >data &channel {ACL_RULES}")).node
    sentinel = await topologies.sentinel(node.port, "requirepass a+b", password="a+b")
    await reach(f"redis+sentinel://games:data@{sentinel}/{SERVICE}/2?sentinel_password=a+b")
    assert await node.client.acl_log() == []
