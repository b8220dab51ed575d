"""The tables of a club's months that are over. Each is written once, and never changes."""

from collections.abc import Sequence
from datetime import date

import msgspec

from samedeal.model.leagues import MonthTable
from samedeal.store import keys
from samedeal.store.redis.link import RedisLink
from samedeal.store.redis.replies import as_json


class LeagueStore:
    def __init__(self, link: RedisLink) -> None:
        self._link = link

    async def read(self, club_id: str, game: str, months: Sequence[date]) -> dict[date, MonthTable]:
        """Those of the months that have been kept."""
        if not months:
            return {}
        fields = (_field(game, month) for month in months)
        found = await self._link.call("HMGET", keys.league(club_id), *fields)
        return {
            month: msgspec.json.decode(table, type=MonthTable)
            for month, table in zip(months, found, strict=True)
            if table
        }

    async def months(self, club_id: str) -> set[date]:
        """Those that have been kept, in any game."""
        fields = await self._link.call("HKEYS", keys.league(club_id))
        return {date.fromisoformat(f"{field.rpartition(':')[2]}-01") for field in fields}

    async def keep(self, club_id: str, game: str, month: date, table: MonthTable) -> None:
        await self._link.run(
            "league_keep",
            [keys.club(club_id), keys.league(club_id)],
            field=_field(game, month),
            table=as_json(table),
        )


def _field(game: str, month: date) -> str:
    return f"{game}:{month:%Y-%m}"
