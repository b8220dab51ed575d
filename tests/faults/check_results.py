"""The checker's rules for what the public API says of results."""

import itertools

from samedeal_protocol import Refused
from tests.faults.journal import Finding
from tests.faults.recount import Recount
from tests.faults.stores import until

_CHART_POINTS = 200


async def results_add_up(site, snapshot, players, days):
    """The last of `days` is today."""
    findings = []
    profiles = [await get(site, player, "/me") for player in players]
    for game in {table.game for table in snapshot.tables.values()}:
        recount = Recount(snapshot, game, days[-1])
        boards = [*itertools.product(("daily", "week", "month"), days)]
        for name, day in boards + [(name, days[-1]) for name in ("streak", "fastest", "rating")]:
            page = await get(site, None, f"/leaderboards/{name}/{game}", day=str(day), limit=500)
            served = [
                _without_nulls(row | {"player": row["player"]["id"]}) for row in page["entries"]
            ]
            counted = [_without_nulls(row) for row in recount.board(name, day)]
            pairs = itertools.zip_longest(served, counted)
            if wrong := next(((one, other) for one, other in pairs if one != other), None):
                findings.append(Finding("boards", f"{name} {game} {day} has %s, not %s" % wrong))
        for profile in profiles:
            [career] = [each for each in profile["careers"] if each["game"] == game]
            findings += _career(career, recount, profile["player"]["id"])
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


def _without_nulls(row):
    return {name: value for name, value in row.items() if value is not None and name != "label"}


async def get(site, player, path, **query):
    headers = {"Authorization": f"Bearer {player.token}"} if player else {}

    async def answered():
        response = await site.http("GET", f"/api/v1{path}", headers=headers, params=query)
        return response.status != 503 and response

    response = await until(answered)
    if not response.ok:
        raise Refused(**await response.json())
    return await response.json()
