"""Proving the dead ends that are too deep for the search that a tap can afford."""

import asyncio
import contextlib
from collections.abc import Callable

from msgspec.structs import replace

from samedeal.play import jobs
from samedeal.play.table_cache import TableCache
from samedeal.play.workshop import Workshop
from samedeal_protocol import Refused

# A player who is in full flow will have left the position by then.
_PAUSE_S = 0.3


class DeadEnds:
    def __init__(self, cache: TableCache, workshop: Workshop) -> None:
        self._cache = cache
        self._workshop = workshop

    def in_doubt(self, table_id: str) -> bool:
        copy = self._cache.held(table_id)
        return copy is not None and copy.stuck is None and copy.playing

    async def decide(self, table_id: str) -> None:
        """Settles the doubt, unless a move comes first. Raises `Refused` if the server is busy."""
        if (copy := self._cache.held(table_id)) is None or copy.stuck is not None:
            return
        board = copy.board
        stuck = await self._workshop.run_long(
            jobs.is_stuck, board.game.id, board.position, board.seen
        )
        if (latest := self._cache.held(table_id)) and latest.board is board:
            self._cache.hold(replace(latest, stuck=stuck))

    async def follow(self, table_id: str, proven: Callable[[str], None]) -> None:
        """Returns once the table is no longer in doubt, after calling `proven` if it is stuck."""
        while self.in_doubt(table_id):
            await asyncio.sleep(_PAUSE_S)
            with contextlib.suppress(Refused):
                await self.decide(table_id)
        if (copy := self._cache.held(table_id)) and copy.stuck:
            proven(table_id)
