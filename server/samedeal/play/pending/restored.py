"""After a restore: a backup copies the boards first, so they may lack its last games."""

import asyncio

from samedeal.model.pending import Pending
from samedeal.store import Store, keys
from samedeal.store.redis.scan import keys_of_kind

# A result is taken to be counted within this long of its end.
_COUNTED_WITHIN_MS = 86_400_000


async def requeue_since(store: Store, since_ms: int) -> None:
    """Lists anew whatever may have been counted since then. It reads the whole store."""
    async for batch in keys_of_kind(store.link, "table"):
        await asyncio.gather(*(_requeue(store, keys.name_in(key), since_ms) for key in batch))
    async for player in store.players.everyone():
        if player.barred:
            await store.pending.schedule("player", player.id, since_ms)


async def _requeue(store: Store, table_id: str, since_ms: int) -> None:
    game = await store.tables.summary(table_id)
    if game is None or not (game.void or (game.ended_ms or 0) >= since_ms - _COUNTED_WITHIN_MS):
        return
    await store.pending.schedule("table", table_id, game.ended_ms or 0)
    race = await store.rooms.race(game.spec.race.id) if game.spec.race else None
    if game.spec.race and race and race.closed_ms:
        subject, tag = f"{game.spec.race.room}:{game.spec.race.id}", keys.tag_of_id(table_id)
        await store.pending.add(Pending(race.closed_ms, "race", subject, tag))
