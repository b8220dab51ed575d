"""Every view of a daily tells the same story, also around midnight."""

from datetime import datetime

import pytest

from samedeal_protocol import requests
from tests.support.daily import stock_winnable, win_daily
from tests.support.deals import hinted_line, line_to_progress
from tests.support.site import play, results, settled, start_race

WIN = hinted_line("tripeaks")
CLOSES_MS = datetime.fromisoformat("2026-03-11T01:00:00Z").timestamp() * 1000


async def streaks(site, client):
    """By the daily's page, the profile and the board."""
    daily = (await site.api(client, "GET", "/daily/tripeaks"))["daily"]
    careers = {each["game"]: each for each in (await site.api(client, "GET", "/me"))["careers"]}
    rows = (await site.board(client, "streak"))["entries"]
    return daily["streak"], careers["tripeaks"]["streak"], rows[0]["streak"] if rows else 0


@pytest.mark.parametrize(("outcome", "streak"), [("won", 2), ("resigned", 0), ("timed_out", 0)])
async def test_a_day_is_not_missed_while_its_attempt_is_in_play(site, clock, outcome, streak):
    ada = await site.client()
    await win_daily(ada, clock.redis)
    await clock.set("2026-03-11T23:50:00Z")
    await stock_winnable(clock.redis)
    table = (await ada.daily("tripeaks")).table
    await clock.set("2026-03-12T00:10:00Z")

    assert await streaks(site, ada) == (1, 1, 1)
    days = (await site.api(ada, "GET", "/daily/tripeaks/calendar"))["days"]
    assert [day["playing"] for day in days] == [False, True, False]

    if outcome == "timed_out":
        await clock.set("2026-03-12T01:00:05Z")
        await settled(clock.redis)
    else:
        await (play(ada, table, WIN) if outcome == "won" else ada.resign(table))
    assert await streaks(site, ada) == (streak,) * 3
    days = (await site.api(ada, "GET", "/daily/tripeaks/calendar"))["days"]
    assert (days[1]["status"], days[1]["playing"]) == (outcome, False)


async def test_a_past_day_keeps_the_streak_that_it_had(site, clock):
    ada = await site.client()
    for _ in range(3):
        await win_daily(ada, clock.redis)
        await clock.advance(days=1)
    past = [await site.api(ada, "GET", "/daily/tripeaks", day=f"2026-03-{n}") for n in (10, 11, 13)]
    assert [each["daily"]["day_streak"] for each in past] == [1, 2, 0]


async def test_practice_replays_and_challenges_say_when_yesterdays_deal_opens(site, clock):
    ada, bo = await site.client("Ada"), await site.client("Bo")
    won = await win_daily(ada, clock.redis)
    challenge = (await site.api(ada, "POST", "/challenges", {"table": won.table}))["id"]

    async def offered_to(client):
        daily = (await site.api(client, "GET", "/daily/tripeaks", day="2026-03-10"))["daily"]
        boards = ("daily", "week", "fastest", "streak")
        pages = [await site.board(client, board, day="2026-03-10") for board in boards]
        [until_ms] = {page["entries"][0]["secret_until_ms"] for page in pages}
        opens_ms = (await site.api(client, "GET", f"/challenges/{challenge}"))["opens_ms"]
        return daily["practice"], until_ms, opens_ms

    assert await offered_to(bo) == (False, CLOSES_MS, None)
    await clock.set("2026-03-11T00:30:00Z")
    assert await offered_to(bo) == await offered_to(None) == (False, CLOSES_MS, CLOSES_MS)
    assert await offered_to(ada) == (True, None, None)
    await clock.set("2026-03-11T01:00:01Z")
    assert await offered_to(bo) == (True, None, None)


async def test_in_a_dailys_challenge_everyone_stands_on_their_ranked_attempt(site, redis):
    ada, bo = await site.client("Ada"), await site.client("Bo")
    await stock_winnable(redis)
    first = await ada.daily("tripeaks")
    await ada.resign(first.table)
    practice = (await ada.request(requests.DailyPractice("tripeaks", first.day))).table
    await play(ada, practice, WIN)
    challenge = (await site.api(ada, "POST", "/challenges", {"table": practice}))["id"]

    daily = (await bo.daily("tripeaks")).table
    await play(bo, daily, line_to_progress("tripeaks", 3))
    await bo.resign(daily)
    taken = await bo.request(requests.ChallengePlay(challenge))
    assert (taken.table, taken.status) == (daily, "resigned")
    rows = (await site.api(ada, "GET", f"/challenges/{challenge}"))["standings"]
    assert [(row["table"], row["progress"]) for row in rows] == [(daily, 3), (first.table, 0)]


async def test_in_a_races_challenge_only_those_who_never_played_get_an_attempt(site, redis):
    await stock_winnable(redis)
    code, ada, bo, absent = await site.room("Ada", "Bo", "Cy")
    a, b, _ = await start_race(code, ada, bo, absent)
    await play(ada, a, WIN)
    await play(bo, b, line_to_progress("tripeaks", 3))
    await ada.request(requests.RoomEnd(code, 1))
    await results(ada, code)
    challenge = (await site.api(ada, "POST", "/challenges", {"table": a}))["id"]

    seen = await site.api(bo, "GET", f"/challenges/{challenge}")
    assert (seen["table"], [row["label"] for row in seen["standings"]]) == (b, ["Ada", "Bo"])
    assert (await absent.request(requests.ChallengePlay(challenge))).status == "playing"


async def test_namesakes_have_one_label_in_a_club_and_it_opens_on_the_game_it_plays(site, redis):
    sams = [await site.client("Sam") for _ in range(3)]
    club = await site.api(sams[0], "POST", "/clubs", {"name": "Sams"})
    for sam in sams[1:]:
        club = await site.api(sam, "POST", f"/invites/{club['invite']}")
    assert [member["label"] for member in club["members"]] == ["Sam", "Sam (2)", "Sam (3)"]
    assert await site.internal(sams[0], f"/club-game/{club['id']}") == {"game": None}

    await win_daily(sams[2], redis)
    await win_daily(await site.client("Outsider"), redis, "klondike-1")
    rows = (await site.board(sams[0], "daily", club=club["id"]))["entries"]
    assert [row["label"] for row in rows] == ["Sam (3)"]
    assert await site.internal(sams[0], f"/club-game/{club['id']}") == {"game": "tripeaks"}
