"""The checker's rules for what the API says of results."""

import itertools

from tests.faults.api import get
from tests.faults.check_people import misnamed
from tests.faults.journal import Finding
from tests.faults.recount import Recount

_CHART_POINTS = 200


async def results_add_up(site, snapshot, register, tokens, days):
    """The last of `days` is today."""
    findings = []
    profiles = {player: await get(site, tokens[player], "/me") for player in register.present}
    findings += misnamed(profiles.values(), register, "a profile")
    for game in {table.game for table in snapshot.tables.values()}:
        recount = Recount(snapshot, register, game, days[-1])
        boards = [*itertools.product(("daily", "week", "month"), days)]
        for name, day in boards + [(name, days[-1]) for name in ("streak", "fastest", "rating")]:
            findings += await board_adds_up(site, None, recount, register, name, day)
        for player, profile in profiles.items():
            [career] = [each for each in profile["careers"] if each["game"] == game]
            findings += _career(career, recount, player)
    return findings


async def board_adds_up(site, token, recount, register, name, day, club=None):
    query = {"day": str(day), "limit": 500} | ({"club": club} if club else {})
    rows = (await get(site, token, f"/leaderboards/{name}/{recount.game}", **query))["entries"]
    served = [_figures(row | {"player": row["player"]["id"]}) for row in rows]
    counted = map(_figures, recount.board(name, day, club and register.clubs[club].members))
    which = f"{name} {recount.game} {day}" + (f" of {club}" if club else "")
    findings = list(misnamed(rows, register, which))
    pairs = itertools.zip_longest(served, counted)
    if wrong := next(((one, other) for one, other in pairs if one != other), None):
        findings.append(Finding("clubs" if club else "boards", f"{which} has %s, not %s" % wrong))
    return findings


async def statistics_add_up(site, snapshot, journal):
    findings, register = [], journal.register
    alone = [table for table in snapshot.tables.values() if table.kind == "solo"]
    for game in {table.game for table in alone}:
        recount = Recount(snapshot, register, game, journal.days[-1])
        for player in {table.player for table in alone if table.game == game} - {*register.barred}:
            served = await get(site, journal.tokens[player], f"/site/statistics/{game}")
            findings += (
                Finding("statistics", f"{player} in {game} has {name} {served[name]}, not {value}")
                for name, value in recount.statistics(player).items()
                if served[name] != value
            )
    return findings


def _career(served, recount, player):
    whose = f"{player} in {served['game']}"
    for name, value in recount.career(player).items():
        if served[name] != value:
            yield Finding("careers", f"{whose} has {name} {served[name]}, not {value}")
    chart, counted = served["ratings"], recount.ratings[player]
    # A long chart is thinned.
    fits = chart == counted if len(counted) <= _CHART_POINTS else all(p in counted for p in chart)
    if not fits:
        wrong = [point for point in chart if point not in counted]
        yield Finding("careers", f"{whose} has a rating chart that is off at {wrong[:3]}")


def _figures(row):
    kept = (name for name in row if name not in ("label", "look"))
    return {name: row[name] for name in kept if row[name] is not None}
