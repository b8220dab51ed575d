"""Statistics are worked out from a career's games, so those stored at any time all count."""

import asyncio
import contextlib

from samedeal.batches import batches
from samedeal.model.statistics import Comparison, Figures, Outcome, Win, compared, figures
from samedeal.play.deals.choosing import checked_game
from samedeal.play.players.identity import Caller
from samedeal.play.results.counting import Counting
from samedeal.play.tables.cache import TableCache
from samedeal.store import Store
from samedeal.store.redis.errors import StoreUnavailable
from samedeal.turns import Turns

# Enough to share a round trip and a write, and few enough to hold up nobody's taps.
_AT_ONCE = 10


class Statistics:
    """Methods raise `Refused` for a bad game, or a table that is not the caller's."""

    def __init__(self, store: Store, cache: TableCache, counting: Counting) -> None:
        self._store = store
        self._cache = cache
        self._counting = counting
        self._turns = Turns()

    async def read(self, caller: Caller, game: str) -> Figures:
        return figures(await self._games(caller.id, checked_game(game)))

    async def compare(self, caller: Caller, table_id: str) -> Comparison | None:
        spec = await self._cache.own_spec(caller, table_id)
        return compared(await self._games(caller.id, spec.game), table_id)

    async def _games(self, player_id: str, game: str) -> list[tuple[str, Outcome]]:
        """Those that count, oldest first."""
        # In turn, so that a long history is replayed once however often its player asks.
        async with self._turns.at(player_id):
            return await self._read_games(player_id, game)

    async def _read_games(self, player_id: str, game: str) -> list[tuple[str, Outcome]]:
        await self._counting.catch_up(player_id)
        career, history, known = await asyncio.gather(
            self._store.careers.career(game, player_id),
            self._store.careers.history(game, player_id),
            self._store.outcomes.read(game, player_id),
        )
        missing = [table for table in history if table not in known]
        for batch in batches(missing, _AT_ONCE):
            outcomes = zip(batch, await asyncio.gather(*map(self._outcome, batch)), strict=True)
            found = {table: outcome for table, outcome in outcomes if outcome}
            known |= found
            # A full Redis takes no writes, and should still show the figures.
            with contextlib.suppress(StoreUnavailable):
                await self._store.outcomes.add(game, player_id, found)
        return [
            (table, known[table])
            for table in reversed(history)
            if table in known and table not in career.void and not known[table].second_hand
        ]

    async def _outcome(self, table_id: str) -> Outcome | None:
        game = await self._store.tables.summary(table_id)
        if game is None or game.ended_ms is None:
            return None
        if game.time_ms is None or game.spec.second_hand:
            return Outcome(game.ended_ms, None, game.spec.second_hand)
        won = await self._cache.final_state(game.spec)
        return Outcome(game.ended_ms, Win(game.time_ms - game.paused_ms, won.depth, won.score))
