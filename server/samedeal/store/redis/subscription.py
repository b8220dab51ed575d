"""Staying subscribed to a channel, through lost connections and failovers."""

import asyncio
import contextlib
from collections.abc import Callable
from typing import Any, Self

import structlog
from redis.exceptions import RedisError

from samedeal.store.redis.clients import answering, pool_for
from samedeal.store.redis.errors import StoreUnavailable
from samedeal.store.redis.login import Login
from samedeal.store.redis.topology import Topology
from samedeal.store.redis.url import Node

_TICK_S = 0.5
_IDLE_TICKS = 7


class Subscriber:
    """Passes each message's payload to `hear`, undecoded. After any failure it is of no more use.

    It stands on redis-py's connection, as its `PubSub` would subscribe again by itself and so hide
    that messages were lost.
    """

    def __init__(self, node: Node, login: Login, hear: Callable[[Any], None]) -> None:
        self.node = node
        self._hear = hear
        self._connection = pool_for(node, login, text=False).make_connection()  # type: ignore[no-untyped-call]
        self._replies: asyncio.Queue[Any] = asyncio.Queue()
        self._silent_ticks = 0

    async def __aenter__(self) -> Self:
        async with answering(self.node):
            await self._connection.connect()
        self._reading = asyncio.create_task(self._read())
        return self

    async def __aexit__(self, *_: object) -> None:
        self._reading.cancel()
        await self._connection.disconnect(nowait=True)

    async def ask(self, *command: str | int) -> Any:
        async with answering(self.node):
            # Sending on a lost connection would open a new one.
            if not self._reading.done():
                await self._connection.send_command(*command)
            if isinstance(reply := await self._replies.get(), RedisError):
                raise reply
            return reply

    async def tick(self) -> None:
        """Waits a moment. Raises `StoreUnavailable` once the connection is lost."""
        await asyncio.wait([self._reading], timeout=_TICK_S)
        self._silent_ticks += 1
        # Without traffic, a dead connection would never be noticed.
        if self._reading.done() or self._silent_ticks >= _IDLE_TICKS:
            await self.ask("PING")

    async def _read(self) -> None:
        while True:
            try:
                reply = await self._connection.read_response()
            except RedisError as error:
                return self._replies.put_nowait(error)
            self._silent_ticks = 0
            if type(reply) is not list or reply[0] != b"message":
                self._replies.put_nowait(reply)
                continue
            try:
                self._hear(reply[2])
            except Exception:
                structlog.get_logger().exception("news could not be handled")


async def stay_subscribed(
    topology: Topology,
    login: Login,
    channel: str,
    hear: Callable[[bytes], None],
    resumed: Callable[[], None],
) -> None:
    while True:
        with contextlib.suppress(StoreUnavailable):
            await topology.discover()
            # A cluster passes each message to all its nodes, so any primary would do.
            async with Subscriber(topology.owner(channel), login, hear) as subscriber:
                await subscriber.ask("SUBSCRIBE", channel)
                resumed()
                while topology.owner(channel) == subscriber.node:
                    await subscriber.tick()
        await asyncio.sleep(_TICK_S)
