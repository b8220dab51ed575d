"""A solo game's clock runs only while some connection shows it.

A table lists its holders, each as ``WORKER:NUMBER``. A worker that has any keeps a lease, so that
the next to open the table can tell a holder that died with its worker from one that is still there.
"""

import asyncio
import contextlib
import itertools
import secrets
import time

from samedeal.model.tables import TableSpec
from samedeal.play.players.identity import Caller
from samedeal.play.tables.cache import TableCache
from samedeal.play.winding_down import wind_down
from samedeal.store import Store
from samedeal.store.redis.errors import StoreUnavailable
from samedeal.words import refusal
from samedeal_protocol import Code

_LEASE_MS = 30_000
_RENEW_EVERY_S = 10
_RETRY_S = 1
_GOODBYE_S = 2
_MOST_TABLES_HELD = 64


class Pauses:
    """The worker's side. Each connection has a `Holder` of its own."""

    def __init__(self, store: Store, cache: TableCache) -> None:
        self._store = store
        self._cache = cache
        self._worker = secrets.token_hex(6)
        self._numbers = itertools.count()
        self._held: set[tuple[str, str]] = set()
        self._leaving: set[asyncio.Task[None]] = set()

    def holder(self) -> "Holder":
        return Holder(self, self._cache, f"{self._worker}:{next(self._numbers)}")

    async def set(self, caller: Caller, table_id: str, paused: bool) -> None:
        """Raises `Refused` unless it is the caller's solo table. An ended one stays as it is."""
        spec = await self._cache.own_spec(caller, table_id)
        if spec.kind != "solo":
            raise refusal(Code.FORBIDDEN, "cannot_pause")
        await self._store.tables.pause(spec, paused)

    async def show(self, spec: TableSpec, holder: str) -> None:
        if not self._held:
            await self._store.workers.renew(self._worker, _LEASE_MS)
        self._held.add((holder, spec.table))
        others = await self._store.tables.holders(spec.table)
        lost = [each for each in others if not await self._is_alive(each)]
        await self._store.tables.show(spec, holder, lost)

    def hide(self, spec: TableSpec, holder: str, ago_s: float = 0) -> asyncio.Task[None]:
        """It outlives the connection, and any time that Redis is away."""
        self._held.discard((holder, spec.table))
        task = asyncio.create_task(self._hide(spec, holder, time.monotonic() - ago_s))
        self._leaving.add(task)
        task.add_done_callback(self._leaving.discard)
        return task

    async def keep_lease(self) -> None:
        """Runs until cancelled, and asks nothing of Redis while nobody plays alone."""
        while True:
            await asyncio.sleep(_RENEW_EVERY_S)
            if self._held:
                with contextlib.suppress(StoreUnavailable):
                    await self._store.workers.renew(self._worker, _LEASE_MS)

    async def close(self) -> None:
        """Gives the games of the connections that have closed a moment to be paused."""
        await wind_down(self._leaving, _GOODBYE_S)

    async def _is_alive(self, holder: str) -> bool:
        worker = holder.partition(":")[0]
        return worker == self._worker or await self._store.workers.is_alive(worker)

    async def _hide(self, spec: TableSpec, holder: str, left_at: float) -> None:
        while True:
            with contextlib.suppress(StoreUnavailable):
                ago_ms = round((time.monotonic() - left_at) * 1000)
                return await self._store.tables.hide(spec, holder, ago_ms)
            await asyncio.sleep(_RETRY_S)


class Holder:
    """The tables that one connection has opened or tapped. Only the solo ones are stored."""

    __slots__ = ("_cache", "_name", "_pauses", "_solo", "tables")

    def __init__(self, pauses: Pauses, cache: TableCache, name: str) -> None:
        self._pauses = pauses
        self._cache = cache
        self._name = name
        self._solo: dict[str, TableSpec] = {}
        self.tables: dict[str, None] = {}

    async def hold(self, caller: Caller, table_id: str) -> None:
        """Raises `Refused` unless the table is the caller's."""
        if table_id in self.tables:
            return
        spec = await self._cache.own_spec(caller, table_id)
        if spec.kind == "solo":
            # First, since a write that fails may have been made all the same.
            self._solo[table_id] = spec
            await self._pauses.show(spec, self._name)
        self.tables[table_id] = None
        if len(self.tables) > _MOST_TABLES_HELD:
            await self.release(next(iter(self.tables)))

    async def release(self, table_id: str) -> None:
        """It waits for Redis, so that what the connection asks next cannot overtake it."""
        self.tables.pop(table_id, None)
        if spec := self._solo.pop(table_id, None):
            await asyncio.shield(self._pauses.hide(spec, self._name))

    def end(self, ago_s: float) -> None:
        """The connection closed, or was last heard from, `ago_s` ago."""
        while self._solo:
            self._pauses.hide(self._solo.popitem()[1], self._name, ago_s)
