"""A series' results, worked out from its races whenever they are asked for."""

from samedeal.model.series import Tally, points_won
from samedeal.play.rooms.past_races import PastRaces
from samedeal.store import Store
from samedeal.words import refusal
from samedeal_protocol import Code
from samedeal_protocol.resources import SeriesResults, Total


class SeriesTables:
    def __init__(self, store: Store, past_races: PastRaces) -> None:
        self._store = store
        self._past_races = past_races

    async def read(self, series_id: str) -> SeriesResults:
        """Raises `Refused` if there is no such series."""
        if (series := await self._store.rooms.series(series_id)) is None:
            raise refusal(Code.NOT_FOUND, "no_such_results")
        races = await self._past_races.ended(series.race_ids)
        results = await self._past_races.results(races)
        rounds = [race.places() for race in races]
        tally, ranks, ranks_before = Tally(), dict[str, int](), dict[str, int]()
        for places in rounds:
            tally = tally.after(places)
            ranks_before, ranks = ranks, tally.ranks(places)

        points = list(map(points_won, rounds))
        rows = {row.player.id: row for race in results for row in race.standings}
        totals = (
            Total(
                rank=ranks[player],
                player=row.player,
                points=tally.points[player],
                firsts=tally.firsts.get(player, 0),
                rounds=tuple(won.get(player) for won in points),
                moved=ranks_before[player] - ranks[player] if player in ranks_before else None,
                label=row.label,
                colour=row.colour,
                emblem=row.emblem,
                bot=row.bot,
            )
            for player, row in rows.items()
        )
        return SeriesResults(
            id=series.id,
            planned=series.races,
            races=tuple(results),
            totals=tuple(sorted(totals, key=lambda total: total.rank)),
            champions=tally.champions(rounds[-1]) if len(rounds) == series.races else (),
        )
