import asyncio
from functools import partial

import pytest

from samedeal.play.pending.restored import requeue_since
from samedeal.play.services import Play
from samedeal.settings import Settings
from samedeal.store import Store, keys
from samedeal.store.redis.link import RedisLink
from samedeal_protocol import requests
from tests.support.daily import stock_winnable, win_daily
from tests.support.deals import WINNABLE, hinted_line, line_to_progress
from tests.support.site import eventually, list_event, play, refused, results, settled, start_race

WIN = hinted_line("tripeaks")
BOARDS = ("daily", "week", "month", "fastest", "streak", "rating")


def column(page, *names):
    return [(row["player"]["name"], *(row[name] for name in names)) for row in page["entries"]]


async def win_in(clock, client, seconds):
    slowly = partial(clock.advance, seconds=seconds)
    return await win_daily(client, clock.redis, before_last_move=slowly)


async def race(site, redis, winner, loser, **options):
    await stock_winnable(redis)
    code = (await winner.create_room("tripeaks", **options)).room
    await loser.join(code)
    won, lost = await start_race(code, winner, loser)
    await play(winner, won, WIN)
    await loser.resign(lost)
    await results(winner, code)
    await settled(redis)
    return won


async def test_ties_share_a_rank_across_pages_and_a_slow_winner_beats_any_loser(site, clock):
    await clock.freeze()
    for name, seconds in (("Ada", 50), ("Bo", 60), ("Cy", 60), ("Di", 60), ("Slow", 9000)):
        await win_in(clock, await site.client(name), seconds)
    for name, progress, wait_s in (("Late", 27, 9), ("Early", 27, 1), ("Low", 3, 0)):
        loser = await site.client(name)
        table = (await loser.daily("tripeaks")).table
        await clock.advance(seconds=wait_s)
        await play(loser, table, line_to_progress("tripeaks", progress))
        await loser.resign(table)

    whole = await site.board(loser, "daily", limit=10**18)
    assert [row["rank"] for row in whole["entries"]] == [1, 2, 2, 2, 5, 6, 7, 8]
    assert column(whole, "time_ms", "progress", "progress_ms")[4:] == [
        ("Slow", 9_000_000, 28, 9_000_000),
        ("Early", None, 27, 1000),
        ("Late", None, 27, 9000),
        ("Low", None, 3, 0),
    ]
    for offset in range(9):
        page = await site.board(loser, "daily", limit=2, offset=offset)
        assert (page["entries"], page["total"]) == (whole["entries"][offset : offset + 2], 8)
        assert (page["around"], page["around_offset"]) == (whole["entries"][5:], 5)


async def test_a_month_goes_by_days_solved_and_one_interrupted_day_does_not_sink_it(site, clock):
    await clock.freeze()
    await clock.set("2026-03-14T08:00:00Z")
    ada, bo, cy = [await site.client(name) for name in ("Ada", "Bo", "Cy")]
    for ada_s, bo_s, cy_s in ((60, 90, 5), (30_000, 90, 5), (70, 90, None)):
        await win_in(clock, ada, ada_s)
        await win_in(clock, bo, bo_s)
        await (win_in(clock, cy, cy_s) if cy_s else cy.resign((await cy.daily("tripeaks")).table))
        await clock.advance(seconds=86_400 - ada_s - bo_s - (cy_s or 0))

    month = await site.board(None, "month")
    assert column(month, "solved", "time_ms") == [
        ("Ada", 3, 70_000),
        ("Bo", 3, 90_000),
        ("Cy", 2, 5000),
    ]
    assert (month["first_day"], month["last_day"]) == ("2026-03-01", "2026-03-31")
    # The 16th is a Monday.
    assert column(await site.board(None, "week"), "solved") == [("Ada", 1), ("Bo", 1)]
    last_week = await site.board(None, "week", day="2026-03-15")
    assert column(last_week, "solved") == [("Cy", 2), ("Ada", 2), ("Bo", 2)]


async def test_a_streak_lasts_until_a_day_goes_by_unsolved(site, clock):
    ada, bo = await site.client("Ada"), await site.client("Bo")
    await win_daily(ada, clock.redis)
    await win_daily(bo, clock.redis)
    await clock.advance(days=1)
    await win_daily(ada, clock.redis)
    assert column(await site.board(None, "streak"), "streak") == [("Ada", 2), ("Bo", 1)]
    await clock.advance(days=1)
    assert column(await site.board(None, "streak"), "streak") == [("Ada", 2)]
    await clock.advance(days=1)
    assert column(await site.board(None, "streak"), "streak") == []
    career = (await site.api(ada, "GET", "/me"))["careers"][2]
    assert (career["streak"], career["best_streak"], career["dailies_solved"]) == (0, 2, 2)


async def test_only_fresh_deals_without_free_hints_set_a_fastest_time(site, redis):
    ada = await site.client()
    await play(ada, (await ada.solo("tripeaks", WINNABLE["tripeaks"])).table, WIN)
    await stock_winnable(redis)
    hinted = (await ada.solo("tripeaks")).table
    await ada.hint(hinted)
    await play(ada, hinted, WIN)
    await play(ada, (await ada.request(requests.TableRetry(hinted, len(WIN) - 1))).table, WIN[-1:])
    await settled(redis)
    assert (await site.board(ada, "fastest"))["entries"] == []

    wins = []
    for _ in range(2):
        await stock_winnable(redis)
        wins.append(await play(ada, (await ada.solo("tripeaks")).table, WIN))
    await settled(redis)
    best = min(wins, key=lambda table: (table.time_ms, table.table))
    assert column(await site.board(ada, "fastest"), "table", "time_ms") == [
        ("Ada", best.table, best.time_ms)
    ]
    career = (await site.api(ada, "GET", "/me"))["careers"][2]
    assert (career["played"], career["won"], career["best_time_ms"]) == (5, 5, best.time_ms)


async def test_only_races_on_fresh_deals_among_two_people_are_rated(site, redis):
    ada, bo = await site.client("Ada"), await site.client("Bo")
    await race(site, redis, ada, bo, seed=WINNABLE["tripeaks"])
    code = (await ada.create_room("tripeaks")).room
    await ada.request(requests.RoomAddBot(code))
    await play(ada, (await start_race(code, ada))[0], WIN)
    await bo.join(code)
    await results(ada, code)
    await ada.start(code)
    await ada.request(requests.RoomEnd(code, 2))
    await settled(redis)
    assert (await site.board(None, "rating"))["entries"] == []

    await race(site, redis, ada, bo)
    assert column(await site.board(None, "rating"), "rating", "races") == [
        ("Ada", 1138, 1),
        ("Bo", 927, 1),
    ]
    await race(site, redis, bo, ada)
    profile = await site.api(ada, "GET", "/me")
    first, second = (rating for _, rating in profile["careers"][2]["ratings"])
    assert (first, second) == (1138, profile["careers"][2]["rating"])
    assert second < first
    assert [profile["recent"][0][name] for name in ("kind", "rank", "racers")] == ["race", 2, 2]


async def test_a_race_is_rated_only_after_a_win_and_without_those_who_never_turned_up(site, redis):
    code, *racers = await site.room("Ada", "Bo", "Cy")
    ada, bo, _ = racers
    begun = line_to_progress("tripeaks", 2)
    for number, (ada_plays, bo_plays) in enumerate(((WIN[:-1], begun), (WIN, ()), (WIN, begun)), 1):
        assert (await site.board(None, "rating"))["entries"] == []
        await stock_winnable(redis)
        a, b, _ = await start_race(code, *racers)
        await play(ada, a, ada_plays)
        await play(bo, b, bo_plays)
        await ada.request(requests.RoomEnd(code, number))
        await asyncio.gather(*(results(racer, code) for racer in racers))
        await settled(redis)
    assert column(await site.board(None, "rating"), "rating") == [("Ada", 1138), ("Bo", 927)]


async def test_an_old_result_that_cannot_be_counted_is_put_off_from_now(site, redis, redis_url):
    table = keys.make_id("00", bytes(11))
    await redis.hset(keys.table(table), "deal", "damaged")
    await list_event(redis_url, "table", table, due_ms=1)
    await settled(redis)
    assert await redis.zcard(keys.pending("00")) == len(["careers", "company", "packing"])


async def test_results_count_once_however_often_and_by_however_many_they_are_settled(
    site, redis, redis_url, sites
):
    ada, bo = await site.client("Ada"), await site.client("Bo")
    await win_daily(ada, redis)
    await race(site, redis, ada, bo)

    async def everything():
        boards = [await site.board(ada, board) for board in BOARDS]
        return boards, await site.api(ada, "GET", "/me"), await site.api(bo, "GET", "/me")

    before = await everything()
    link = RedisLink(redis_url)
    workers = [Play(link, Settings(time_zone=sites.time_zone)) for _ in range(3)]
    for lost in ("nothing", "*:ledger:*:board:*", "*:ledger:*"):
        for key in await redis.keys(lost):
            await redis.delete(key)
        await requeue_since(Store.over(link, Settings().keep_ms), 0)
        started = await asyncio.gather(*(worker.pending.start_due() for worker in workers))
        await asyncio.gather(*(task for tasks in started for task in tasks))
        await settled(redis)
        assert await everything() == before
    await link.close()


async def test_a_race_that_runs_out_with_nobody_there_is_counted(site, clock):
    await stock_winnable(clock.redis)
    code, ada, bo = await site.room("Ada", "Bo")
    a, b = await start_race(code, ada, bo)
    await play(ada, a, WIN)
    await play(bo, b, line_to_progress("tripeaks", 2))
    for racer in (ada, bo):
        await racer.request(requests.RoomUnwatch(code))
    await clock.advance(minutes=31)

    async def rated():
        return (await site.board(None, "rating"))["entries"]

    assert [row["player"]["name"] for row in await eventually(rated)] == ["Ada", "Bo"]
    await settled(clock.redis)
    assert [game["status"] for game in (await site.api(bo, "GET", "/me"))["recent"]] == [
        "timed_out"
    ]


async def test_namesakes_get_labels_that_tell_them_apart(site):
    for name in ("Sam", "sam", "<b>x</b>"):
        player = await site.client(name)
        await player.resign((await player.daily("tripeaks")).table)
    labels = {row["label"].lower() for row in (await site.board(None, "daily"))["entries"]}
    assert labels == {"sam", "sam (2)", "<b>x</b>"}


@pytest.mark.parametrize(
    ("path", "query", "code", "cause"),
    [
        ("/leaderboards/daily/poker", {}, "bad_request", "no_such_game"),
        ("/leaderboards/yearly/tripeaks", {}, "not_found", "no_such_board"),
        ("/leaderboards/daily/tripeaks", {"day": "2026-02-30"}, "bad_request", "bad_date.day"),
        ("/leaderboards/daily/tripeaks", {"day": "20260210"}, "bad_request", "bad_date.day"),
        ("/leaderboards/week/tripeaks", {"day": "0001-01-01"}, "bad_request", "bad_date.day"),
        ("/leaderboards/daily/tripeaks", {"day": "2999-01-01"}, "bad_request", "future_date.day"),
        ("/leaderboards/daily/tripeaks", {"limit": "0"}, "bad_request", "bad_query"),
        ("/leaderboards/daily/tripeaks", {"limit": "ten"}, "bad_request", "bad_query"),
        ("/leaderboards/daily/tripeaks", {"offset": "-1"}, "bad_request", "bad_query"),
        ("/leaderboards/daily/tripeaks", {"offset": "9" * 30}, "bad_request", "bad_query"),
        ("/leaderboards/daily/tripeaks", {"club": "ours"}, "not_found", "no_such_club"),
        ("/daily/tripeaks", {"day": "2020-01-01"}, "not_found", "before_first_daily"),
        ("/daily/tripeaks/calendar", {"month": "2026-13"}, "bad_request", "bad_date.month"),
        ("/invites/abc", {}, "not_found", "bad_club_link"),
        ("/challenges/abc", {}, "not_found", "no_such_challenge"),
    ],
)
async def test_a_bad_request_is_told_its_cause(site, path, query, code, cause):
    with refused(code, cause) as caught:
        await site.api(None, "GET", path, **query)
    if cause == "bad_query":
        assert all(name in caught.value.params["detail"] for name in query)
