"""Packing each game as it ends, and once, all those that an older version or a backup left."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable

import structlog

from samedeal.batches import batches
from samedeal.store import Store
from samedeal.store.redis.errors import is_passing
from samedeal.store.redis.link import FORMAT_VERSION, StoreUnavailable
from samedeal.store.redis.lua import even_when_full

# Few enough to hold up no tap for long.
_AT_ONCE = 8
_AGAIN_S = 5


class Packing:
    """Every step is atomic and idempotent, so any worker can take up where another was killed."""

    def __init__(self, store: Store) -> None:
        self._store = store

    async def upgrade(self) -> None:
        """Call it before serving."""
        if was := await self._store.packing.upgrade():
            structlog.get_logger().info("store upgraded", was=was, format=FORMAT_VERSION)

    async def pack_table(self, table_id: str) -> None:
        await self._store.tables.pack(table_id)

    async def pack_race(self, race_id: str) -> None:
        """With its tables: a bot's has no event of its own, and one that was cut off ends here."""
        race = await self._store.rooms.race(race_id)
        if race and race.phase == "results":
            for seats in batches(race.lineup.seats, _AT_ONCE):
                await asyncio.gather(*(self.pack_table(seat.table) for seat in seats))
            await self._store.rooms.pack_race(race_id)

    async def pack_stored(self) -> None:
        """Returns once this worker or another has gone through the whole store."""
        while True:
            with contextlib.suppress(StoreUnavailable), even_when_full():
                if await self._store.packing.is_all_packed() or await self._go_through():
                    return
            await asyncio.sleep(_AGAIN_S)

    async def _go_through(self) -> bool:
        """False if another worker is at it."""
        packing, looked_at = self._store.packing, 0
        for kind, pack in (("table", self.pack_table), ("race", self.pack_race)):
            async for found in packing.ids(kind):
                if not await packing.lease.take():
                    return False
                for batch in batches(found, _AT_ONCE):
                    await asyncio.gather(*(_unless_damaged(pack, each) for each in batch))
                looked_at += len(found)
        await packing.note_all_packed()
        if looked_at:
            structlog.get_logger().info("all ended games are packed", looked_at=looked_at)
        return True


async def _unless_damaged(pack: Callable[[str], Awaitable[None]], subject: str) -> None:
    try:
        await pack(subject)
    except Exception as error:
        if is_passing(error):
            raise
        structlog.get_logger().exception("cannot pack", subject=subject)
