"""Looking back at a finished game. Nothing here is given where its record would not be."""

import msgspec

from samedeal.model.tables import TableSpec
from samedeal.play.players.identity import Caller
from samedeal.play.players.names import NOBODY
from samedeal.play.searches import jobs
from samedeal.play.searches.processes import Searches
from samedeal.play.tables.spoilers import Spoilers
from samedeal.store import Store

# Filming more moves than this would keep hints and deals waiting.
_LONG_GAME = 1000


class Replays:
    """Both methods give JSON for our own client, and raise `Refused` as `Spoilers` does."""

    def __init__(self, store: Store, spoilers: Spoilers, searches: Searches) -> None:
        self._store = store
        self._spoilers = spoilers
        self._searches = searches

    async def replay(self, caller: Caller | None, table_id: str) -> bytes:
        spec, state, log = await self._spoilers.finished(caller, table_id)
        moves, times_ms = [entry.resolved for entry in log], [entry.at_ms for entry in log]
        run = self._searches.run_long if len(log) > _LONG_GAME else self._searches.run
        film = await run(jobs.film, spec.game, spec.deck, moves, times_ms)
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

    async def review(self, caller: Caller | None, table_id: str) -> bytes:
        spec, _, log = await self._spoilers.finished(caller, table_id)
        if known := await self._store.tables.review(table_id):
            return known.encode()
        moves = tuple(entry.resolved for entry in log)
        review, exact = await self._searches.run_long(jobs.look_back, spec.game, spec.deck, moves)
        if exact:
            await self._store.tables.keep_review(table_id, review)
        return review

    async def _name(self, spec: TableSpec) -> str:
        """A racer's label tells namesakes apart, and holds for as long as their name does."""
        name = (await self._store.players.names([spec.player])).get(spec.player, NOBODY)
        race = await self._store.rooms.race(spec.race.id) if spec.race else None
        seat = race.seat_of(spec.player) if race else None
        return seat.person.label if seat and (seat.person.bot or seat.person.name == name) else name
