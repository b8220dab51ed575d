"""The daily deals, and each player's one ranked attempt at them."""

import asyncio
import contextlib
from collections.abc import Callable
from datetime import date

from msgspec.structs import replace

from samedeal.engine.games import GAMES
from samedeal.model.deals import HINT_COST_MS, Deal
from samedeal.model.tables import TableSpec
from samedeal.play.days import ONE_DAY, Days, read_day
from samedeal.play.deals.choosing import check_offered, checked_game, secret_deal
from samedeal.play.deals.pool import Pool
from samedeal.play.players.identity import Caller
from samedeal.play.results.counting import Counting
from samedeal.play.tables.service import Tables
from samedeal.play.tables.spoilers import Spoilers
from samedeal.settings import Settings
from samedeal.store import Store
from samedeal.store.redis.errors import StoreUnavailable
from samedeal.turns import Turns
from samedeal.words import refusal
from samedeal_protocol import Code
from samedeal_protocol.messages import Table
from samedeal_protocol.requests import Daily, DailyPractice

# Everyone plays it, so it should be one that most can win.
_DIFFICULTY = "easy"


async def daily_number(store: Store, day: date, today: date) -> int:
    """Raises `Refused` for a day before the site's first."""
    # A change of time zone can put today before the first day.
    first_day = min(await store.dailies.first_day(today), today)
    if day < first_day:
        raise refusal(Code.NOT_FOUND, "before_first_daily", first_day=str(first_day))
    return (day - first_day).days + 1


class Dailies:
    def __init__(
        self,
        store: Store,
        tables: Tables,
        spoilers: Spoilers,
        pool: Pool,
        counting: Counting,
        days: Days,
        settings: Settings,
    ) -> None:
        self._store = store
        self._tables = tables
        self._spoilers = spoilers
        self._pool = pool
        self._counting = counting
        self._days = days
        self._settings = settings
        self._turns = Turns()

    async def learn_days(self) -> None:
        """Call it before serving. An older version stored seeds without their days' ends."""
        self._days.learn(await self._store.dailies.ends())
        today = self._days.at(await self._store.link.now_ms())
        for day in (today - ONE_DAY, today):
            seeds = await asyncio.gather(*(self._store.dailies.seed(game, day) for game in GAMES))
            # A full Redis takes no writes, and must still get as far as freeing memory.
            with contextlib.suppress(StoreUnavailable):
                if any(seeds):
                    await self._set_end(day)

    async def attempt(
        self, caller: Caller, request: Daily, check_space: Callable[[], None] = lambda: None
    ) -> Table:
        """Starts or resumes it. Its id follows from the player and the day: there is only one.

        `check_space` may refuse a start.
        """
        game = checked_game(request.game)
        while True:
            today = self._days.at(await self._store.link.now_ms())
            day = read_day(request.day, today)
            table_id = caller.daily_table(game, day)
            if not await self._store.tables.spec(table_id):
                if day != today:
                    raise refusal(Code.GAME_OVER, "day_ended")
                check_space()
                if not await self._begin(caller, game, day):
                    continue
            await self._counting.begin_daily(game, caller.id, day, table_id)
            return await self._tables.open(caller, table_id)

    async def _begin(self, caller: Caller, game: str, today: date) -> bool:
        """False if midnight came first."""
        spec = TableSpec.of(
            await self._deal(caller, game, today, today),
            "daily",
            caller.daily_table(game, today),
            caller.id,
            hint_cost_ms=HINT_COST_MS,
            ends_ms=self._days.closes_ms(today),
        )
        await self._tables.create(spec, before_ms=self._days.ends_ms(today))
        return await self._store.tables.spec(spec.table) is not None

    async def practise(self, caller: Caller, request: DailyPractice) -> Table:
        game = checked_game(request.game)
        today = self._days.at(await self._store.link.now_ms())
        day = read_day(request.day, today)
        await self._spoilers.check_day(caller, game, day)
        table_id = caller.own_id("practice", request.key)
        deal = replace(await self._deal(caller, game, day, today), known=True)
        await self._tables.create(TableSpec.of(deal, "solo", table_id, caller.id))
        return await self._tables.open(caller, table_id)

    async def _deal(self, caller: Caller, game: str, day: date, today: date) -> Deal:
        """No seed is chosen until someone starts, so there is none to learn in advance."""
        check_offered(game, self._settings)
        await daily_number(self._store, day, today)
        await self._set_end(day)
        seed = await self._store.dailies.seed(game, day) or await self._choose(caller, game, day)
        return replace(secret_deal(game, seed, _DIFFICULTY), day=str(day))

    async def _choose(self, caller: Caller, game: str, day: date) -> str:
        # In turn, or everyone who starts at midnight would take a deal from the pool.
        async with self._turns.at(game, day):
            dailies = self._store.dailies
            return await dailies.seed(game, day) or await dailies.set_seed(
                game, day, await self._pool.take(caller.id, game, _DIFFICULTY)
            )

    async def _set_end(self, day: date) -> None:
        """Also its start, or a move to the west could make it tomorrow again."""
        for each in (day - ONE_DAY, day):
            ends_ms = await self._store.dailies.set_end(each, self._days.ends_ms(each))
            self._days.learn({each: ends_ms})
