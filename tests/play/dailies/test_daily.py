import asyncio
import hashlib
from datetime import datetime
from functools import partial

import pytest

from samedeal.play.tables.service import Tables
from samedeal_protocol import requests
from tests.support.daily import stock_winnable, win_daily
from tests.support.deals import WINNABLE, hinted_line, line_to_progress
from tests.support.site import eventually, play, refused

WIN = hinted_line("tripeaks")


def ms(instant):
    return int(datetime.fromisoformat(instant).timestamp() * 1000)


async def daily_of(site, client, **query):
    return (await site.api(client, "GET", "/daily/tripeaks", **query))["daily"]


async def test_everyone_on_every_worker_gets_one_deal_that_is_set_once(sites, redis):
    workers = [await sites.start(), await sites.start()]
    players = [await workers[number % 2].client() for number in range(6)]
    await workers[0].api(None, "GET", "/daily")
    assert await redis.keys("*:daily:*") == []

    tables = await asyncio.gather(*(each.daily("klondike-3") for each in players))
    assert len({str(table.piles) for table in tables}) == 1
    assert len({table.table for table in tables}) == 6
    await players[0].resign(tables[0].table)
    record = await workers[1].api(players[0], "GET", f"/tables/{tables[0].table}/record")
    assert hashlib.sha256(record["seed"].encode()).hexdigest() == tables[5].seed_hash
    assert len(record["seed"]) == 32


async def test_neither_more_tabs_nor_resigning_give_a_second_attempt(site):
    ada = await site.client()
    tabs = [await site.client(token=ada.token) for _ in range(4)]
    [table] = {each.table for each in await asyncio.gather(*(t.daily("tripeaks") for t in tabs))}
    await tabs[0].tap(table, "draw")
    assert (await ada.daily("tripeaks")).seq == 1

    await ada.resign(table)
    again = await tabs[1].daily("tripeaks")
    assert (again.table, again.status) == (table, "resigned")
    assert [row["status"] for row in (await site.board(None, "daily"))["entries"]] == ["resigned"]


async def test_a_later_try_is_practice_and_changes_no_board(site, redis):
    ada = await site.client()
    await stock_winnable(redis)
    ranked = await ada.daily("tripeaks")
    practise = partial(ada.request, requests.DailyPractice("tripeaks", ranked.day))
    with refused("forbidden", "kept_secret.daily"):
        await practise()
    await ada.resign(ranked.table)

    practice = await practise()
    assert (practice.practice, practice.piles, ranked.practice) == (True, ranked.piles, False)
    assert (await play(ada, practice.table, WIN)).status == "won"

    async def both_counted():
        return len((await site.api(ada, "GET", "/me"))["recent"]) == 2

    await eventually(both_counted)
    assert [row["status"] for row in (await site.board(ada, "daily"))["entries"]] == ["resigned"]
    assert (await site.board(ada, "fastest"))["total"] == 0


@pytest.mark.parametrize(
    ("zone", "now", "day", "reset"),
    [
        ("UTC", "2026-03-10T23:59:00Z", "2026-03-10", "2026-03-11T00:00:00Z"),
        # Days of 23 and 25 hours, and one whose next midnight does not exist.
        ("America/Los_Angeles", "2026-03-08T08:00:30Z", "2026-03-08", "2026-03-09T07:00:00Z"),
        ("Europe/Rome", "2026-10-24T22:00:30Z", "2026-10-25", "2026-10-25T23:00:00Z"),
        ("America/Santiago", "2026-09-05T20:00:00Z", "2026-09-05", "2026-09-06T04:00:00Z"),
        ("Pacific/Auckland", "2026-04-04T12:00:00Z", "2026-04-05", "2026-04-05T12:00:00Z"),
    ],
)
async def test_the_day_turns_at_the_hosts_midnight_by_rediss_clock(
    sites, clock, zone, now, day, reset
):
    await clock.set(now)
    site = await sites.start(time_zone=zone)
    today = await site.api(None, "GET", "/daily")
    assert (today["day"], today["resets_ms"], today["dailies"][0]["number"]) == (day, ms(reset), 1)
    assert (await (await site.client()).daily("tripeaks")).ends_ms == ms(reset) + 3_600_000

    await clock.set(reset)
    tomorrow = await site.api(None, "GET", "/daily")
    assert tomorrow["day"] > day
    assert (tomorrow["first_day"], tomorrow["dailies"][0]["number"]) == (day, 2)


async def test_a_win_after_the_reset_counts_for_the_day_it_began(site, clock):
    ada = await site.client()
    await win_daily(ada, clock.redis)
    await clock.set("2026-03-11T23:58:00Z")

    async def past_the_reset():
        await clock.advance(minutes=5)
        today = await site.api(ada, "GET", "/daily")
        [yesterday] = today["still_open"]
        assert (today["day"], today["dailies"][2]["attempt"]) == ("2026-03-12", None)
        assert (yesterday["day"], yesterday["streak"]) == ("2026-03-11", 1)
        elsewhere = await site.client(token=ada.token)
        resumed = await elsewhere.request(requests.Daily("tripeaks", "2026-03-11"))
        assert (resumed.table, resumed.seq) == (yesterday["attempt"]["table"], len(WIN) - 1)

    won = await win_daily(ada, clock.redis, before_last_move=past_the_reset)
    [row] = (await site.board(None, "daily", day="2026-03-11"))["entries"]
    assert (row["table"], row["time_ms"]) == (won.table, won.time_ms)
    assert won.time_ms >= 300_000
    assert (await site.board(None, "daily"))["entries"] == []
    assert (await site.board(None, "streak"))["entries"][0]["streak"] == 2
    assert (await site.api(ada, "GET", "/daily"))["still_open"] == []


async def test_an_attempt_closes_an_hour_after_its_day_even_if_nobody_looks(site, clock):
    ada = await site.client()
    await stock_winnable(clock.redis)
    table = (await ada.daily("tripeaks")).table
    await play(ada, table, line_to_progress("tripeaks", 5))
    assert await clock.redis.ttl((await clock.redis.keys("*:log:*"))[0]) == -1
    await clock.set("2026-03-11T01:00:00Z")

    async def listed():
        return (await site.board(None, "daily", day="2026-03-10"))["entries"]

    [row] = await eventually(listed)
    assert (row["status"], row["progress"], row["time_ms"]) == ("timed_out", 5, None)
    with refused("game_over"):
        await ada.tap(table, "draw")


async def test_no_other_day_can_be_started_and_no_future_day_seen(site, clock):
    ada = await site.client()
    await site.api(None, "GET", "/daily")
    await clock.set("2026-03-11T00:30:00Z")
    with refused("game_over", "day_ended"):
        await ada.request(requests.Daily("tripeaks", "2026-03-10"))
    with refused("forbidden", "kept_secret.daily"):
        await ada.request(requests.DailyPractice("tripeaks", "2026-03-10"))
    with refused("not_found", "before_first_daily", first_day="2026-03-10"):
        await ada.request(requests.DailyPractice("tripeaks", "2026-03-09"))
    for request in (requests.Daily, requests.DailyPractice):
        with refused("bad_request", "future_date.day"):
            await ada.request(request("tripeaks", "2026-03-12"))
    assert await clock.redis.keys("*:daily:*") == []


async def test_the_calendar_lists_past_days_and_they_play_unranked(site, clock):
    ada = await site.client()
    won = await win_daily(ada, clock.redis)
    await clock.advance(days=2)
    days = (await site.api(ada, "GET", "/daily/tripeaks/calendar"))["days"]
    assert [(d["day"][-2:], d["number"], d["status"], d["practice"]) for d in days] == [
        ("10", 1, "won", True),
        ("11", 2, None, True),
        ("12", 3, None, False),
    ]
    assert days[0]["time_ms"] == won.time_ms

    await stock_winnable(clock.redis)
    missed = await ada.request(requests.DailyPractice("tripeaks", "2026-03-11"))
    assert (await play(ada, missed.table, WIN)).status == "won"
    assert (await daily_of(site, ada, day="2026-03-11"))["players"] == 0
    assert (await daily_of(site, ada))["streak"] == 0


async def test_an_open_dailys_deck_goes_only_to_those_who_have_played_it(site, clock):
    ada, bo = await site.client("Ada"), await site.client("Bo")
    ranked = await win_daily(ada, clock.redis)
    practice = await ada.request(requests.TableRetry(ranked.table))
    await ada.resign(practice.table)
    await bo.daily("tripeaks")
    for table in (ranked.table, practice.table):
        assert (await site.api(ada, "GET", f"/tables/{table}/record"))["seed"] == "s146"
        for outsider in (None, bo):
            with refused("forbidden", "kept_secret.daily"):
                await site.api(outsider, "GET", f"/tables/{table}/record")
        with refused("forbidden", "kept_secret.daily"):
            await bo.request(requests.TableRetry(table))
        for route in ("replay", "review"):
            assert (await site.http("GET", f"/site/{route}/{table}")).status == 403

    await clock.set("2026-03-11T00:59:00Z")
    with refused("forbidden"):
        await site.api(None, "GET", f"/tables/{ranked.table}/record")
    await clock.advance(minutes=1)
    record = await site.api(None, "GET", f"/tables/{ranked.table}/record")
    assert record["seed"] == WINNABLE["tripeaks"]


async def test_results_give_the_rank_the_spread_and_the_cost_of_hints(site, clock):
    await clock.freeze()
    players = [await site.client(name) for name in ("Ada", "Bo", "Cy", "Di")]
    for player, seconds in zip(players, (29, 31, 4000), strict=False):
        await win_daily(
            player, clock.redis, before_last_move=partial(clock.advance, seconds=seconds)
        )

    async def take_a_hint():
        await players[3].hint((await players[3].daily("tripeaks")).table)
        await clock.advance(seconds=25)

    assert (
        await win_daily(players[3], clock.redis, before_last_move=take_a_hint)
    ).time_ms == 35_000
    results = await site.api(players[3], "GET", "/daily/tripeaks")
    assert results["spread"] == {"step_ms": 30_000, "counts": [1, 2, *[0] * 8, 1]}
    assert [results["daily"][name] for name in ("rank", "players", "solved")] == [3, 4, 4]


async def test_an_attempt_begun_as_midnight_strikes_is_the_one_shown(site, clock, monkeypatch):
    create = Tables.create

    async def create_then_midnight(*args, **options):
        await create(*args, **options)
        await clock.set("2026-03-11T00:00:00+00:00")

    monkeypatch.setattr(Tables, "create", create_then_midnight)
    assert (await (await site.client()).daily("tripeaks")).day == "2026-03-10"
    assert len(await clock.redis.keys("*:table:*")) == 1
