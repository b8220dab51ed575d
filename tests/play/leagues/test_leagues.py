import pytest

from samedeal.store import keys
from tests.support.clubs import club_of, go_to, solve_daily
from tests.support.daily import stock_winnable
from tests.support.site import refused, settled


def lines(league):
    rows = league["rows"]
    return sorted((row["rank"], row["label"], row["points"], row["played"]) for row in rows)


@pytest.fixture
async def office(site, clock):
    """Ada's club with Bo and Cy, a way to read its league, and Di, who has yet to join."""
    people = [await site.client(name) for name in ("Ada", "Bo", "Cy", "Di")]
    club = await club_of(site, *people[:3])

    async def league(reader=people[0], **query):
        return await site.api(reader, "GET", f"/clubs/{club['id']}/league/tripeaks", **query)

    return club, league, *people


async def test_a_month_with_ties_missed_days_and_a_late_member(site, clock, office):
    club, league, ada, bo, cy, di = office
    # Di is fastest, but no member yet.    Ada 3, Bo 2, Cy 1.
    await solve_daily(clock, {di: 5, ada: 60, bo: 70, cy: None})
    await clock.set("2026-03-11T09:00:00+00:00")
    # A tie, and Ada is away.              Bo 1, Cy 1.
    await solve_daily(clock, {bo: 50, cy: 50})
    await clock.set("2026-03-12T09:00:00+00:00")
    # Di joins after playing, that day.    Di 4, Bo 2, Cy 2, Ada 1.
    await solve_daily(clock, {di: 10, bo: 40, cy: 40, ada: 41})
    await site.api(di, "POST", f"/invites/{club['invite']}")
    await clock.set("2026-03-14T09:00:00+00:00")
    # A Saturday alone.                    Cy 1.
    await solve_daily(clock, {cy: 30})

    assert lines(await league()) == [
        (1, "Bo", 5, 3),
        (1, "Cy", 5, 4),
        (3, "Ada", 4, 2),
        (3, "Di", 4, 1),
    ]
    await site.api(ada, "PATCH", f"/clubs/{club['id']}", {"league_days": 2})
    best_two = [(1, "Ada", 4, 2), (1, "Bo", 4, 3), (1, "Di", 4, 1), (4, "Cy", 3, 4)]
    assert lines(await league(cy)) == best_two
    assert ((await league())["final"], (await league())["champions"]) == (False, [])


async def test_a_month_that_is_over_keeps_its_champion_whoever_goes(site, clock, office):
    club, league, ada, bo, cy, _ = office
    await solve_daily(clock, {bo: 10, cy: 20, ada: 30})
    await go_to(clock, "03-31T23:50")
    await stock_winnable(clock.redis)
    await ada.daily("tripeaks")
    await go_to(clock, "04-01T00:30")
    assert not (await league(month="2026-03"))["final"]
    await go_to(clock, "04-01T01:01")

    await site.api(bo, "DELETE", f"/clubs/{club['id']}/members/{bo.player.id}")
    await site.api(bo, "PATCH", "/me", {"name": "Bob"})
    await site.api(cy, "DELETE", "/me")
    await site.api(ada, "PATCH", f"/clubs/{club['id']}", {"league_days": 1})
    await settled(clock.redis)
    march, april = await league(month="2026-03"), await league()
    assert lines(march) == [(1, "Bob", 3, 1), (2, "Ada", 2, 2), (2, "Someone", 2, 1)]
    assert (march["final"], march["best_days"], april["best_days"]) == (True, 20, 1)
    assert (april["rows"], april["first_month"]) == ([], "2026-03")
    assert april["champions"] == [{"month": "2026-03", "rows": march["rows"][:1]}]

    await site.api(ada, "DELETE", f"/clubs/{club['id']}/members/{ada.player.id}")
    assert await clock.redis.keys(f"*{club['id']}*") == []


async def test_a_month_whose_only_daily_came_before_joining_is_kept_too(site, clock, office):
    club, league, *_, di = office
    await solve_daily(clock, {di: 10})
    await settled(clock.redis)
    await site.api(di, "POST", f"/invites/{club['invite']}")
    await go_to(clock, "04-01T01:01")
    await site.api(di, "DELETE", f"/clubs/{club['id']}/members/{di.player.id}")
    assert lines(await league(month="2026-03")) == [(1, "Di", 1, 1)]


async def test_a_leaving_cut_short_does_not_backdate_the_next_joining(site, clock, office):
    club, league, _, bo, *_ = office
    memberships = keys.memberships(bo.player.id)
    joined_ms = await clock.redis.zscore(memberships, club["id"])
    await site.api(bo, "DELETE", f"/clubs/{club['id']}/members/{bo.player.id}")
    # As a server leaves it that dies between the two writes.
    await clock.redis.zadd(memberships, {club["id"]: joined_ms})
    await solve_daily(clock, {bo: 10})
    await go_to(clock, "03-11T09:00")
    await site.api(bo, "POST", f"/invites/{club['invite']}")
    assert lines(await league()) == []


async def test_only_members_read_it_and_only_the_owner_sets_its_days(site, clock, office):
    club, league, ada, bo, _, outsider = office
    with refused("not_found", "no_such_club"):
        await league(outsider)
    with refused("bad_request", "future_date.month"):
        await league(month="2026-04")
    assert (await league(month="2001-01"))["rows"] == await clock.redis.keys("*:league:*") == []
    with refused("forbidden", "not_club_owner"):
        await site.api(bo, "PATCH", f"/clubs/{club['id']}", {"league_days": 5})
    for days in (0, 32):
        with refused("bad_request", "bad_body"):
            await site.api(ada, "PATCH", f"/clubs/{club['id']}", {"league_days": days})
