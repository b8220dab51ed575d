"""Proving the dead ends that are too deep for the search that a tap can afford."""

import asyncio
import contextlib
from collections.abc import Callable

from msgspec.structs import replace

from samedeal.play.searches import jobs
from samedeal.play.searches.line import Need
from samedeal.play.searches.processes import Searches
from samedeal.play.tables.cache import TableCache
from samedeal_protocol import Refused

# A player who is moving quickly will have left the position by then, which saves the search.
_PAUSE_S = 0.3


class DeadEnds:
    def __init__(self, cache: TableCache, searches: Searches) -> None:
        self._cache = cache
        self._searches = searches

    def in_doubt(self, table_id: str) -> bool:
        copy = self._cache.held(table_id)
        return copy is not None and copy.stuck is None and copy.playing

    async def decide(self, table_id: str, need: Need = Need.LONG) -> None:
        """Runs the deep search for a table in doubt. Raises `Refused` if the server is busy."""
        if (copy := self._cache.held(table_id)) is None or copy.stuck is not None:
            return
        game_state = copy.game_state
        stuck = await self._searches.run(
            copy.spec.player,
            need,
            jobs.is_stuck,
            game_state.game.id,
            game_state.position,
            game_state.seen,
        )
        if (latest := self._cache.held(table_id)) and latest.game_state is game_state:
            self._cache.hold(replace(latest, stuck=stuck))

    async def follow(self, table_id: str, proven: Callable[[str], None]) -> None:
        """Returns once the table is no longer in doubt, after calling `proven` if it is stuck."""
        while self.in_doubt(table_id):
            await asyncio.sleep(_PAUSE_S)
            with contextlib.suppress(Refused):
                await self.decide(table_id)
        if (copy := self._cache.held(table_id)) and copy.stuck:
            proven(table_id)
