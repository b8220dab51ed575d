"""Which keys change while a backup runs, as Redis's client tracking reports them."""

import contextlib
from collections import defaultdict
from collections.abc import AsyncIterator

from redis.exceptions import ResponseError

from samedeal.store.backup.kinds import PREFIX, Group, group_of
from samedeal.store.redis.errors import StoreUnavailable, StoreUnusable
from samedeal.store.redis.link import RedisLink
from samedeal.store.redis.subscription import Subscriber

_CHANNEL = "__redis__:invalidate"


class Changes:
    def __init__(self) -> None:
        self.listeners: list[Subscriber] = []
        self._changed: defaultdict[Group, set[str]] = defaultdict(set)
        self._emptied = False

    async def take(self, group: Group) -> set[str]:
        """Every key of the group that has changed since this was last called."""
        for listener in self.listeners:
            # Redis reports at the end of each turn of its loop, and two replies span a whole turn.
            await listener.ask("PING")
            await listener.ask("PING")
        if self._emptied:
            raise StoreUnavailable("a database was emptied meanwhile")
        return self._changed.pop(group, set())

    def hear(self, changed: list[bytes] | None) -> None:
        self._emptied |= changed is None
        for key in map(bytes.decode, changed or ()):
            if group := group_of(key):
                self._changed[group].add(key)


@contextlib.asynccontextmanager
async def tracking_changes(link: RedisLink) -> AsyncIterator[Changes]:
    """Raises `StoreUnavailable` if one could have been missed, as in a failover or a reshard."""
    changes = Changes()
    async with contextlib.AsyncExitStack() as stack:
        layout = await _layout(link)
        for node in await link.primaries():
            listener = await stack.enter_async_context(link.subscriber(node, changes.hear))
            await _track(listener)
            changes.listeners.append(listener)
        yield changes
        if await _layout(link) != layout:
            raise StoreUnavailable("keys moved to another node meanwhile")


async def _track(listener: Subscriber) -> None:
    try:
        itself = await listener.ask("CLIENT", "ID")
        await listener.ask(
            "CLIENT", "TRACKING", "ON", "REDIRECT", itself, "BCAST", "PREFIX", PREFIX
        )
        await listener.ask("SUBSCRIBE", _CHANNEL)
    except StoreUnavailable as error:
        if not isinstance(error.__cause__, ResponseError):
            raise
        raise StoreUnusable(
            f"A backup needs CLIENT TRACKING with REDIRECT and the channel {_CHANNEL}, which this "
            f"Redis refuses ({error}). Allow them to this user. Redis Cloud and Redis Software do "
            "not offer REDIRECT, so there use the service's own backups."
        ) from error


async def _layout(link: RedisLink) -> dict[str, list[str]]:
    """Each primary's slots."""
    layout: dict[str, list[str]] = {}
    for node in await link.primaries():
        layout[str(node)] = []
        if (await link.ask(node, "INFO", "cluster")).get("cluster_enabled"):
            lines = (await link.ask(node, "CLUSTER", "NODES")).splitlines()
            layout[str(node)] = next(line for line in lines if "myself" in line).split()[8:]
    if any(slots.startswith("[") for held in layout.values() for slots in held):
        raise StoreUnavailable("the cluster is moving keys between its nodes")
    return layout
