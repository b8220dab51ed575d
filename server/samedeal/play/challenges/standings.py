"""A challenge's standings, which take a few commands to read however many have played."""

import asyncio

from samedeal.batches import batches
from samedeal.model.challenges import StoredChallenge
from samedeal.model.players import Appearance
from samedeal.model.ranking import Result, ranks
from samedeal.model.results import Ranked
from samedeal.play.results.counting import standing_of
from samedeal.store import Store
from samedeal.store.redis.lua import even_when_full
from samedeal.turns import Turns

_AT_ONCE = 50


class Standings:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._turns = Turns()

    async def read(self, challenge: StoredChallenge) -> tuple[list[Ranked], dict[str, Appearance]]:
        """The results of those who are still on the site, best first, and how those are shown."""
        marks = await self._store.challenges.standings(challenge.id)
        # The one who set it comes first, and so is never the namesake with a number.
        people = await self._store.players.appearances([challenge.spec.player, *sorted(marks)])
        shown = {player: mark for player, mark in marks.items() if player in people}
        places = ranks(
            [
                Result(m.status or "", m.progress or 0, m.progress_ms, m.time_ms)
                for m in shown.values()
            ]
        )
        ranked = map(Ranked, places, shown, shown.values())
        return sorted(ranked, key=lambda row: (row.rank, row.player)), people

    async def complete(self, challenge_id: str) -> None:
        """A challenge of format 1 has only its seats. Its standings are made from them, once."""
        challenges = self._store.challenges
        if await challenges.has_standings(challenge_id):
            return
        async with self._turns.at(challenge_id):
            if await challenges.has_standings(challenge_id):
                return
            seats = list((await challenges.seats(challenge_id)).items())
            with even_when_full():
                for batch in batches(seats, _AT_ONCE):
                    await asyncio.gather(*(self._take_over(challenge_id, *seat) for seat in batch))
                await challenges.mark_standings_complete(challenge_id)

    async def _take_over(self, challenge_id: str, player_id: str, table_id: str) -> None:
        challenges = self._store.challenges
        player, game = await asyncio.gather(
            self._store.players.read(player_id), self._store.tables.summary(table_id)
        )
        if player is None or player.barred == "erased":
            await challenges.unseat(challenge_id, player_id)
            return
        at_ms = (game.ended_ms or game.starts_ms) if game else None
        await challenges.add_to_list(player_id, challenge_id, at_ms)
        if game and game.ended_ms is not None:
            await challenges.note_result(challenge_id, player_id, table_id, standing_of(game))
