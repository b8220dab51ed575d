"""The checker's rules for series, line-ups and watchers.

Totals are worked out from the tables alone, with none of the server's rules.
"""

from collections import Counter, defaultdict
from typing import NamedTuple

from tests.faults.api import get
from tests.faults.journal import Arranged, Finding
from tests.faults.snapshot import ranked


class Total(NamedTuple):
    rank: int
    points: int
    firsts: int
    rounds: list


def as_arranged(snapshot, journal):
    stored = {(race.room, race.number): race for race in snapshot.races}
    for (room, number), arranged in journal.arranged.items():
        held = None
        if race := stored.get((room, number)):
            planned = snapshot.series.get(race.series)
            round_of = race.series and (race.series, race.round, planned)
            people = {t.player: race.head_starts[t.player] for t in race.tables if not t.bot}
            bots = None if arranged.bots is None else race.bots
            held = Arranged(race.game, people, round_of, bots)
        if held != arranged:
            yield Finding("as arranged", f"{room} {number} was {held}, not {arranged}")


def series_told(snapshot, journal):
    rounds = _rounds(snapshot)
    for told in journal.tallies_seen:
        played, planned = rounds[told.series][: told.played], snapshot.series.get(told.series)
        totals = _totals(played)
        points = {player: total.points for player, total in totals.items()}
        counted = told._replace(
            races=planned,
            played=len(played),
            champions=frozenset(_champions(totals, played, planned)),
            points=tuple((member, points.get(member, 0)) for member, _ in told.points),
        )
        if told != counted:
            yield Finding("series told", f"clients were told {told}, not {counted}")


async def series_served(site, snapshot):
    rounds, findings = _rounds(snapshot), []
    for series, planned in snapshot.series.items():
        served = _as_served(await get(site, None, f"/series/{series}"))
        totals = _totals(rounds[series])
        counted = {
            "planned": planned,
            "races": [(race.game, _rows(race)) for race in rounds[series]],
            "totals": totals,
            "ranks in order": sorted(total.rank for total in totals.values()),
            "champions": _champions(totals, rounds[series], planned),
        }
        findings += (
            Finding("series served", f"series {series} has {name} {served[name]}, not {value}")
            for name, value in counted.items()
            if served[name] != value
        )
    return findings


def no_cards_for_watchers(journal):
    for table in sorted(journal.shown_to_watchers):
        yield Finding("watchers", f"a watcher was sent table {table}")


def _rounds(snapshot):
    """Each series' races, in order."""
    rounds = defaultdict(list)
    for race in sorted(snapshot.races, key=lambda race: race.number):
        rounds[race.series].append(race)
    return rounds


def _totals(races):
    """By points, then first places, then the last race, in which the absent come last."""
    won, firsts = defaultdict(lambda: [None] * len(races)), Counter()
    for index, race in enumerate(races):
        for player, place in race.places.items():
            won[player][index] = len([other for other in race.places.values() if other > place])
            firsts[player] += place == 1
    points = {player: sum(filter(None, each)) for player, each in won.items()}
    ranks = ranked([(-points[p], -firsts[p], races[-1].places.get(p, float("inf"))) for p in won])
    return {
        player: Total(rank, points[player], firsts[player], won[player])
        for player, rank in zip(won, ranks, strict=True)
    }


def _champions(totals, races, planned):
    leaders = sorted(player for player, total in totals.items() if total.rank == 1)
    return leaders if len(races) == planned else []


def _rows(race):
    return sorted(
        (race.places[t.player], t.player, t.status, t.time_ms, race.head_starts[t.player])
        for t in race.tables
    )


def _as_served(series):
    def row(standing):
        figures = map(standing.get, ("status", "time_ms", "head_start_ms"))
        return (standing["rank"], standing["player"]["id"], *figures)

    totals = series["totals"]
    return {
        "planned": series["planned"],
        "races": [(race["game"], sorted(map(row, race["standings"]))) for race in series["races"]],
        "totals": {each["player"]["id"]: Total(*map(each.get, Total._fields)) for each in totals},
        "ranks in order": [each["rank"] for each in totals],
        "champions": sorted(series["champions"]),
    }
