"""The one pipelined connection to a Redis that play goes over.

All that is asked in one turn of the event loop goes out in one write, so Redis runs it together
and syncs its disk once. It is our own, as redis-py's adds to the cost of every tap.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import Any, cast

import hiredis

from samedeal.store.redis.errors import StoreUnavailable
from samedeal.store.redis.login import Login
from samedeal.store.redis.url import Node

Command = tuple[str | int | float | bytes, ...]

_TICK_S = 0.5
# Counting ticks rather than seconds keeps a stall of this process from being blamed on Redis.
_PATIENCE_TICKS = 8
_IDLE_TICKS = 6
_MOST_WAITING = 50_000


class Connection(asyncio.Protocol):
    """It takes commands at once, while it connects. Once `lost`, it stays lost.

    Attributes:
        sent: How many commands it has taken.
        lost: Gets the failure that ended the connection.
    """

    def __init__(self, node: Node, login: Login) -> None:
        self._loop = asyncio.get_running_loop()
        self.node = node
        self.sent = 0
        self.lost: asyncio.Future[StoreUnavailable] = self._loop.create_future()
        self._reader = hiredis.Reader(encoding="utf-8", errors="surrogateescape")
        self._transport: asyncio.Transport | None = None
        self._signed_in = False
        self._unsent: list[bytes] = []
        self._waiting: deque[asyncio.Future[Any]] = deque()
        self._silent_ticks = 0
        self._timer = self._loop.call_later(_TICK_S, self._tick)
        self._opening = self._loop.create_task(self._open(login))

    def send(self, command: Command) -> asyncio.Future[Any]:
        """The reply to come. Redis's error, or the connection's failure, is a result as well."""
        packed = _pack(command)
        reply = self._loop.create_future()
        if self.lost.done():
            reply.set_result(self.lost.result())
        elif len(self._waiting) >= _MOST_WAITING:
            reply.set_result(StoreUnavailable(f"{self.node} is too far behind"))
        else:
            if not self._waiting:
                self._silent_ticks = 0
            if not self._unsent:
                self._loop.call_soon(self._flush)
            self._unsent.append(packed)
            self._waiting.append(reply)
            self.sent += 1
        return reply

    def drop(self, why: str) -> None:
        if self.lost.done():
            return
        failure = StoreUnavailable(f"{self.node}: {why}")
        self.lost.set_result(failure)
        self._timer.cancel()
        self._opening.cancel()
        self._unsent.clear()
        if self._transport:
            self._transport.abort()
        while self._waiting:
            self._receive(failure)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast("asyncio.Transport", transport)
        if self.lost.done():
            self._transport.abort()

    def connection_lost(self, error: Exception | None) -> None:
        self.drop(str(error or "") or "the connection closed")

    def data_received(self, data: bytes) -> None:
        self._silent_ticks = 0
        self._reader.feed(data)
        try:
            while (reply := self._reader.gets()) is not False:
                self._receive(reply)
        except hiredis.ProtocolError:
            self.drop("what answers is not Redis, or expects TLS")

    def _receive(self, reply: Any) -> None:
        if not self._waiting:
            self.drop("a reply came that nothing asked for")
        elif not (waiter := self._waiting.popleft()).done():
            waiter.set_result(reply)

    def _flush(self) -> None:
        if self._signed_in and self._unsent and self._transport:
            unsent, self._unsent = self._unsent, []
            if not self._transport.is_closing():
                self._transport.write(b"".join(unsent))

    def _tick(self) -> None:
        self._timer = self._loop.call_later(_TICK_S, self._tick)
        self._silent_ticks += 1
        if self._waiting and self._silent_ticks > _PATIENCE_TICKS:
            self.drop(f"no answer in {_PATIENCE_TICKS * _TICK_S:g} s")
        elif not self._waiting and self._silent_ticks > _IDLE_TICKS:
            # Without traffic, a dead connection would never be noticed.
            self.send(("PING",))

    async def _open(self, login: Login) -> None:
        host, port = self.node
        try:
            if port is None:
                transport, _ = await self._loop.create_unix_connection(lambda: self, host)
            else:
                transport, _ = await self._loop.create_connection(
                    lambda: self, host, port, ssl=login.tls
                )
        except OSError as error:
            self.drop(error.strerror or str(error) or "the connection closed")
            return

        def ask(*command: str | int) -> asyncio.Future[Any]:
            self._waiting.appendleft(reply := self._loop.create_future())
            transport.write(_pack(command))
            return reply

        # Nothing else goes out until then, or it could land in the wrong database or on a replica.
        if refusal := await login.sign_in(ask):
            self.drop(refusal)
        else:
            self._signed_in = True
            self._flush()


_pack = cast("Callable[[Command], bytes]", hiredis.pack_command)
