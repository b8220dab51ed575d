"""Which Redis holds which key: one server, the primary that Sentinels name, or a cluster's."""

import asyncio
import binascii
import contextlib
import itertools
from typing import NamedTuple

from samedeal.store.redis.connection import Connection
from samedeal.store.redis.errors import StoreUnavailable
from samedeal.store.redis.url import Location, Login, Node

_SLOTS = 16384
_LOOK_EVERY_S = 1
_STRAGGLERS_S = 0.5


class _Chart(NamedTuple):
    """One node's idea of who holds each slot, or all of them. A higher `rank` is newer."""

    rank: tuple[int, ...]
    owners: list[Node | None]


def slot_of(key: str) -> int:
    tag, closed, _ = key.partition("{")[2].partition("}")
    return binascii.crc_hqx((tag if closed and tag else key).encode(), 0) % _SLOTS


def info_fields(text: str) -> dict[str, str]:
    pairs = (line.partition(":") for line in text.splitlines())
    return {name: value for name, _, value in pairs}


class Topology:
    """Under Sentinel or in a cluster it looks again every second, and so follows failovers."""

    def __init__(self, location: Location) -> None:
        self._location = location
        self._owners: list[Node | None] = []
        self._connections: dict[Node, Connection] = {}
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
        if node := owners[0] if len(owners) == 1 else owners[slot_of(key)]:
            return node
        raise StoreUnavailable(f"no node of the cluster serves slot {slot_of(key)}")

    def primaries(self) -> list[Node]:
        return list(dict.fromkeys(node for node, _ in itertools.groupby(self._owners) if node))

    def moved(self, slot: int, node: Node) -> None:
        if len(self._owners) == _SLOTS:
            self._owners[slot] = node

    def connection(self, node: Node, login: Login | None = None) -> Connection:
        connection = self._connections.get(node)
        if connection is None or connection.lost.done():
            if self._closed:
                raise StoreUnavailable("the link is closed")
            connection = self._connections[node] = Connection(node, login or self._location.login)
        return connection

    def close(self) -> None:
        self._closed = True
        if self._watch:
            self._watch.cancel()
        for connection in self._connections.values():
            connection.drop("the link is closed")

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
        """Asks everyone, as one that is cut off from the others would name an old primary."""
        if service := self._location.service:
            asks = [self._ask_sentinel(node, service) for node in self._location.seeds]
        else:
            nodes = dict.fromkeys([*self._location.seeds, *self.primaries()])
            asks = [self._ask_server(node) for node in nodes]
        tasks = [asyncio.create_task(ask) for ask in asks]
        try:
            silent = set(tasks)
            while silent and not any(task.done() and not task.exception() for task in tasks):
                _, silent = await asyncio.wait(silent, timeout=_STRAGGLERS_S)
        finally:
            for task in tasks:
                task.cancel()
            answers = await asyncio.gather(*tasks, return_exceptions=True)
        if not (charts := [answer for answer in answers if isinstance(answer, _Chart)]):
            raise StoreUnavailable("; ".join(dict.fromkeys(map(str, answers))))
        self._owners = max(charts, key=lambda chart: chart.rank).owners

    async def _ask_sentinel(self, node: Node, service: str) -> _Chart:
        sentinel = self.connection(node, self._location.sentinel_login)
        state = await sentinel.ask("SENTINEL", "MASTER", service)
        # During a failover only this question gives the new primary.
        host, port = await sentinel.ask("SENTINEL", "GET-MASTER-ADDR-BY-NAME", service)
        return _Chart((int(state[state.index("config-epoch") + 1]),), [Node(host, int(port))])

    async def _ask_server(self, node: Node) -> _Chart:
        server = self.connection(node)
        if not self.known:
            # Redis 6 would refuse a list of sections, before it could be found too old.
            info = info_fields(await server.ask("INFO"))
            if info.get("server_mode", info.get("redis_mode")) == "sentinel":
                raise StoreUnavailable(f"{node} is a Sentinel: use redis+sentinel://HOST/NAME")
            if info.get("cluster_enabled") != "1":
                if len(self._location.seeds) > 1:
                    raise StoreUnavailable(f"{node} is not part of a cluster")
                return _Chart((), [node])
        state = info_fields(await server.ask("CLUSTER", "INFO"))
        owners: list[Node | None] = [None] * _SLOTS
        for first, last, (host, port, *_), *_ in await server.ask("CLUSTER", "SLOTS"):
            owners[first : last + 1] = [Node(host or node.host, port)] * (last + 1 - first)
        return _Chart((state["cluster_state"] == "ok", int(state["cluster_current_epoch"])), owners)
