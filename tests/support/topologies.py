"""Real Redis set-ups on loopback. Each has a `url` for SameDeal and its `nodes`."""

import asyncio
import contextlib
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

import trustme
from redis.asyncio import RedisCluster
from redis.crc import REDIS_CLUSTER_HASH_SLOTS, key_slot
from redis.exceptions import ResponseError

from tests.support.redis_process import AS_TEXT, RedisProcess, reserve_port
from tests.support.site import eventually

PASSWORD = "hunter2@/+%"
SERVICE = "games"

_DURABLE = ("appendonly yes", "appendfsync always", 'save ""', "repl-diskless-sync-delay 0")


@dataclass
class Single:
    url: str
    node: RedisProcess

    @property
    def nodes(self):
        return [self.node]


@dataclass
class Sentinels:
    url: str
    nodes: list[RedisProcess]
    sentinels: list[RedisProcess]

    async def primary(self):
        """As the first running Sentinel has it."""
        sentinel = next(each for each in self.sentinels if each.running)
        _, port = await sentinel.ask("SENTINEL", "GET-MASTER-ADDR-BY-NAME", SERVICE)
        return next(node for node in self.nodes if node.port == int(port))

    async def settled(self):
        """Waits until every other node follows the primary, and each Sentinel knows them all."""

        async def agreed():
            primary = await self.primary()
            for sentinel in self.sentinels:
                state = await sentinel.client.sentinel_master(SERVICE)
                replicas = await sentinel.client.sentinel_slaves(SERVICE)
                up = [each for each in replicas if each["flags"] == "slave"]
                seen = (state["port"], state["flags"], state["num-other-sentinels"], len(up))
                if seen != (primary.port, "master", len(self.sentinels) - 1, len(self.nodes) - 1):
                    return False
            return await _follow(primary, [node for node in self.nodes if node is not primary])

        await eventually(agreed)

    async def failover(self, *, kill=True):
        """Kills the primary, or only asks for a change. Gives the old one once there is a new."""
        await self.settled()
        old = await self.primary()

        async def begun():
            with contextlib.suppress(ResponseError):
                return await self.sentinels[0].ask("SENTINEL", "FAILOVER", SERVICE)

        async def replaced():
            return await self.primary() is not old

        await (old.kill() if kill else eventually(begun))
        await eventually(replaced)
        return old


@dataclass
class Cluster:
    url: str
    nodes: list[RedisProcess]

    async def primary(self, key):
        """The node that holds this key, as the first running node has it."""
        slot, asked = key_slot(key.encode()), next(node for node in self.nodes if node.running)
        ranges = await asked.ask("CLUSTER", "SLOTS")
        [port] = [port for first, last, (_, port, *_), *_ in ranges if first <= slot <= last]
        return next(node for node in self.nodes if node.port == port)

    async def settled(self):
        """Waits until all running nodes agree that the cluster is whole, and replicas are up."""

        async def agreed():
            running = [node for node in self.nodes if node.running]
            views = set()
            for node in running:
                lines = (await node.ask("CLUSTER", "NODES")).replace("myself,", "").splitlines()
                views.add(frozenset((f[0], f[2], f[3], *f[8:]) for f in map(str.split, lines)))
                link = (await node.replication()).get("master_link_status", "up")
                if link != "up" or "cluster_state:ok" not in await node.ask("CLUSTER", "INFO"):
                    return False
            return len(views) == 1

        await eventually(agreed)

    async def failover(self, key):
        """Kills the primary that holds this key, and gives it once a replica has taken over."""
        await self.settled()
        old = await self.primary(key)
        await _heard_by_replica(old)
        await old.kill()

        async def replaced():
            return await self.primary(key) is not old

        await eventually(replaced)
        return old

    @contextlib.asynccontextmanager
    async def moving(self, key):
        """Moves this key's slot to another primary. Meanwhile the slot is half moved.

        Yields a function that moves the given keys ahead of the rest.
        """
        slot, source = key_slot(key.encode()), await self.primary(key)
        primaries = [n for n in self.nodes if (await n.replication()).get("role") == "master"]
        target = next(node for node in primaries if node is not source)
        source_id, target_id = [await node.ask("CLUSTER", "MYID") for node in (source, target)]

        async def move(*names):
            await source.ask("MIGRATE", *target.address, "", 0, 10_000, "KEYS", *names)

        await target.ask("CLUSTER", "SETSLOT", slot, "IMPORTING", source_id)
        await source.ask("CLUSTER", "SETSLOT", slot, "MIGRATING", target_id)
        yield move
        while names := await source.ask("CLUSTER", "GETKEYSINSLOT", slot, 1000):
            await move(*names)
        for node in (target, source):
            await node.ask("CLUSTER", "SETSLOT", slot, "NODE", target_id)

    def client(self):
        return _WholeCluster(*self.nodes[0].address, **AS_TEXT, protocol=2)


class _WholeCluster(RedisCluster):
    """Answers for every primary where redis-py would ask just one."""

    def keys(self, pattern="*"):
        return super().keys(pattern, target_nodes=self.PRIMARIES)

    def pubsub_channels(self):
        return super().pubsub_channels(target_nodes=self.PRIMARIES)

    def pubsub_numsub(self, *channels):
        return super().pubsub_numsub(*channels, target_nodes=self.PRIMARIES)

    async def dbsize(self):
        return len(await self.keys())

    def pipeline(self, transaction=True):
        return super().pipeline(transaction)


@dataclass
class Topologies:
    """Starts set-ups of this `program` under `folder`, which last until `stack` closes."""

    stack: contextlib.AsyncExitStack
    program: Path
    folder: Path

    async def single(self, *config, **client_options):
        node = await self._node(*config, **client_options)
        return Single(f"redis://{node}", node)

    async def replica(self, primary):
        replica = await self._node(f"replicaof 127.0.0.1 {primary.port}")
        await eventually(lambda: _follow(primary, [replica]))
        return Single(f"redis://{replica}", replica)

    async def secure(self):
        """Only over TLS, with a certificate from a private authority, and with `PASSWORD`."""
        authority, pem, ca = trustme.CA(), self.folder / "server.pem", self.folder / "ca.pem"
        authority.cert_pem.write_to_path(ca)
        authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(pem)
        node = await self._node(
            *("port 0", "tls-port {port}", "tls-auth-clients no", f'requirepass "{PASSWORD}"'),
            *(f'tls-cert-file "{pem}"', f'tls-key-file "{pem}"'),
            ssl=True,
            ssl_ca_certs=str(ca),
            password=PASSWORD,
        )
        return Single(f"rediss://:{quote(PASSWORD, '')}@{node}?ssl_ca_certs={quote(str(ca))}", node)

    async def sentinel(self, port, *config, quorum=1, **client_options):
        """One that names whatever is on this port as the primary."""
        lines = (f"sentinel monitor {SERVICE} 127.0.0.1 {port} {quorum}", *config)
        return await RedisProcess(
            self.stack, self.program, self.folder, *lines, sentinel=True, **client_options
        ).start()

    async def sentinels(self, *, replicas=1, sentinels=1, down_after_ms=1000):
        primary = await self._node()
        nodes = [primary, *[(await self.replica(primary)).node for _ in range(replicas)]]
        watchers = [
            await self.sentinel(
                primary.port,
                f"sentinel down-after-milliseconds {SERVICE} {down_after_ms}",
                f"sentinel failover-timeout {SERVICE} {3 * down_after_ms}",
                quorum=sentinels // 2 + 1,
            )
            for _ in range(sentinels)
        ]
        url = f"redis+sentinel://{','.join(map(str, watchers))}/{SERVICE}"
        watched = Sentinels(url, nodes, watchers)
        await watched.settled()
        return watched

    async def cluster(self, *, replicas=0, node_timeout_ms=15_000):
        """Three primaries, each with that many replicas."""
        bus_ports = [reserve_port(self.stack) for _ in range(3 * (1 + replicas))]
        config = ("cluster-enabled yes", f"cluster-node-timeout {node_timeout_ms}")
        nodes = [await self._node(*config, f"cluster-port {port}") for port in bus_ports]
        for index, node in enumerate(nodes[:3]):
            first, end = (REDIS_CLUSTER_HASH_SLOTS * edge // 3 for edge in (index, index + 1))
            await node.ask("CLUSTER", "ADDSLOTSRANGE", first, end - 1)
        for index, node in enumerate(nodes):
            await node.ask("CLUSTER", "SET-CONFIG-EPOCH", index + 1)
        for index, node in enumerate(nodes):
            for other, bus_port in zip(nodes[:index], bus_ports, strict=False):
                await node.ask("CLUSTER", "MEET", *other.address, bus_port)
        cluster = Cluster(f"redis+cluster://{','.join(map(str, nodes[:3]))}", nodes)
        await cluster.settled()
        for index, node in enumerate(nodes[3:]):
            await node.ask("CLUSTER", "REPLICATE", await nodes[index % 3].ask("CLUSTER", "MYID"))
        await cluster.settled()
        return cluster

    async def _node(self, *config, **client_options):
        lines = (*_DURABLE, *config)
        node = RedisProcess(self.stack, self.program, self.folder, *lines, **client_options)
        return await node.start()


async def _follow(primary, replicas):
    states = await asyncio.gather(*(replica.replication() for replica in replicas))
    links = {(state.get("master_port"), state.get("master_link_status")) for state in states}
    return links <= {(primary.port, "up")} and await _heard_by_replica(primary, len(replicas))


async def _heard_by_replica(primary, count=1):
    """A replica that has only just loaded its copy is not yet sent any writes."""
    async with primary.client.pipeline(transaction=False) as pipeline:
        pipeline.script_flush().execute_command("WAIT", count, 3000)
        return (await pipeline.execute())[1] >= count
