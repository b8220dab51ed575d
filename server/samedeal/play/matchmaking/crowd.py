"""How many people are playing now, on all the workers together."""

import asyncio
import contextlib

from samedeal.play.players.identity import Caller
from samedeal.store.matchmaking import MatchStore
from samedeal.store.redis.errors import StoreUnavailable

_COUNTED_FOR_MS = 60_000
_REPORT_EVERY_S = 5


class Crowd:
    def __init__(self, store: MatchStore) -> None:
        self._store = store
        self._active: set[str] = set()
        self._stirred = asyncio.Event()

    def note(self, player_id: str) -> None:
        """The player has just moved, or asked for cards. Cheap enough for every tap."""
        if not self._active:
            self._stirred.set()
        self._active.add(player_id)

    async def others_playing(self, caller: Caller | None) -> int:
        return await self._store.playing(but_for=caller.id if caller else "")

    async def keep_reporting(self) -> None:
        """Runs until cancelled, and asks nothing of Redis while nobody plays."""
        while True:
            await self._stirred.wait()
            self._stirred.clear()
            active, self._active = self._active, set()
            with contextlib.suppress(StoreUnavailable):
                await self._store.note_playing(active, _COUNTED_FOR_MS)
            await asyncio.sleep(_REPORT_EVERY_S)
