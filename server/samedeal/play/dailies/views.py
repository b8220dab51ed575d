"""How the dailies stand, for a player or a visitor. Nothing here shows a card."""

import asyncio
import itertools
from datetime import date

from samedeal.engine.games import GAMES
from samedeal.model.ranking import BEYOND_ANY_TIME
from samedeal.model.results import StoredCareer
from samedeal.play.clubs.service import Clubs
from samedeal.play.dailies.favourites import favourites
from samedeal.play.dailies.service import daily_number
from samedeal.play.days import ONE_DAY, Days, month_of, read_day, read_month
from samedeal.play.deals.choosing import checked_game
from samedeal.play.players.identity import Caller
from samedeal.play.results.board_scores import DAILY, streak, streak_ending
from samedeal.settings import Settings
from samedeal.store import Store
from samedeal_protocol.resources import (
    Attempt,
    Calendar,
    CalendarDay,
    Daily,
    DailyResults,
    Spread,
    Today,
)

_SPREAD_STEPS = 10


class DailyViews:
    """Methods raise `Refused` for a bad game, day or month."""

    def __init__(self, store: Store, clubs: Clubs, days: Days, settings: Settings) -> None:
        self._store = store
        self._clubs = clubs
        self._days = days
        self._games = settings.games

    async def today(self, caller: Caller | None) -> Today:
        now_ms, games = await self._store.link.now_ms(), self._games
        today = self._days.at(now_ms)
        found, unfinished, club_games = await asyncio.gather(
            asyncio.gather(*(self._career(caller, game) for game in games)),
            asyncio.gather(*(self._plays_on(caller, game, now_ms) for game in games)),
            self._clubs.games_of(caller),
        )
        careers = {game: career for game, career in zip(games, found, strict=True) if career}
        asked = [(game, today) for game in games]
        asked += [(game, today - ONE_DAY) for game in itertools.compress(games, unfinished)]
        dailies = await asyncio.gather(
            *(self._daily(caller, careers.get(game), game, day, now_ms) for game, day in asked)
        )
        return Today(
            day=str(today),
            first_day=str(today - (dailies[0].number - 1) * ONE_DAY),
            now_ms=now_ms,
            resets_ms=self._days.ends_ms(today),
            dailies=tuple(dailies[: len(games)]),
            still_open=tuple(dailies[len(games) :]),
            favourites=favourites(careers, club_games, today),
        )

    async def results(self, caller: Caller | None, game: str, day: str | None) -> DailyResults:
        game, now_ms = checked_game(game), await self._store.link.now_ms()
        asked = read_day(day, self._days.at(now_ms))
        step_ms = GAMES[game].sprint_s * 1000 // _SPREAD_STEPS
        edges = [*range(0, (_SPREAD_STEPS + 1) * step_ms, step_ms), BEYOND_ANY_TIME]
        tally = await self._store.boards.tally(game, DAILY.board(asked), None, edges)
        counts = tuple(after - before for before, after in itertools.pairwise(tally.below))
        daily = await self._daily(caller, await self._career(caller, game), game, asked, now_ms)
        return DailyResults(daily, Spread(step_ms, counts))

    async def calendar(self, caller: Caller | None, game: str, month: str | None) -> Calendar:
        game, now_ms = checked_game(game), await self._store.link.now_ms()
        today = self._days.at(now_ms)
        days = month_of(read_month(month, today))
        first_day = today - (await daily_number(self._store, today, today) - 1) * ONE_DAY
        career = await self._career(caller, game)
        marks, begun = (career.dailies, career.begun) if career else ({}, frozenset())
        shown = tuple(
            CalendarDay(
                day=str(day),
                number=(day - first_day).days + 1,
                status=marks[day].status if day in marks else None,
                time_ms=marks[day].time_ms if day in marks else None,
                practice=day in marks or now_ms >= self._days.closes_ms(day),
                playing=day in begun,
            )
            for day in days
            if first_day <= day <= today
        )
        return Calendar(game, f"{days[0]:%Y-%m}", str(first_day), str(today), shown)

    async def _daily(
        self, caller: Caller | None, career: StoredCareer | None, game: str, day: date, now_ms: int
    ) -> Daily:
        number, tally, attempt = await asyncio.gather(
            daily_number(self._store, day, self._days.at(now_ms)),
            self._store.boards.tally(
                game, DAILY.board(day), caller.id if caller else None, [BEYOND_ANY_TIME]
            ),
            self._attempt(caller, game, day),
        )
        ended = attempt is not None and attempt.status != "playing"
        return Daily(
            game=game,
            goal=GAMES[game].goal,
            day=str(day),
            number=number,
            closes_ms=self._days.closes_ms(day),
            players=tally.total,
            solved=tally.below[0],
            attempt=attempt,
            rank=tally.rank,
            streak=len(streak(career, self._days.at(now_ms))) if career else 0,
            day_streak=streak_ending(career, day) if career else 0,
            practice=ended or now_ms >= self._days.closes_ms(day),
        )

    async def _career(self, caller: Caller | None, game: str) -> StoredCareer | None:
        return await self._store.careers.career(game, caller.id) if caller else None

    async def _plays_on(self, caller: Caller | None, game: str, now_ms: int) -> bool:
        """Whether the caller is still at yesterday's attempt."""
        yesterday = self._days.at(now_ms) - ONE_DAY
        if now_ms >= self._days.closes_ms(yesterday):
            return False
        attempt = await self._attempt(caller, game, yesterday)
        return attempt is not None and attempt.status == "playing"

    async def _attempt(self, caller: Caller | None, game: str, day: date) -> Attempt | None:
        table_id = caller.daily_table(game, day) if caller else ""
        if (found := await self._store.tables.current_summary(table_id)) is None:
            return None
        return Attempt(
            table=table_id,
            status=found.status,
            progress=found.progress,
            time_ms=found.time_ms,
            hints=found.hints,
            undos=found.undos,
            ends_ms=found.spec.ends_ms or 0,
        )
