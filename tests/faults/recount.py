"""Boards, streaks, ratings and careers, worked out from the tables alone.

Nothing of the server's counting is used, so that a mistake there cannot hide itself here.
"""

from collections import defaultdict
from datetime import date, timedelta

from openskill.models import PlackettLuce

from tests.faults.snapshot import ranked

_MODEL = PlackettLuce()
_DAY = timedelta(days=1)
_PERIOD_OF = {"week": lambda day: day.isocalendar()[:2], "month": lambda day: (day.year, day.month)}


class Recount:
    """One game's. A board is a list of rows, each a dict with `rank`, `player` and its figures."""

    def __init__(self, snapshot, game, today):
        self._today = today
        self._tables = defaultdict(list)
        self._dailies = defaultdict(dict)
        for table in snapshot.tables.values():
            if table.game == game and table.ended_ms is not None:
                self._tables[table.player].append(table)
                if table.day:
                    self._dailies[table.player][date.fromisoformat(table.day)] = table
        self.ratings = _ratings(race for race in snapshot.races if race.game == game)

    def board(self, name, day):
        rows = {player: self._row(name, day, player) for player in list(self._tables)}
        placed = sorted((row[0], player, row[1]) for player, row in rows.items() if row)
        ranks = ranked([merit for merit, _, _ in placed])
        return [
            {"rank": rank, "player": player, **figures}
            for rank, (_, player, figures) in zip(ranks, placed, strict=True)
        ]

    def career(self, player):
        wins, solved, chart = self._wins(player), self._solved(player), self.ratings[player]
        return {
            "played": len(self._tables[player]),
            "won": len(wins),
            "best_time_ms": wins[0].time_ms if wins else None,
            "best_table": wins[0].id if wins else None,
            "dailies_solved": len(solved),
            "streak": self._streak(player)[0],
            "best_streak": max((_run_to(day, solved) for day in solved), default=0),
            "rating": chart[-1][1] if chart else None,
        }

    def _row(self, name, day, player):
        """The player's merit, the lower the better, and their figures. None for no row."""
        if name == "daily" and (table := self._dailies[player].get(day)):
            names = ("status", "progress", "progress_ms", "time_ms", "hints", "undos")
            return table.merit, {"table": table.id} | {n: getattr(table, n) for n in names}
        if period := _PERIOD_OF.get(name):
            solved = self._solved(player).items()
            wins = sorted((t.time_ms, t.id) for each, t in solved if period(each) == period(day))
            if wins:
                time_ms, table = wins[(len(wins) - 1) // 2]
                figures = {"table": table, "time_ms": time_ms, "solved": len(wins)}
                return (-len(wins), time_ms), figures
        if name == "fastest" and (wins := self._wins(player)):
            best = wins[0]
            return best.time_ms, {"table": best.id, "time_ms": best.time_ms, "status": "won"}
        if name == "streak" and (run := self._streak(player))[0]:
            return -run[0], {"streak": run[0], "table": run[1].id}
        if name == "rating" and (chart := self.ratings[player]):
            return -chart[-1][1], {"rating": chart[-1][1], "races": len(chart)}
        return None

    def _wins(self, player):
        wins = (table for table in self._tables[player] if table.status == "won")
        return sorted(wins, key=lambda table: (table.time_ms, table.id))

    def _solved(self, player):
        return {day: table for day, table in self._dailies[player].items() if table.status == "won"}

    def _streak(self, player):
        """Its length and its latest table. One that ended yesterday still stands."""
        solved = self._solved(player)
        last = self._today if self._today in solved else self._today - _DAY
        return _run_to(last, solved), solved.get(last)


def _run_to(day, solved):
    return 1 + _run_to(day - _DAY, solved) if day in solved else 0


def _ratings(races):
    """Each player's [closed_ms, rating] after every rated race. Skill is kept in millionths."""
    gains, sigmas, charts = defaultdict(int), {}, defaultdict(list)

    def skill(player):
        sigma = sigmas[player] / 1e6 if player in sigmas else _MODEL.sigma
        return _MODEL.mu + gains[player] / 1e6, sigma

    for race in sorted((r for r in races if r.closed_ms), key=lambda r: (r.closed_ms, r.name)):
        if any(race.head_starts.values()):
            continue
        people = (table for table in race.tables if not table.bot)
        tables = [table for table in people if table.progress or table.status == "resigned"]
        if len(tables) < 2 or not any(table.status == "won" for table in tables):
            continue
        teams = [[_MODEL.rating(*skill(table.player))] for table in tables]
        rated = _MODEL.rate(teams, ranks=ranked([table.merit for table in tables]))
        for table, [after] in zip(tables, rated, strict=True):
            gains[table.player] += round((after.mu - skill(table.player)[0]) * 1e6)
            sigmas[table.player] = round(after.sigma * 1e6)
            mu, sigma = skill(table.player)
            charts[table.player].append([race.closed_ms, round(1000 + 40 * (mu - 3 * sigma))])
    return charts
