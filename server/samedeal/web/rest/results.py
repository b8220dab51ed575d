"""The dailies and the leaderboards."""

from samedeal.play.players.identity import Caller
from samedeal.web.rest.endpoint import Call, Endpoints
from samedeal.web.rest.sheets import board_sheet
from samedeal_protocol.resources import (
    BoardPage,
    Calendar,
    DailyResults,
    Leaderboard,
    OneDay,
    OneMonth,
    Today,
)

endpoints = Endpoints()


@endpoints.on("GET", "/api/v1/daily")
async def read_today(call: Call, caller: Caller | None) -> Today:
    """Today's dailies, and when the next come."""
    return await call.play.daily_views.today(caller)


@endpoints.on("GET", "/api/v1/daily/{game}")
async def read_daily(call: Call, caller: Caller | None, game: str, query: OneDay) -> DailyResults:
    """One daily, with the spread of its winning times."""
    return await call.play.daily_views.results(caller, game, query.day)


@endpoints.on("GET", "/api/v1/daily/{game}/calendar")
async def read_calendar(call: Call, caller: Caller | None, game: str, query: OneMonth) -> Calendar:
    """A month of dailies."""
    return await call.play.daily_views.calendar(caller, game, query.month)


@endpoints.on("GET", "/api/v1/leaderboards/{board}/{game}", sheet=board_sheet)
async def read_leaderboard(
    call: Call, caller: Caller | None, board: str, game: str, query: BoardPage
) -> Leaderboard:
    """A page of a board, for everyone or for one of the caller's clubs."""
    return await call.play.leaderboards.read(caller, board, game, query)
