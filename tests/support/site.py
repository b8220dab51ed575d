"""A real worker on a loopback port, and ways to be its client."""

import asyncio
import contextlib
import socket
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime

import aiohttp
import pytest

from samedeal.cli.serving.workers import Job, serving
from samedeal.settings import Settings
from samedeal.store.pending import PendingStore
from samedeal.store.redis.link import RedisLink
from samedeal.web.edge.address import Address
from samedeal_protocol import Client, Refused, create_player
from tests.support.polling import pause
from tests.support.proxy import Proxy
from tests.support.wire import Wire

_QUICK = {"countdown_s": 0.1, "rate_limits": False, "pool_size": 0}


def zone_at_noon():
    """A time zone in which no midnight can fall inside a test."""
    return f"Etc/GMT{datetime.now(UTC).hour - 12:+d}"


@dataclass
class Sites:
    redis_url: str
    stack: contextlib.AsyncExitStack
    time_zone: str = "UTC"

    async def start(self, address=None, redis_url=None, confirm_replicas=0, port=0, **settings):
        worker = await self.stack.enter_async_context(contextlib.AsyncExitStack())
        listener = worker.enter_context(socket.create_server(("127.0.0.1", port)))
        port = listener.getsockname()[1]
        chosen = Settings(**_QUICK | {"time_zone": self.time_zone} | settings)
        url = redis_url or self.redis_url
        job = Job(listener, url, chosen, address or Address(), confirm_replicas)
        await worker.enter_async_context(serving(job))
        return Site(port, self.stack, worker.aclose)

    async def deaf(self, single, **settings):
        """A worker on a Redis of the test's own, which hears no news once it has started."""
        redis = single.node.client
        await redis.execute_command("ACL SETUSER deaf on >deaf ~* &* +@all")
        site = await self.start(redis_url=single.url.replace("://", "://deaf:deaf@"), **settings)
        await eventually(redis.pubsub_channels)
        await redis.execute_command("ACL SETUSER deaf -subscribe")
        await redis.client_kill_filter(_type="pubsub")
        return site

    async def restart(self, site, **settings):
        """Stops a worker, and starts another at its address."""
        await site.stop()
        return await self.start(port=site.port, **settings)


@dataclass
class Site:
    port: int
    stack: contextlib.AsyncExitStack
    stop: Callable | None = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    async def token(self, name="Ada"):
        return (await create_player(self.url, name)).token

    async def client(self, name="Ada", *, token=None, **options):
        token = token or await self.token(name)
        client = await self.stack.enter_async_context(Client(self.url, token, **options))
        client.token = token
        return client

    async def wire(self, name="Ada", *, token=None, hello=True):
        wire = await Wire.connect(self.url)
        self.stack.callback(wire.cut)
        if hello:
            await wire.hello(token or await self.token(name))
        return wire

    async def proxied(self):
        """The same site through a proxy that can delay or cut connections."""
        proxy = await self.stack.enter_async_context(Proxy(("127.0.0.1", self.port)))
        return Site(proxy.port, self.stack), proxy

    async def http(self, method, path, **options):
        address = self.url + path if isinstance(path, str) else path
        async with aiohttp.request(method, address, **options) as response:
            await response.read()
        return response

    async def api(self, client, method, path, body=None, **query):
        """The reply to a REST call, as a player or as nobody. An error raises `Refused`."""
        return await self._ask(client, method, f"/api/v1{path}", body, query)

    async def internal(self, client, path, body=None):
        """The same for a route that only the web client uses."""
        return await self._ask(client, "POST" if body else "GET", f"/site{path}", body, {})

    async def _ask(self, client, method, path, body, query):
        headers = {"Authorization": f"Bearer {client.token}"} if client else {}
        response = await self.http(method, path, headers=headers, json=body, params=query)
        reply = await response.json() if response.status != 204 else None
        if not response.ok:
            assert response.status < 500
            raise Refused(**reply)
        return reply

    async def board(self, client, board, game="tripeaks", **query):
        return await self.api(client, "GET", f"/leaderboards/{board}/{game}", **query)

    async def room(self, *names, game="tripeaks", **options):
        """A room's code and its members, the host first."""
        clients = [await self.client(name) for name in names]
        code = (await clients[0].create_room(game, **options)).room
        for guest in clients[1:]:
            await guest.join(code)
        return code, *clients


async def start_race(code, *clients):
    """Has the first client start the next race, and returns each one's table id."""
    await clients[0].start(code)
    return [(await client.next_table(code)).table for client in clients]


async def play(client, table, moves):
    await asyncio.gather(*(client.tap(table, move) for move in moves))
    return client.tables[table]


async def room_when(client, code, condition):
    async with asyncio.timeout(30):
        await client.until(lambda: code in client.rooms and condition(client.rooms[code]))
    return client.rooms[code]


async def results(client, code):
    return await room_when(client, code, lambda room: room.phase == "results")


async def eventually(probe, within_s=30):
    """Waits for an async probe to give something true."""
    async with asyncio.timeout(within_s):
        while not (found := await probe()):
            await pause(0.02)
    return found


async def vacated(redis):
    """Waits until the one room has heard that everyone has gone, and returns its key."""
    [key] = await redis.keys("*:room:*")

    async def nobody_is_online():
        return await redis.hget(key, "online") == ""

    await eventually(nobody_is_online)
    return key


async def list_event(redis_url, kind, subject, due_ms):
    async with RedisLink(redis_url) as link:
        await PendingStore(link).schedule(kind, subject, due_ms)


async def settled(redis):
    """Waits until all that has ended has been counted."""

    async def nothing_is_due():
        now_ms = int(await redis.eval("return redis.call('TIME')[1]", 1, "any")) * 1000
        lists = set(await redis.keys("*:pending"))
        due = [await redis.zcount(key, 0, now_ms + 2000) for key in lists]
        # Handling an event can list another, under a key that was not there a moment ago.
        return not any(due) and lists == set(await redis.keys("*:pending"))

    await eventually(nothing_is_due)


@contextlib.contextmanager
def refused(code, reason=None, **params):
    with pytest.raises(Refused) as caught:
        yield caught
    assert caught.value.code == code
    assert caught.value.reason == (reason or caught.value.reason)
    assert caught.value.params.items() >= params.items()
