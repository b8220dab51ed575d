"""Which Redis holds which key: one server, the primary that Sentinels name, or a cluster's."""

import asyncio
import contextlib
import itertools
from typing import Any, NamedTuple

from redis.asyncio import Redis
from redis.crc import REDIS_CLUSTER_HASH_SLOTS as _SLOTS
from redis.crc import key_slot

from samedeal.store.redis.clients import answering, pool_for
from samedeal.store.redis.connection import Connection
from samedeal.store.redis.errors import StoreUnavailable
from samedeal.store.redis.url import Location, Node

_LOOK_EVERY_S = 1.2
_STRAGGLERS_S = 0.5


class _Chart(NamedTuple):
    """One node's idea of who holds each slot, or all of them. A higher `rank` is newer."""

    rank: tuple[int, ...]
    owners: list[Node | None]


class Topology:
    """Under Sentinel or in a cluster it keeps looking, and so follows failovers.

    It asks every node and believes the newest answer. redis-py's `Sentinel` and `RedisCluster`
    believe the first, which names an old primary if that node is cut off from the others.
    """

    def __init__(self, location: Location) -> None:
        self._location = location
        self._owners: list[Node | None] = []
        self._connections: dict[Node, Connection] = {}
        self._clients: dict[tuple[Node, bool], Redis] = {}
        self._asking: dict[Node, asyncio.Task[None]] = {}
        self._answers: dict[Node, _Chart | Exception] = {}
        self._first_look: asyncio.Task[StoreUnavailable | None] | None = None
        self._watch: asyncio.Task[None] | None = None
        self._closed = False

    @property
    def known(self) -> bool:
        return bool(self._owners)

    async def discover(self) -> None:
        """Returns once `known`. Raises `StoreUnavailable` if nobody can tell."""
        if self.known:
            return
        if not self._first_look or self._first_look.done():
            self._first_look = asyncio.create_task(self._look_first())
        if failure := await asyncio.shield(self._first_look):
            raise StoreUnavailable(str(failure))

    def owner(self, key: str) -> Node:
        owners = self._owners
        if node := owners[0] if len(owners) == 1 else owners[key_slot(key.encode())]:
            return node
        raise StoreUnavailable(f"no node of the cluster serves slot {key_slot(key.encode())}")

    def primaries(self) -> list[Node]:
        return list(dict.fromkeys(node for node, _ in itertools.groupby(self._owners) if node))

    def moved(self, slot: int, node: Node) -> None:
        if len(self._owners) == _SLOTS:
            self._owners[slot] = node

    def connection(self, node: Node) -> Connection:
        connection = self._connections.get(node)
        if connection is None or connection.lost.done():
            if self._closed:
                raise StoreUnavailable("the link is closed")
            connection = self._connections[node] = Connection(node, self._location.login)
        return connection

    def client(self, node: Node, *, sentinel: bool = False) -> Redis:
        """Use it within `answering`."""
        if self._closed:
            raise StoreUnavailable("the link is closed")
        if (node, sentinel) not in self._clients:
            login = self._location.sentinel_login if sentinel else self._location.login
            self._clients[node, sentinel] = Redis.from_pool(pool_for(node, login))
        return self._clients[node, sentinel]

    async def close(self) -> None:
        self._closed = True
        for task in filter(None, [self._watch, *self._asking.values()]):
            task.cancel()
        for connection in self._connections.values():
            connection.drop("the link is closed")
        # A Redis that is silent never answers the end of a TLS session.
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_STRAGGLERS_S):
                await asyncio.gather(*(client.aclose() for client in self._clients.values()))

    async def _look_first(self) -> StoreUnavailable | None:
        try:
            await self._look()
        except StoreUnavailable as failure:
            return failure
        if (self._location.service or len(self._owners) == _SLOTS) and not self._closed:
            self._watch = asyncio.create_task(self._keep_looking())
        return None

    async def _keep_looking(self) -> None:
        while True:
            await asyncio.sleep(_LOOK_EVERY_S)
            with contextlib.suppress(StoreUnavailable):
                await self._look()

    async def _look(self) -> None:
        seeds = self._location.seeds
        nodes = seeds if self._location.service else dict.fromkeys([*seeds, *self.primaries()])
        for node in nodes:
            # A slow node is left to finish, and its last answer counts meanwhile.
            if node not in self._asking or self._asking[node].done():
                self._asking[node] = asyncio.create_task(self._ask(node))
        silent = {self._asking[node] for node in nodes}
        while silent:
            _, silent = await asyncio.wait(silent, timeout=_STRAGGLERS_S)
            answers = [self._answers.get(node, "the link is closed") for node in nodes]
            if charts := [answer for answer in answers if isinstance(answer, _Chart)]:
                self._owners = max(charts, key=lambda chart: chart.rank).owners
                return
        raise StoreUnavailable("; ".join(dict.fromkeys(map(str, answers))))

    async def _ask(self, node: Node) -> None:
        ask = self._ask_sentinel if self._location.service else self._ask_server
        try:
            async with answering(node):
                self._answers[node] = await ask(node)
        except Exception as failure:
            self._answers[node] = failure

    async def _ask_sentinel(self, node: Node) -> _Chart:
        sentinel, service = self.client(node, sentinel=True), self._location.service
        state: Any = await sentinel.sentinel_master(service)
        # During a failover only this question gives the new primary.
        address: Any = await sentinel.sentinel_get_master_addr_by_name(service)
        return _Chart((state["config-epoch"],), [Node(*address)])

    async def _ask_server(self, node: Node) -> _Chart:
        server = self.client(node)
        if not self.known:
            # Redis 6 would refuse a list of sections, before it could be found too old.
            info = await server.info()
            if info.get("server_mode", info.get("redis_mode")) == "sentinel":
                raise StoreUnavailable(f"{node} is a Sentinel: use redis+sentinel://HOST/NAME")
            if not info.get("cluster_enabled"):
                if len(self._location.seeds) > 1:
                    raise StoreUnavailable(f"{node} is not part of a cluster")
                return _Chart((), [node])
        state = await server.cluster("INFO")
        owners: list[Node | None] = [None] * _SLOTS
        for first, last, (host, port, *_), *_ in await server.cluster("SLOTS"):
            owners[first : last + 1] = [Node(host or node.host, port)] * (last + 1 - first)
        return _Chart((state["cluster_state"] == "ok", int(state["cluster_current_epoch"])), owners)
