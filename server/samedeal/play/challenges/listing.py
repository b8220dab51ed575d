"""The challenges that a player has set or taken."""

import asyncio

from msgspec import Struct

from samedeal.batches import batches
from samedeal.engine.games import GAMES
from samedeal.play.players.identity import Caller
from samedeal.play.players.names import NOBODY
from samedeal.store import Store

_AT_ONCE = 100


class Listed(Struct, frozen=True):
    """`by` is None for one's own. The rest is about the player's own game in it."""

    id: str
    game: str
    goal: int
    by: str | None
    players: int
    at_ms: int
    status: str
    progress: int
    time_ms: int | None


class ChallengeList(Struct, frozen=True):
    total: int
    challenges: tuple[Listed, ...]


class ChallengeLists:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def read(self, caller: Caller, rows: range) -> ChallengeList:
        """The latest first."""
        challenges = self._store.challenges
        if not await challenges.is_list_complete(caller.id):
            await self._complete(caller)
        total, page = await challenges.listed(caller.id, rows)
        found = await asyncio.gather(*(self._listed(caller, *each) for each in page.items()))
        return ChallengeList(total, tuple(filter(None, found)))

    async def _listed(self, caller: Caller, challenge_id: str, at_ms: int) -> Listed | None:
        spec, (players, table_id) = await asyncio.gather(
            self._store.challenges.spec(challenge_id),
            self._store.challenges.size_and_table(challenge_id, caller.id),
        )
        game = await self._store.tables.summary(table_id or "")
        if spec is None or game is None:
            return None
        by = (await self._store.players.names([spec.player])).get(spec.player, NOBODY)
        return Listed(
            id=challenge_id,
            game=spec.game,
            goal=GAMES[spec.game].goal,
            by=None if spec.player == caller.id else by,
            players=players,
            at_ms=at_ms,
            status=game.status,
            progress=game.progress,
            time_ms=game.time_ms,
        )

    async def _complete(self, caller: Caller) -> None:
        """A store may hold challenges that no list has. The player's games lead to them, once."""
        tables = await self._store.players.references(caller.id, "table")
        for game in GAMES:
            tables += await self._store.careers.history(game, caller.id)
        for batch in batches(tables, _AT_ONCE):
            await asyncio.gather(*(self._find(caller, t) for t in batch))
        await self._store.challenges.mark_list_complete(caller.id)

    async def _find(self, caller: Caller, table_id: str) -> None:
        if game := await self._store.tables.summary(table_id):
            challenge_id = game.spec.challenge or caller.own_id("challenge", table_id)
            if await self._store.challenges.spec(challenge_id):
                at_ms = game.ended_ms or game.starts_ms
                await self._store.challenges.add_to_list(caller.id, challenge_id, at_ms)
