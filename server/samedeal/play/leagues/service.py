"""A month in progress comes from the dailies' boards. One that is over is kept as it was."""

import asyncio
from collections.abc import Mapping, Sequence
from datetime import date

from samedeal.model.clubs import StoredClub
from samedeal.model.leagues import Line, MonthTable, month_table
from samedeal.model.players import Appearance
from samedeal.play.clubs.service import Clubs
from samedeal.play.days import ONE_DAY, Days, month_of, read_month
from samedeal.play.deals.choosing import checked_game
from samedeal.play.players.identity import Caller
from samedeal.play.players.names import NOBODY, distinct_labels
from samedeal.play.results.board_scores import DAILY
from samedeal.play.results.counting import Counting
from samedeal.store import Store
from samedeal_protocol.messages import Player
from samedeal_protocol.resources import Champions, League, LeagueRow

# A month that is asked for is listed with the champions of this many, the latest first.
_MONTHS_OF_CHAMPIONS = 12


class Leagues:
    def __init__(self, store: Store, clubs: Clubs, counting: Counting, days: Days) -> None:
        self._store = store
        self._clubs = clubs
        self._counting = counting
        self._days = days

    async def read(self, caller: Caller, club_id: str, game: str, asked: str | None) -> League:
        """Raises `Refused` for a bad game or month, or a club that is not the caller's."""
        club, game = await self._clubs.as_member(caller, club_id), checked_game(game)
        now_ms = await self._store.link.now_ms()
        today = self._days.at(now_ms)
        month, joined = read_month(asked, today).replace(day=1), await self._joined(club)
        first = min([today, *joined.values(), *await self._store.leagues.months(club.id)]).replace(
            day=1
        )
        past = [each for each in _months_before(today, _MONTHS_OF_CHAMPIONS) if each >= first]
        # A month from before the club is empty, and not worth keeping.
        kept = await self._final(club, game, list({max(month, first), *past}), joined)
        table = kept.get(month) or await self._so_far(club, game, month, joined, today)

        shown = [*table.lines, *(line for each in kept.values() for line in each.leaders)]
        players = [*club.members, *(line.player for line in shown)]
        people = await self._store.players.appearances(players)
        labels = distinct_labels({player: each.name for player, each in people.items()})

        def row(line: Line) -> LeagueRow:
            name, look = people.get(line.player, Appearance(NOBODY))
            player, label = Player(line.player, name), labels.get(line.player, NOBODY)
            return LeagueRow(line.rank, player, label, line.points, line.played, look)

        return League(
            club=club.id,
            game=game,
            month=f"{month:%Y-%m}",
            first_month=f"{first:%Y-%m}",
            this_month=f"{today:%Y-%m}",
            final=month in kept,
            best_days=table.best_days,
            rows=tuple(map(row, table.lines)),
            champions=tuple(
                Champions(f"{each:%Y-%m}", tuple(map(row, kept[each].leaders)))
                for each in past
                if each in kept and kept[each].lines
            ),
        )

    async def note_result(self, club: StoredClub, game: str, day: date) -> None:
        """Has the month closed on time, so that nobody who leaves afterwards changes it."""
        due_ms = self._days.closes_ms(month_of(day)[-1])
        await self._store.pending.schedule("month", f"{club.id}:{game}:{day:%Y-%m}", due_ms)

    async def close_month(self, subject: str) -> None:
        club_id, game, name = subject.split(":")
        if (club := await self._store.clubs.read(club_id)) is None:
            return
        month = date.fromisoformat(f"{name}-01")
        if not await self._final(club, game, [month], await self._joined(club)):
            await self._store.pending.again_soon("month", subject)

    async def _final(
        self, club: StoredClub, game: str, months: Sequence[date], joined: Mapping[str, date]
    ) -> dict[date, MonthTable]:
        """Those of the months that are over. Any that has not been kept yet is kept now."""
        leagues = self._store.leagues
        kept = await leagues.read(club.id, game, months)
        for month in months:
            last = month_of(month)[-1]
            if month not in kept and await self._counting.is_final(last):
                table = await self._so_far(club, game, month, joined, last)
                await leagues.keep(club.id, game, month, table)
                kept |= await leagues.read(club.id, game, [month])
        return kept

    async def _so_far(
        self, club: StoredClub, game: str, month: date, joined: Mapping[str, date], today: date
    ) -> MonthTable:
        async def scores_on(day: date) -> dict[str, int]:
            members = [player for player, since in joined.items() if since <= day]
            return await self._store.boards.scores(game, DAILY.board(day), members)

        days = await asyncio.gather(*(scores_on(day) for day in month_of(month) if day <= today))
        return month_table(days, club.league_days)

    async def _joined(self, club: StoredClub) -> dict[str, date]:
        """The day from which each member's dailies count."""
        found = await self._store.clubs.joined_ms(club)
        return {player: self._days.at(joined_ms) for player, joined_ms in found.items()}


def _months_before(day: date, count: int) -> list[date]:
    """The first day of each, the latest first."""
    months = [day.replace(day=1)]
    for _ in range(count):
        months.append((months[-1] - ONE_DAY).replace(day=1))
    return months[1:]
