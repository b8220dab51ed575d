"""Winnable deals, made on this server ahead of need. Each is handed out once."""

import asyncio
import contextlib
from collections import Counter, defaultdict
from collections.abc import Sequence

from samedeal.play.searches import jobs
from samedeal.play.searches.line import Need
from samedeal.play.searches.processes import Searches
from samedeal.solver.difficulty import DIFFICULTIES
from samedeal.store.deals import PoolStore
from samedeal.store.redis.errors import StoreUnavailable
from samedeal.words import refusal
from samedeal_protocol import Code, Refused

# Searches are measured in CPU time, as games differ a hundredfold in what one deal costs to grade.
# Each is short, so that a player who is waiting never queues behind a long one.
_FILLING_S = 0.05
_TAKING_S = 0.25
# After so many fruitless searches, a player is refused, or that game's filling takes a rest.
_MOST_MISSES = 40
_LOOK_EVERY_S = 10
_YIELD_S = 0.1
_EASY = DIFFICULTIES[0]


class Pool:
    """It keeps `size` easy deals of each game, and a quarter as many of each other difficulty."""

    def __init__(
        self, store: PoolStore, searches: Searches, games: Sequence[str], size: int
    ) -> None:
        self._store = store
        self._searches = searches
        self._wanted = {
            (game, difficulty): size if difficulty == _EASY else -(-size // 4)
            for difficulty in DIFFICULTIES
            for game in games
        }
        self._drawn_on = asyncio.Event()

    async def take(self, asker: str, game: str, difficulty: str) -> str:
        """A secret seed. If the pool has none, one is found now.

        Raises:
            Refused: None was found in time, or too many others are waiting.
        """
        if difficulty == "any":
            return jobs.secret_seed()
        seed = await self._store.take(game, difficulty)
        self._drawn_on.set()
        if seed:
            return seed
        for _ in range(_MOST_MISSES):
            found = await self._searches.run(
                asker, Need.USUAL, jobs.find_seed, game, [difficulty], _TAKING_S
            )
            if found:
                return found[0]
        raise refusal(Code.RATE_LIMITED, "no_deal_found")

    async def sizes(self) -> dict[tuple[str, str], int]:
        """How many deals are ready, for each game and difficulty."""
        return await self._store.sizes(list(self._wanted))

    async def keep_filled(self) -> None:
        """Runs until cancelled, and asks nothing of Redis from when it is full until it is used."""
        while True:
            self._drawn_on.clear()
            full = False
            with contextlib.suppress(StoreUnavailable, Refused):
                full = await self.fill()
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(None if full else _LOOK_EVERY_S):
                    await self._drawn_on.wait()

    async def fill(self) -> bool:
        """Returns when each game is full or has missed too often, and whether all are full.

        The games take turns.
        """
        misses: Counter[str] = Counter()
        while True:
            sizes, turns = await self.sizes(), defaultdict(list)
            for (game, difficulty), wanted in self._wanted.items():
                if sizes[game, difficulty] < wanted and misses[game] < _MOST_MISSES:
                    turns[game].append(difficulty)
            if not turns:
                return all(sizes[supply] >= wanted for supply, wanted in self._wanted.items())
            for game, short in turns.items():
                # Easy deals come first, and grading for them alone is much quicker. After a miss
                # any that is short will do, so that rare easy deals do not starve the others.
                found = await self._add_one(
                    game, [_EASY] if _EASY in short and not misses[game] else short
                )
                misses[game] = 0 if found else misses[game] + 1

    async def _add_one(self, game: str, wanted: Sequence[str]) -> bool:
        while self._searches.busy:  # noqa: ASYNC110
            await asyncio.sleep(_YIELD_S)
        if found := await self._searches.run(
            "the pool", Need.USUAL, jobs.find_seed, game, wanted, _FILLING_S
        ):
            await self._store.add(game, found[1], found[0])
        return found is not None
