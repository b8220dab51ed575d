"""The Redis under a run: its nodes share one clock, which the run can move."""

import asyncio
import contextlib
import shlex

from redis.exceptions import RedisError

from tests.support.clock import Clock
from tests.support.polling import pause
from tests.support.site import eventually
from tests.support.topologies import SERVICE, Topologies

PATIENCE_S = 60
_LOOK_EVERY_S = 0.1


async def until(probe):
    """Waits for an async probe to give something true, through any trouble with Redis."""

    async def answer():
        with contextlib.suppress(RedisError):
            return await probe()

    return await eventually(answer, PATIENCE_S)


async def events_on(node):
    """Each pending event, with when it is due."""
    reading = node.client.pipeline(transaction=False)
    for key in await node.client.keys("*}:pending"):
        reading.zrange(key, 0, -1, withscores=True)
    return [event for listed in await reading.execute() for event in listed]


class Store:
    """One Redis. Its subclasses have replicas."""

    def __init__(self, setup, clock):
        self._setup = setup
        self.clock = clock
        self.url = setup.url
        self.nodes = setup.nodes

    @staticmethod
    async def start(stack, kind, valkey, folder, at):
        folder.mkdir()
        clock = await stack.enter_async_context(Clock.running(valkey, folder))
        await clock.set(at)
        # A Sentinel whose clock jumps stands still for a while, and a replica would time out.
        program, shifted = folder / "node", folder / "redis-server"
        program.write_text(
            f'#!/bin/sh\n[ "$2" = --sentinel ] && exec {shlex.quote(str(valkey))} "$@"\n'
            f'exec {shlex.quote(str(shifted))} "$@" --repl-timeout 100000000\n'
        )
        program.chmod(0o755)
        topologies = Topologies(stack, program, folder)
        if kind == "cluster":
            return ClusterStore(await topologies.cluster(replicas=1, node_timeout_ms=1000), clock)
        if kind == "single":
            return Store(await topologies.single(), clock)
        setup = await topologies.sentinels()
        quick = ("info-period", 200, "ping-period", 200, "tilt-period", 1000)
        await setup.sentinels[0].ask("SENTINEL", "DEBUG", *quick)
        return SentinelStore(setup, clock)

    async def primary(self, key):
        return self.nodes[0]

    async def primaries(self):
        return [n for n in self.nodes if (await n.replication()).get("role") == "master"]

    async def handled(self, matters):
        """Waits until no event is pending for which `matters(event, due_ms)`."""

        async def pending():
            primaries = await self.primaries()
            # In a failover a shard has no primary, and then for a moment two.
            if len(primaries) == max(len(self.nodes) // 2, 1):
                return [await events_on(node) for node in primaries]
            return None

        async with asyncio.timeout(PATIENCE_S):
            while any(matters(*event) for events in await until(pending) for event in events):
                await pause(_LOOK_EVERY_S)

    async def heal(self):
        """Waits until it could survive another fault."""
        await until(self._whole)

    async def _whole(self):
        # After a full sync a replica's disk is behind until it has written a new log.
        states = [await node.client.info("persistence") for node in self.nodes]
        busy = ("loading", "aof_rewrite_in_progress", "aof_rewrite_scheduled")
        return not any(state[name] for state in states for name in busy)


class ReplicatedStore(Store):
    async def primary(self, key):
        return await self._setup.primary(key)

    async def _whole(self):
        primaries = await self.primaries()
        followed = [(await node.replication()).get("slave0", {}) for node in primaries]
        online = [each for each in followed if each.get("state") == "online" and each["offset"]]
        return len(online) == len(primaries) == len(self.nodes) // 2 and await super()._whole()


class SentinelStore(ReplicatedStore):
    async def primary(self, key):
        return await self._setup.primary()

    async def _whole(self):
        sentinel = self._setup.sentinels[0].client
        state = await sentinel.sentinel_master(SERVICE)
        if state["flags"] != "master":
            return False
        for node in await self.primaries():
            # The Sentinel would do this too, but only after some ten seconds.
            if node.port != state["port"]:
                await node.ask("REPLICAOF", "127.0.0.1", state["port"])
        [replica] = await sentinel.sentinel_slaves(SERVICE)
        known = (replica["flags"], replica["master-link-status"]) == ("slave", "ok")
        return known and await super()._whole()


class ClusterStore(ReplicatedStore):
    async def heal(self):
        await super().heal()
        await self._setup.settled()
