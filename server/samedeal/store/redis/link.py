"""The way to Redis: commands and scripts sent to the node that holds their keys."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Self

import msgspec
import structlog

from samedeal.store import keys
from samedeal.store.redis.access import NEEDED, not_allowed
from samedeal.store.redis.clients import PATIENCE_S, answering
from samedeal.store.redis.connection import Command
from samedeal.store.redis.errors import (
    StoreFault,
    StoreFull,
    StoreUnavailable,
    StoreUnusable,
    failure_from,
)
from samedeal.store.redis.lua import scripts
from samedeal.store.redis.replicas import Replicas
from samedeal.store.redis.subscription import Subscriber, stay_subscribed
from samedeal.store.redis.topology import Topology
from samedeal.store.redis.url import Node, read_url

__all__ = [
    "FORMAT_VERSION",
    "OLDEST_REDIS",
    "RESTORING",
    "RedisLink",
    "ScriptCall",
    "StoreFault",
    "StoreFull",
    "StoreUnavailable",
    "StoreUnusable",
    "require_our_format",
]

FORMAT_VERSION = 2
# The format mark starts with this until a restore has finished.
RESTORING = "restoring"

OLDEST_REDIS = 7
_MOST_TRIES = 60
_PAUSE_S = 0.05
_PROBES = tuple(map(keys.probe, keys.TAGS))


class ScriptCall(msgspec.Struct, frozen=True, gc=False):
    key: str
    command: Command
    source: str


class RedisLink:
    """Every failure of Redis raises `StoreUnavailable`, or its `StoreFault` or `StoreFull`.

    A command is sent again only if Redis said that it did not run it. When the outcome is unknown
    the caller hears of it, and the player's client asks again.
    """

    def __init__(self, url: str, confirm_replicas: int = 0) -> None:
        """Raises `StoreUnusable` if the URL is malformed. Nothing is sent yet."""
        self._location = read_url(url)
        self._topology = Topology(self._location)
        self._replicas = Replicas(confirm_replicas, self._probes_on) if confirm_replicas else None
        self._scripts = scripts()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def call(self, command: str, key: str, *args: str | int | float | bytes) -> Any:
        """Runs one command on one key, and gives Redis's plain reply."""
        return await self._send(key, (command, key, *args))

    async def set_once(self, key: str, field: str, offered: str) -> str:
        """A hash's field, after setting it to `offered` if it had no value."""
        # Reading first keeps pages working while Redis is full and takes no writes.
        if (found := await self.call("HGET", key, field)) is None:
            await self.call("HSETNX", key, field, offered)
            found = await self.call("HGET", key, field)
        return str(found)

    async def run(
        self, script: str, script_keys: Sequence[str], *raw: bytes, **args: object
    ) -> Any:
        """Runs a script. It gets `args` as a Lua table, in which None is nil, and then `raw`."""
        call = self.prepare(script, script_keys, **args)
        return await self._send(call.key, (*call.command, *raw), call.source)

    def prepare(self, script: str, script_keys: Sequence[str], **args: object) -> ScriptCall:
        """Does the work of `run` once, for a script that will be run often with these `args`."""
        source, sha = self._scripts[script].chosen()
        given = msgspec.json.encode({name: arg for name, arg in args.items() if arg is not None})
        command: Command = ("EVALSHA", sha, len(script_keys), *script_keys, given)
        return ScriptCall(script_keys[0], command, source)

    def run_prepared(self, call: ScriptCall, *plain: str | int) -> Awaitable[Any]:
        """The script gets `plain` from its second argument on."""
        return self._send(call.key, call.command + plain, call.source)

    async def now_ms(self) -> int:
        """Redis's clock, which is the only one that games go by."""
        seconds, microseconds = await self._send(keys.FORMAT, ("TIME",), confirm=False)
        return int(seconds) * 1000 + int(microseconds) // 1000

    async def publish(self, channel: str, data: bytes) -> None:
        await self._send(channel, ("PUBLISH", channel, data), confirm=False)

    async def listen(
        self, channel: str, hear: Callable[[bytes], None], resumed: Callable[[], None]
    ) -> None:
        """Runs until cancelled. Calls `resumed` whenever messages may have been missed."""
        await stay_subscribed(self._topology, self._location.login, channel, hear, resumed)

    def subscriber(self, node: Node, hear: Callable[[Any], None]) -> Subscriber:
        """A connection for the caller to enter, and to subscribe on."""
        return Subscriber(node, self._location.login, hear)

    @property
    def database(self) -> int:
        return self._location.login.database

    async def primaries(self) -> list[Node]:
        await self._topology.discover()
        return self._topology.primaries()

    def owner(self, key: str) -> Node:
        """The one of `primaries` that holds this key."""
        return self._topology.owner(key)

    async def ask(self, node: Node, *command: str | int, within_s: float = PATIENCE_S) -> Any:
        """Runs a command on one node through redis-py, which parses replies such as INFO's."""
        async with answering(node, within_s):
            return await self._topology.client(node).execute_command(*command)  # type: ignore[no-untyped-call]

    async def ping(self) -> None:
        """Returns if games can be played: every node that holds some would take a write."""
        await self._topology.discover()
        probes = {self._topology.owner(probe): probe for probe in _PROBES}.values()
        # With XX nothing is written, yet a Redis that is full or read-only refuses it.
        writes = (self.call("SET", probe, 1, "XX", "PX", 1) for probe in probes)
        found, *_ = await asyncio.gather(self.call("GET", keys.FORMAT), *writes)
        try:
            require_our_format(found)
        except StoreUnusable as error:
            raise StoreUnavailable(str(error)) from None

    async def check(self, *, warn: bool = True) -> None:
        """Marks an empty store with our format. Raises `StoreUnusable` if we cannot use it."""
        try:
            await self.check_servers(warn=warn)
            await self._check_access()
            # Reading first lets a server start while Redis is full.
            found = await self._send(keys.FORMAT, ("GET", keys.FORMAT), confirm=False)
            if found is None:
                mark = ("SET", keys.FORMAT, FORMAT_VERSION, "NX", "GET")
                found = await self._send(keys.FORMAT, mark, confirm=False)
        except StoreUnavailable as error:
            if "NOPERM" in str(error):
                raise not_allowed(str(error)) from error
            raise StoreUnusable(f"Cannot use Redis: {error}") from error
        require_our_format(found)

    async def check_servers(self, *, warn: bool = True) -> None:
        """Waits for Redis to load its data. Raises `StoreUnusable` if it is too old."""
        policies = set()
        for node in await self.primaries():
            while (info := await self.ask(node, "INFO")).get("loading"):  # noqa: ASYNC110
                await asyncio.sleep(_PAUSE_S)
            if int(str(info["redis_version"]).split(".")[0]) < OLDEST_REDIS:
                raise StoreUnusable(f"Redis {info['redis_version']} is too old: 7.0 is needed.")
            if info.get("maxmemory"):
                policies.add(info.get("maxmemory_policy", "noeviction"))
        if warn and (evicting := policies - {"noeviction"}):
            structlog.get_logger().warning(
                "Redis will delete games when it is full; set maxmemory-policy to noeviction",
                policy=",".join(sorted(evicting)),
            )

    async def close(self) -> None:
        await self._topology.close()

    async def _check_access(self) -> None:
        for node in await self.primaries():
            source = self._scripts["access_check"].source
            if denied := await self.ask(node, "EVAL", source, 0, *NEEDED):
                commands = ", ".join(dict.fromkeys(denied))
                raise not_allowed(f"{commands} on its keys or on the channel {keys.NEWS}")

    async def _send(
        self, key: str, command: Command, source: str = "", *, confirm: bool = True
    ) -> Any:
        topology = self._topology
        if not topology.known:
            await topology.discover()
        importer: Node | None = None
        for _ in range(_MOST_TRIES):
            connection = topology.connection(importer or topology.owner(key))
            if importer:
                connection.send(("ASKING",))
            coming, ticket = connection.send(command), connection.sent
            reply = await coming
            if not isinstance(reply, Exception):
                if self._replicas and confirm:
                    await self._replicas.confirm(connection, ticket)
                return reply
            match str(reply).split(" "):
                case ["NOSCRIPT", *_] if source:
                    command, source = ("EVAL", source, *command[2:]), ""
                case ["MOVED", slot, address]:
                    topology.moved(int(slot), _named(address, connection.node))
                    importer = None
                case ["ASK", _, address]:
                    importer = _named(address, connection.node)
                case ["TRYAGAIN", *_]:
                    importer = None
                    await asyncio.sleep(_PAUSE_S)
                case ["READONLY", *_]:
                    # The host's name may lead to the new primary by now.
                    connection.drop("it is a read-only replica")
                    break
                case _:
                    break
        raise failure_from(str(reply))

    def _probes_on(self, node: Node) -> list[str]:
        return [probe for probe in _PROBES if self._topology.owner(probe) == node]


def require_our_format(found: str | None) -> None:
    """Raises `StoreUnusable` unless we can read the format that a store is marked with."""
    if found and found.startswith(RESTORING):
        raise StoreUnusable(
            "A restore into this store has not finished. Run `samedeal restore` again."
        )
    if found not in {None, *map(str, range(1, FORMAT_VERSION + 1))}:
        raise StoreUnusable(
            f"The stored games are in format {found}, and this version reads up to format "
            f"{FORMAT_VERSION}. Upgrade SameDeal."
        )


def _named(address: str, by: Node) -> Node:
    host, _, port = address.rpartition(":")
    return Node(host or by.host, int(port))
