"""A day ends when it was first set to, whatever --time-zone says later."""

import pytest

from samedeal.store import keys
from samedeal_protocol import requests
from tests.support.daily import win_daily
from tests.support.site import refused

DAY = "2026-03-10"


async def test_moving_east_gives_away_no_open_daily(sites, clock):
    beside = await sites.start(time_zone="Pacific/Kiritimati")
    site = await sites.start()
    won = (await win_daily(await site.client("Ada"), clock.redis)).table
    before = await site.api(None, "GET", "/daily")
    moved = await sites.restart(site, time_zone="Pacific/Kiritimati")
    bo = await moved.client("Bo")

    for each in (moved, beside):
        with refused("forbidden", "kept_secret.daily"):
            await each.api(bo, "GET", f"/tables/{won}/record")
    with refused("forbidden", "kept_secret.daily"):
        await bo.request(requests.DailyPractice("tripeaks", DAY))
    today = await moved.api(None, "GET", "/daily")
    assert (today["day"], today["resets_ms"]) == (DAY, before["resets_ms"])

    await clock.set("2026-03-11T01:00:00Z")
    assert (await moved.api(None, "GET", f"/tables/{won}/record"))["game"] == "tripeaks"
    today = await moved.api(None, "GET", "/daily")
    assert (today["day"], today["resets_ms"] - before["resets_ms"]) == ("2026-03-11", 36_000_000)


@pytest.mark.parametrize("stored_by_format_1", [False, True])
async def test_moving_west_opens_no_day_again(sites, clock, stored_by_format_1):
    site = await sites.start()
    await win_daily(await site.client("Ada"), clock.redis)
    if stored_by_format_1:
        await clock.redis.delete(keys.site("days"))
        site = await sites.restart(site)
    await clock.set("2026-03-11T02:00:00Z")
    bo = await (await sites.restart(site, time_zone="America/Los_Angeles")).client("Bo")
    with refused("game_over", "day_ended"):
        await bo.request(requests.Daily("tripeaks", DAY))


async def test_moving_west_does_not_turn_today_back(sites, clock):
    await clock.set("2026-03-12T03:00:00Z")
    site = await sites.start()
    ada = await site.client("Ada")
    begun = await ada.daily("tripeaks")
    await sites.restart(site, time_zone="America/New_York")
    assert (await ada.daily("tripeaks")).table == begun.table
