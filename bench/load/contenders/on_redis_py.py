"""`samedeal`, with play's connection to Redis built on redis-py's, to show what that would cost.

It gives redis-py its best case: no client, pool, retries or timeouts, and one write for each turn
of the event loop.
"""

import asyncio
from collections import deque
from typing import Any

from redis.exceptions import RedisError, ResponseError

from samedeal.cli import main
from samedeal.store.redis import topology
from samedeal.store.redis.clients import pool_for
from samedeal.store.redis.connection import Command
from samedeal.store.redis.errors import StoreUnavailable
from samedeal.store.redis.login import Login
from samedeal.store.redis.url import Node


class OnRedisPy:
    """Stands in for `samedeal.store.redis.connection.Connection`."""

    def __init__(self, node: Node, login: Login) -> None:
        self._loop = asyncio.get_running_loop()
        self.node = node
        self.sent = 0
        self.lost: asyncio.Future[StoreUnavailable] = self._loop.create_future()
        self._connection = pool_for(node, login).make_connection()  # type: ignore[no-untyped-call]
        self._unsent: list[bytes] = []
        self._any_unsent = asyncio.Event()
        self._waiting: deque[asyncio.Future[Any]] = deque()
        self._running = self._loop.create_task(self._run())

    def send(self, command: Command) -> asyncio.Future[Any]:
        reply = self._loop.create_future()
        if self.lost.done():
            reply.set_result(self.lost.result())
        else:
            self._unsent += self._connection.pack_command(*command)
            self._any_unsent.set()
            self._waiting.append(reply)
            self.sent += 1
        return reply

    def drop(self, why: str) -> None:
        if not self.lost.done():
            self.lost.set_result(failure := StoreUnavailable(f"{self.node}: {why}"))
            self._running.cancel()
            while self._waiting:
                self._receive(failure)

    async def _run(self) -> None:
        try:
            await self._connection.connect()
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._write())
                tasks.create_task(self._read())
        except* (RedisError, StoreUnavailable) as failures:
            self.drop(str(failures.exceptions[0]))
        finally:
            await self._connection.disconnect(nowait=True)

    async def _write(self) -> None:
        # Sending on a lost connection would open a new one.
        while await self._any_unsent.wait() and self._connection.is_connected:
            self._any_unsent.clear()
            unsent, self._unsent = self._unsent, []
            await self._connection.send_packed_command(b"".join(unsent), check_health=False)

    async def _read(self) -> None:
        while True:
            try:
                self._receive(await self._connection.read_response())
            except ResponseError as error:
                # The link goes by an error's first word, which redis-py may have taken off.
                code = f"{error.status_code or 'ERR'} "
                self._receive(ResponseError(code + str(error).removeprefix(code)))

    def _receive(self, reply: object) -> None:
        if not (waiter := self._waiting.popleft()).done():
            waiter.set_result(reply)


if __name__ == "__main__":
    vars(topology)["Connection"] = OnRedisPy
    main()
