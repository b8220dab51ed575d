"""Boards, streaks, ratings and careers, worked out from the tables and the register.

Nothing of the server's counting is used, so that a mistake there cannot hide itself here.
"""

import itertools
from collections import defaultdict
from datetime import date, timedelta
from functools import cached_property

from openskill.models import PlackettLuce

from tests.faults.snapshot import ranked

_MODEL = PlackettLuce()
_DAY = timedelta(days=1)
_PERIOD_OF = {"week": lambda day: day.isocalendar()[:2], "month": lambda day: (day.year, day.month)}


class Recount:
    """One game's. A board is a list of rows, each a dict with `rank`, `player` and its figures."""

    def __init__(self, snapshot, register, game, today):
        self.game = game
        self._races = snapshot.races
        self._register = register
        self._today = today
        self._tables = defaultdict(list)
        self._dailies = defaultdict(dict)
        for table in snapshot.tables.values():
            counts = not table.second_hand and table.id not in register.removed_results
            if table.game == game and table.ended_ms is not None and counts:
                self._tables[table.player].append(table)
                if table.day:
                    self._dailies[table.player][date.fromisoformat(table.day)] = table

    @cached_property
    def ratings(self):
        races = (race for race in self._races if race.game == self.game)
        return _ratings(races, self._register.removed_results)

    def board(self, name, day, among=None):
        players = set(self._tables if among is None else among) - set(self._register.barred)
        rows = {player: self._row(name, day, player) for player in players}
        placed = sorted((row[0], player, row[1]) for player, row in rows.items() if row)
        ranks = ranked([merit for merit, _, _ in placed])
        return [
            {"rank": rank, "player": player, **figures}
            for rank, (_, player, figures) in zip(ranks, placed, strict=True)
        ]

    def career(self, player):
        wins, solved, chart = self._records(player), self._solved(player), self.ratings[player]
        return {
            "played": len(self._tables[player]),
            "won": sum(table.status == "won" for table in self._tables[player]),
            "best_time_ms": wins[0].time_ms if wins else None,
            "best_table": wins[0].id if wins else None,
            "dailies_solved": len(solved),
            "streak": self._streak(player)[0],
            "best_streak": max((_run_to(day, solved) for day in solved), default=0),
            "rating": chart[-1][1] if chart else None,
        }

    def statistics(self, player):
        games = sorted(self._tables[player], key=lambda table: (table.ended_ms, table.id))
        times = sorted(game.time_ms - game.paused_ms for game in games if game.status == "won")
        spells = itertools.groupby(game.status == "won" for game in games)
        runs = [sum(spell) for _, spell in spells] or [0]
        return {
            "played": len(games),
            "won": len(times),
            "run": runs[-1],
            "best_run": max(runs),
            "best_ms": times[0] if times else None,
            "typical_ms": times[(len(times) - 1) // 2] if times else None,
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
        if name == "fastest" and (wins := self._records(player)):
            best = wins[0]
            return best.time_ms, {"table": best.id, "time_ms": best.time_ms, "status": "won"}
        if name == "streak" and (run := self._streak(player))[0]:
            return -run[0], {"streak": run[0], "table": run[1].id}
        if name == "rating" and (chart := self.ratings[player]):
            return -chart[-1][1], {"rating": chart[-1][1], "races": len(chart)}
        return None

    def _records(self, player):
        """Wins on a fresh deal with no hint that came free, the fastest first."""
        fresh = (table for table in self._tables[player] if not table.deal["typed"])
        wins = (t for t in fresh if t.status == "won" and (t.hint_cost_ms or not t.hints))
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


def _ratings(races, removed_results):
    """Each player's [closed_ms, rating] after every rated race. Skill is kept in millionths.

    A result that was removed is its player's only rated one, and its rivals keep what they got.
    """
    gains, sigmas, charts = defaultdict(int), {}, defaultdict(list)

    def skill(player):
        sigma = sigmas[player] / 1e6 if player in sigmas else _MODEL.sigma
        return _MODEL.mu + gains[player] / 1e6, sigma

    for race in sorted((r for r in races if r.closed_ms), key=lambda r: (r.closed_ms, r.name)):
        if any(race.head_starts.values()):
            continue
        people = (table for table in race.tables if not table.bot)
        tables = [t for t in people if t.turned_up and t.player not in race.removed]
        if len(tables) < 2 or not any(table.status == "won" for table in tables):
            continue
        teams = [[_MODEL.rating(*skill(table.player))] for table in tables]
        rated = _MODEL.rate(teams, ranks=ranked([table.merit for table in tables]))
        for table, [after] in zip(tables, rated, strict=True):
            gains[table.player] += round((after.mu - skill(table.player)[0]) * 1e6)
            sigmas[table.player] = round(after.sigma * 1e6)
            mu, sigma = skill(table.player)
            if table.id not in removed_results:
                charts[table.player].append([race.closed_ms, round(1000 + 40 * (mu - 3 * sigma))])
    return charts
