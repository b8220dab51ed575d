"""The results of races and series."""

from samedeal.play.players.identity import Caller
from samedeal.web.rest.endpoint import Call, Endpoints
from samedeal.web.rest.sheets import series_sheet
from samedeal_protocol.resources import InFormat, RaceResults, SeriesResults

endpoints = Endpoints()


@endpoints.on("GET", "/api/v1/races/{race}")
async def read_race(call: Call, caller: Caller | None, race: str) -> RaceResults:
    """A race that has ended, with its standings and chart. It outlives its room."""
    return await call.play.past_races.read(race)


@endpoints.on("GET", "/api/v1/series/{series}", sheet=series_sheet)
async def read_series(
    call: Call, caller: Caller | None, series: str, query: InFormat
) -> SeriesResults:
    """A series so far: its races, totals and champions. It outlives its room."""
    return await call.play.series_tables.read(series)
