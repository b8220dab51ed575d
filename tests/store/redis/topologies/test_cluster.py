import asyncio

import pytest

from samedeal.store import keys
from samedeal.store.backup.saving import save
from samedeal.store.redis.errors import StoreUnavailable
from tests.support.deals import WINNABLE, hinted_line
from tests.support.readiness import readiness, until_readiness
from tests.support.redis_process import reserve_port
from tests.support.site import eventually, play, results, start_race

WIN = hinted_line("tripeaks")


async def test_a_table_is_played_with_no_refusal_while_its_slot_moves(topologies, site_on):
    cluster = await topologies.cluster()
    wire = await (await site_on(f"redis://{cluster.nodes[0]}")).wire()
    table = (await wire.ask("solo", game="tripeaks"))["table"]
    source = await cluster.primary(keys.table(table))

    async def draw(seq):
        assert (await wire.ask("tap", table=table, seq=seq, move="draw")).get("seq") == seq

    async def refused(error):
        stats = await asyncio.gather(*(node.client.info("errorstats") for node in cluster.nodes))
        return any(f"errorstat_{error}" in each for each in stats)

    await draw(1)
    async with cluster.moving(keys.table(table)) as move:
        await move(keys.table(table))
        torn = asyncio.create_task(draw(2))
        await eventually(lambda: refused("TRYAGAIN"))
    await torn
    target = await cluster.primary(keys.table(table))
    assert target is not source
    assert await target.client.llen(keys.log(table)) == 2


async def test_a_key_is_followed_to_the_node_that_imports_it(topologies, link_to):
    cluster = await topologies.cluster()
    link = link_to(cluster.url)
    await link.call("INCR", "n")
    async with cluster.moving("n") as move:
        await move("n")
        assert await link.call("INCR", "n") == 2
    assert await link.call("INCR", "n") == 3


async def test_the_node_with_the_newest_epoch_is_believed_wherever_it_is_listed(
    topologies, stack, link_to
):
    nodes = []
    for epoch in (1, 2):
        config = ("cluster-enabled yes", f"cluster-port {reserve_port(stack)}")
        nodes.append(node := (await topologies.single(*config)).node)
        await node.ask("CLUSTER", "ADDSLOTS", 0)
        await node.ask("CLUSTER", "SET-CONFIG-EPOCH", epoch)
    cut_off, newer = nodes
    for hosts in (f"{cut_off},{newer}", f"{newer},{cut_off}"):
        assert await link_to(f"valkey+cluster://{hosts}").primaries() == [newer.address]


async def test_a_cluster_is_not_ready_while_any_shard_is_full_or_away(topologies, site_on):
    cluster = await topologies.cluster()
    site = await site_on(cluster.url)
    for node in cluster.nodes:
        assert await readiness(site) == 200
        await node.client.config_set("maxmemory", 1)
        assert await readiness(site) == 503
        await node.client.config_set("maxmemory", 0)
    await cluster.nodes[1].kill()
    assert await readiness(site) == 503
    await cluster.nodes[1].start()
    await until_readiness(site, 200)


async def test_a_race_loses_no_tap_when_its_shard_fails_over(topologies, site_on):
    cluster = await topologies.cluster(replicas=1, node_timeout_ms=1500)
    site = await site_on(cluster.url, confirm_replicas=1)
    await until_readiness(site, 200)
    code, ada, bo = await site.room("Ada", "Bo", seed=WINNABLE["tripeaks"])
    a, b = await start_race(code, ada, bo)
    await play(ada, a, WIN[:10])

    dead = await cluster.failover(keys.room(code))
    # It comes back as the replica that confirms for the new primary.
    await dead.start()
    await play(ada, a, WIN[10:])
    await bo.resign(b)
    assert [row.status for row in (await results(bo, code)).standings] == ["won", "resigned"]
    assert (await site.api(ada, "GET", f"/tables/{a}/record"))["moves"] == list(WIN)


async def test_no_backup_is_taken_while_keys_move_between_nodes(topologies, link_to, tmp_path):
    cluster = await topologies.cluster()
    link = link_to(cluster.url)
    await link.check()
    async with cluster.moving(keys.deadlines("00")):
        with pytest.raises(StoreUnavailable, match="moving keys"):
            await save(link, tmp_path / "backup", lambda done, total: None)
    assert not (tmp_path / "backup").exists()
