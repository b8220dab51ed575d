"""Looking back at a finished game. Nothing here is given where its record would not be."""

import contextlib

import msgspec

from samedeal.model.tables import TableSpec
from samedeal.play.players.identity import Caller
from samedeal.play.players.names import NOBODY
from samedeal.play.searches import jobs
from samedeal.play.searches.line import Need
from samedeal.play.searches.processes import Searches
from samedeal.play.tables.spoilers import Spoilers
from samedeal.store import Store
from samedeal.store.redis.errors import StoreUnavailable
from samedeal.turns import Turns

# Filming more moves than this would keep hints and deals waiting.
_LONG_GAME = 1000
# A review is several times the size of its packed game. An inexact one may come out better later.
_EXACT_KEPT_MS, _INEXACT_KEPT_MS = 3_600_000, 60_000


class Replays:
    """Both methods give JSON for our own client, and raise `Refused` as `Spoilers` does."""

    def __init__(self, store: Store, spoilers: Spoilers, searches: Searches) -> None:
        self._store = store
        self._spoilers = spoilers
        self._searches = searches
        self._turns = Turns()

    async def replay(self, caller: Caller | None, asker: str, table_id: str) -> bytes:
        spec, state, log = await self._spoilers.finished(caller, table_id)
        moves, times_ms = [entry.resolved for entry in log], [entry.at_ms for entry in log]
        need = Need.LONG if len(log) > _LONG_GAME else Need.USUAL
        film = await self._searches.run(
            asker, need, jobs.film, spec.game, spec.deck, moves, times_ms
        )
        return msgspec.json.encode(
            {
                "table": spec.table,
                "game": spec.game,
                "name": await self._name(spec),
                "mine": caller is not None and caller.id == spec.player,
                "status": state.status,
                "film": msgspec.Raw(film),
            }
        )

    async def review(self, caller: Caller | None, asker: str, table_id: str) -> bytes:
        spec, _, log = await self._spoilers.finished(caller, table_id)
        # In turn, so that a whole room looking at one game shares one search.
        async with self._turns.at(table_id):
            if known := await self._store.tables.review(table_id):
                return known.encode()
            moves = tuple(entry.resolved for entry in log)
            review, exact = await self._searches.run(
                asker, Need.LONG, jobs.look_back, spec.game, spec.deck, moves
            )
            # A full Redis takes no writes, and should still give the review.
            with contextlib.suppress(StoreUnavailable):
                kept_ms = _EXACT_KEPT_MS if exact else _INEXACT_KEPT_MS
                await self._store.tables.keep_review(table_id, review, kept_ms)
            return review

    async def _name(self, spec: TableSpec) -> str:
        """A racer's label tells namesakes apart, and holds for as long as their name does."""
        name = (await self._store.players.names([spec.player])).get(spec.player, NOBODY)
        race = await self._store.rooms.race(spec.race.id) if spec.race else None
        seat = race.seat_of(spec.player) if race else None
        return seat.person.label if seat and (seat.person.bot or seat.person.name == name) else name
