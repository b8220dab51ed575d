"""redis-py's clients, for all but play. They never retry, and raise our errors."""

import asyncio
import contextlib
import ssl
from collections.abc import AsyncIterator
from typing import Any

from redis.asyncio import Connection, ConnectionPool, SSLConnection, UnixDomainSocketConnection
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import AuthenticationError, RedisError, ResponseError

from samedeal.store.redis.errors import StoreUnavailable, failure_from
from samedeal.store.redis.login import Login
from samedeal.store.redis.url import Node

PATIENCE_S = 4


class _SecureConnection(SSLConnection):
    def __init__(self, tls: ssl.SSLContext, **options: Any) -> None:
        super().__init__(**options)
        self.ssl_context.context = tls


def pool_for(node: Node, login: Login, *, text: bool = True) -> ConnectionPool:
    """Nothing is sent yet. Unlike `Redis(host=...)`, a client made from a pool has no retries."""

    async def sign_in(connection: AbstractConnection) -> None:
        async def ask(*command: str | int) -> Any:
            await connection.send_command(*command)
            try:
                return await connection.read_response(disconnect_on_error=False)
            except (AuthenticationError, ResponseError) as error:
                return error

        await connection.on_connect()
        if refusal := await login.sign_in(ask):
            raise StoreUnavailable(f"{node}: {refusal}")

    where: dict[str, Any] = {"connection_class": Connection, "host": node.host, "port": node.port}
    if node.port is None:
        where = {"connection_class": UnixDomainSocketConnection, "path": node.host}
    elif login.tls:
        where |= {"connection_class": _SecureConnection, "tls": login.tls}
    return ConnectionPool(
        **where,
        redis_connect_func=sign_in,
        decode_responses=text,
        encoding_errors="surrogateescape",
        # These keep it from sending HELLO and CLIENT SETINFO, so it sends only what play does.
        protocol=2,
        driver_info=None,
        # Its own timeout cuts a quiet subscription, and on Python 3.11 can swallow a cancellation.
        socket_timeout=None,
    )


@contextlib.asynccontextmanager
async def answering(node: Node, within_s: float = PATIENCE_S) -> AsyncIterator[None]:
    """Goes around every use of redis-py. Raises `StoreUnavailable` for a failure of any kind."""
    try:
        async with asyncio.timeout(within_s):
            yield
    except TimeoutError:
        raise StoreUnavailable(f"{node}: no answer in {within_s:g} s") from None
    except RedisError as error:
        # redis-py takes the first word off the errors that it knows.
        code = error.status_code or f"{node}:"
        raise failure_from(f"{code} {str(error).removeprefix(f'{code} ')}") from error
