"""The daily deal and the boards, by the server's clock whatever the device says."""

import asyncio
import re
from datetime import UTC, datetime, timedelta

from playwright.async_api import expect

from samedeal.web.edge.address import Address
from tests.support.daily import stock_winnable, win_daily
from tests.support.deals import dealt, hinted_line, line_to_progress
from tests.support.site import play

WIN = hinted_line("tripeaks")
DAILY = "/daily/tripeaks"


async def start_daily(player, redis):
    await stock_winnable(redis)
    await player.press("Start")
    await player.dealt()


def figures(player):
    return player.page.locator(".key-figures dd")


async def test_a_visitor_plays_the_daily_from_start_to_the_board(sites, visitor, redis):
    site = await sites.start(Address(public="https://cards.example"))
    player = await visitor()
    page = player.page
    await page.goto(site.url)
    await player.follow("Daily TriPeaks Play #1")
    await player.sees("Nobody has finished this deal yet")
    assert await redis.keys("*:player:*") == []
    await expect(page.locator(".card")).to_have_count(0)

    await start_daily(player, redis)
    await expect(player.button("Hint +10s")).to_be_visible()
    state = await player.play(dealt("tripeaks"), WIN[:4])
    await player.press("Home")
    await expect(player.link("Boards")).to_have_attribute("href", "/boards/tripeaks")
    await player.follow("Daily TriPeaks Resume")
    await player.follow("Resume")
    await player.dealt()
    await player.play(state, WIN[4:])
    await expect(player.button("Give up")).to_be_disabled()
    await player.press("See results")
    await expect(figures(player)).to_have_text([re.compile(r"\d:\d\d"), "1st", "1"])
    await expect(page.get_by_role("img", name="Winning times")).to_contain_text("You")

    await player.press("Share result")
    assert re.fullmatch(
        r"SameDeal: daily TriPeaks #1\n🟩{10}\nSolved in \d:\d\d\n1st of 1 on the site\n"
        r"https://cards.example/daily/tripeaks",
        await page.get_by_label("Your result", exact=True).input_value(),
    )
    await player.press("Close")
    await player.follow("All leaderboards")
    await expect(page.locator(".ranking .mine .rank")).to_have_text("1")
    await player.follow("Replay ")
    await page.get_by_role("slider").wait_for()


async def test_giving_up_warns_and_leaves_only_practice(site, visitor, redis):
    await win_daily(await site.client("Ada"), redis)
    player = await visitor("keyboard")
    await player.sign_in(site, await site.client("Bo"), DAILY)
    await expect(player.rows()).to_have_text(["Ada"])
    await player.sees("A missing replay shows once you have played its deal")
    await expect(player.link("Replay Ada")).to_have_count(0)

    await player.press("Start")
    await player.dealt()
    await player.press("Give up")
    await player.sees("your one ranked attempt")
    await player.confirm("Give up")
    await expect(figures(player)).to_have_text(["0/28", "2nd", "0"])
    await expect(player.button("Start")).to_have_count(0)
    await expect(player.page.locator(".ranking .rank")).to_have_class(["rank rank-1", "rank"])

    await player.press("Practise")
    await player.dealt()
    await play(player.client, (await player.open_table()).table, WIN)
    await player.page.go_back()
    await expect(figures(player)).to_have_text(["0/28", "2nd", "0"])


async def test_three_time_zones_see_one_daily_on_a_day_when_clocks_change(clock, sites, visitor):
    await clock.set("2026-03-27T12:00:00+00:00")
    site = await sites.start(time_zone="Europe/Rome")
    await site.http("GET", "/api/v1/daily")
    await clock.set("2026-03-28T23:30:00+00:00")

    async def look_from(zone):
        player = await visitor(timezone_id=zone)
        await player.page.goto(site.url + DAILY)
        for text in ("TriPeaks #3", "Sunday 29 March", "Next deal in 22 h 30 min"):
            await player.sees(text)
        await start_daily(player, clock.redis)
        await player.shows(dealt("tripeaks"))

    await asyncio.gather(
        *map(look_from, ("America/Los_Angeles", "Europe/Rome", "Pacific/Auckland"))
    )


async def test_the_device_clock_gives_no_future_deal_and_no_better_time(clock, site, visitor):
    player = await visitor()
    tomorrow = datetime(2026, 3, 11, 12, tzinfo=UTC)
    await player.page.clock.set_system_time(tomorrow)
    await player.sign_in(site, await site.client(), f"{DAILY}?day=2026-03-11")
    await player.sees("This daily cannot be shown")
    await player.page.goto(site.url + DAILY)
    await player.sees("Tuesday 10 March")
    await start_daily(player, clock.redis)

    await clock.advance(minutes=7)
    await player.page.clock.set_system_time(tomorrow - timedelta(days=2))
    await player.comes_back()
    await expect(player.figure("time")).to_have_text(re.compile(r"^7:\d\d"))
    await player.win_with(WIN)
    await player.sees(re.compile(r"^7:\d\d\.\d · "))


async def test_a_win_after_the_reset_counts_for_the_day_it_began(clock, site, visitor):
    client = await site.client()
    await win_daily(client, clock.redis)
    await clock.set("2026-03-11T23:58:00+00:00")
    player = await visitor()
    await player.sign_in(site, client, DAILY)
    await start_daily(player, clock.redis)

    await clock.set("2026-03-12T00:03:00+00:00")
    await player.win_with(WIN)
    await player.press("See results")
    await player.sees("TriPeaks #2")
    await expect(figures(player)).to_have_text([re.compile(r"^[45]:\d\d"), "1st", "2"])
    await player.follow("Go to today's deal")
    await player.sees("Solve it for a streak of 3 days")


async def test_the_new_daily_appears_without_a_reload(clock, site, visitor):
    home, daily = await visitor(), await visitor()
    await home.page.goto(site.url)
    await daily.page.goto(site.url + DAILY)
    await expect(home.link("Daily TriPeaks Play #1")).to_be_visible()
    await daily.sees("TriPeaks #1")
    loads = []
    await clock.set("2026-03-10T23:59:58+00:00")
    for player in (home, daily):
        player.page.on("load", lambda page: loads.append(page))
        await player.comes_back()
    await expect(home.link("Daily TriPeaks Play #2")).to_be_visible()
    await daily.sees("TriPeaks #2")
    assert loads == []


async def test_an_attempt_left_open_closes_on_screen(clock, site, visitor):
    client = await site.client()
    await stock_winnable(clock.redis)
    table = (await client.daily("tripeaks")).table
    player = await visitor()
    await clock.set("2026-03-11T00:58:10+00:00")
    await player.sign_in(site, client, f"/t/{table}")
    await player.sees("Time left")
    await clock.set("2026-03-11T00:59:58+00:00")
    await player.comes_back()
    await player.sees("Time is up")


async def test_the_calendar_leads_to_past_days_and_their_deals(clock, site, visitor):
    client = await site.client("Ada")
    await win_daily(client, clock.redis)
    await clock.set("2026-04-02T12:00:00+00:00")
    player = await visitor()
    await player.sign_in(site, client, "/calendar/tripeaks")
    await expect(player.page.locator("a.day")).to_have_text(["1", "2"])
    await player.press("Previous month")
    await expect(player.link("Tuesday 10 March, deal 1, solved")).to_be_visible()
    await player.follow("Wednesday 11 March, deal 2, not played")
    await player.press("Practise")
    await player.dealt()
    await player.page.go_back()
    await player.page.go_back()
    await player.sees("March 2026")


async def test_a_board_pages_shares_ranks_and_refreshes_in_place(clock, site, visitor):
    async def stop_at(name, progress):
        client = await site.client(name)
        table = (await client.daily("tripeaks")).table
        await play(client, table, line_to_progress("tripeaks", progress))
        await client.resign(table)
        return client

    await stock_winnable(clock.redis)
    await clock.freeze()
    me = await stop_at("Last", 1)
    for number in range(29):
        await stop_at(f"Tied {number}", 2)
    await clock.thaw()
    player = await visitor("keyboard", (800, 500))
    page = player.page
    await player.sign_in(site, me, "/boards/tripeaks")
    await expect(page.locator(".ranking .rank")).to_have_text(["1"] * 27 + ["30"])

    held = page.locator(".ranking a").nth(15)
    await held.focus()
    href, top = await held.get_attribute("href"), (await held.bounding_box())["y"]
    await win_daily(await site.client("<b>Ada</b>"), clock.redis)
    await expect(player.rows().first).to_have_text("<b>Ada</b>")
    await expect(page.locator(":focus")).to_have_attribute("href", href)
    assert abs((await page.locator(":focus").bounding_box())["y"] - top) < 60

    await player.press("Next page")
    await player.sees("26\N{EN DASH}31 of 31")
    await page.get_by_role("radio", name="Streak").check()
    await expect(player.rows()).to_have_text(["<b>Ada</b>"])
    await page.go_back()
    await expect(player.rows()).to_have_count(6)

    await clock.advance(days=1)
    await page.goto(f"{site.url}/boards/tripeaks")
    await player.sees("Nobody has finished this deal yet")
    await player.press("Earlier")
    await player.sees("Tuesday 10 March")
    await page.context.set_offline(True)
    await player.press("Later")
    await player.sees("Trying again")
    await expect(player.rows()).to_have_count(0)


async def test_after_midnight_a_day_offers_only_what_works_and_keeps_its_own_story(
    sites, clock, visitor
):
    site = await sites.start(Address(public="https://cards.example"))
    ada, bo = await site.client("Ada"), await site.client("Bo")
    for day in (10, 11, 12):
        await clock.set(f"2026-03-{day}T12:00:00Z")
        await win_daily(ada, clock.redis)
    await clock.set("2026-03-13T00:20:00Z")
    late, keen = await visitor(timezone_id="UTC"), await visitor()

    await late.sign_in(site, bo, f"{DAILY}?day=2026-03-12")
    await late.sees("you can practise it from 01:00 on Friday")
    await expect(late.button("Practise")).to_have_count(0)
    await clock.set("2026-03-13T01:00:01Z")
    await late.comes_back()
    await late.press("Practise")
    await late.dealt()

    await keen.sign_in(site, ada, f"{DAILY}?day=2026-03-11")
    await expect(figures(keen).last).to_have_text("2")
    await keen.press("Share result")
    shared = await keen.page.get_by_label("Your result", exact=True).input_value()
    assert shared.endswith(f"2-day streak\nhttps://cards.example{DAILY}?day=2026-03-11")
