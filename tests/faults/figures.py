"""What a run played, in numbers."""

from collections import Counter

from tests.faults.check_games import nothing_lost
from tests.faults.quick import FULL
from tests.faults.recount import Recount

LONGEST_STREAK = "longest streak"


def figures_of(snapshot, journal):
    tables, races = snapshot.tables.values(), snapshot.races
    players, games = {table.player for table in tables}, {table.game for table in tables}
    recounts = [Recount(snapshot, journal.register, game, journal.days[-1]) for game in games]
    careers = [recount.career(player) for recount in recounts for player in players]
    figures = Counter({"taps acknowledged": journal.taps})
    figures["acknowledged taps lost"] = len(list(nothing_lost(snapshot, journal.acknowledged)))
    figures["days"] = len({table.day for table in tables if table.day})
    figures["races"] = len(races)
    figures["rematches"] = sum(race.number > 1 for race in races)
    figures.update({f"races: {ending}": count for ending, count in journal.endings.items()})
    figures.update(sorted(f"races of {race.game}" for race in races))
    figures.update(sorted(f"daily attempts at {table.game}" for table in tables if table.day))
    figures.update(_series_figures(snapshot))
    figures["series tallies told"] = len(journal.tallies_seen)
    figures["quick requests"] = len(journal.quick_seats)
    figures.update(_quick_figures(snapshot))
    figures.update(sorted(f"{table.kind} tables {table.status}" for table in tables))
    figures["hints"] = sum(table.hints for table in tables)
    figures["rating changes"] = sum(len(c) for each in recounts for c in each.ratings.values())
    figures[LONGEST_STREAK] = max((each["best_streak"] for each in careers), default=0)
    figures["racers removed in mid-game"] = sum(len(race.removed) for race in races)
    figures.update(sorted(f"posts answered {post.answer}" for post in journal.posts))
    figures.update(dict(sorted(journal.occasions.items())))
    return figures


def _series_figures(snapshot):
    return {
        "series": len(snapshot.series),
        "series races": sum(bool(race.series) for race in snapshot.races),
        "races with a head start": sum(any(race.head_starts.values()) for race in snapshot.races),
    }


def _quick_figures(snapshot):
    lineups = [race.tables for race in snapshot.races if race.room in snapshot.quick_rooms]
    return {
        "quick races": len(lineups),
        "quick races full": sum(len(tables) == FULL for tables in lineups),
        "quick races with a bot": sum(any(table.bot for table in tables) for tables in lineups),
    }
