"""The big screen looks after itself, and a desktop has lanes for a crowd."""

import asyncio

from playwright.async_api import expect

from samedeal_protocol import requests
from tests.browser.company import COUNT_WAKE_LOCKS, TELEVISION, at_phones, lane_names
from tests.support.deals import WINNABLE, hinted_line
from tests.support.site import play, results, start_race

WIN = hinted_line("tripeaks")
SEED = WINNABLE["tripeaks"]

_UNREADABLE = """(names) => names.filter((name) => {
  const { top, bottom, right } = name.getBoundingClientRect();
  const size = parseFloat(getComputedStyle(name).fontSize);
  return top < 0 || bottom > innerHeight || right > innerWidth || size < 20;
}).length"""


async def test_it_stays_awake_and_carries_on_through_a_restart_and_a_lock(sites, visitor):
    site = await sites.start()
    code, ada, bo = await site.room("Ada", "Bo", seed=SEED)
    tv = await visitor("mouse", TELEVISION)
    await tv.page.add_init_script(COUNT_WAKE_LOCKS)
    await tv.page.goto(f"{site.url}/r/{code}/tv")
    await tv.sees("2 players")
    await ada.request(requests.RoomLock(code))
    await expect(tv.page.locator(".way-in")).to_have_text("The room is locked.")
    _, b = await start_race(code, ada, bo)
    await expect(lane_names(tv)).to_have_count(2)

    await sites.restart(site)
    await play(bo, b, WIN[:6])
    await expect(lane_names(tv)).to_have_text(["Bo", "Ada"])
    await bo.request(requests.RoomReact(code, "wow"))
    await expect(tv.page.locator(".reactions")).to_have_text("😮Bo")
    await asyncio.gather(play(bo, b, WIN[6:]), tv.is_told("Bo solved it in"))
    await tv.page.reload()
    await expect(tv.page.locator(".runners .state").first).to_contain_text("0:")
    assert await tv.page.evaluate("locks") == 1
    assert [member.label for member in ada.rooms[code].members] == ["Ada", "Bo"]


async def test_a_screen_that_is_turned_away_says_why_and_tries_again(sites, visitor):
    site = await sites.start(max_watchers=1)
    code, _ = await site.room("Ada")
    other = await site.client("Bo")
    await other.watch(code)
    tv = await visitor("mouse", TELEVISION)
    await tv.page.goto(f"{site.url}/r/{code}/tv")
    await tv.sees("This room cannot be shown")
    await other.request(requests.RoomUnwatch(code))
    await expect(tv.page.locator(".guests .name")).to_have_text(["Ada"])


async def test_on_a_private_site_the_rooms_address_admits_a_screen(sites, visitor):
    open_door, private = await sites.start(), await sites.start(invite_only=True)
    code, _ = await open_door.room("Ada")
    tv = await visitor("mouse", TELEVISION)
    await tv.page.goto(f"{private.url}/r/BCDFGH/tv")
    await tv.sees("This site is private")
    await tv.page.goto(f"{private.url}/r/{code}/tv")
    await expect(tv.page.locator(".guests .name")).to_have_text(["Ada"])


async def test_fifty_racers_fit_a_television_and_a_desktop(site, visitor):
    code, *racers = await site.room(*(f"Guest {number}" for number in range(50)))
    tv, desktop = await visitor("mouse", TELEVISION), await visitor("mouse")
    await tv.page.goto(f"{site.url}/r/{code}/tv")
    await expect(tv.page.locator(".guests .name")).to_have_count(50)
    assert await tv.page.locator(".guests .name").evaluate_all(_UNREADABLE) == 0
    await start_race(code, *racers)
    await expect(lane_names(tv)).to_have_count(50)
    assert await lane_names(tv).evaluate_all(_UNREADABLE) == 0

    await desktop.sign_in(site, racers[0], f"/r/{code}")
    await expect(lane_names(desktop)).to_have_count(50)
    await expect(lane_names(desktop).last).to_be_in_viewport(ratio=1)
    rail, felt = [await desktop.page.locator(part).bounding_box() for part in (".rail", ".felt")]
    assert felt["x"] + felt["width"] <= rail["x"]
    await desktop.page.set_viewport_size({"width": 900, "height": 700})
    await expect(desktop.page.locator(".lane")).to_have_count(4)


async def test_a_series_of_twenty_fits_a_television(site, visitor):
    code, ada, _ = await site.room("Ada", "Wolfeschlegelsteinhausen")
    await ada.series(code, 20)
    for race in range(1, 7):
        await ada.start(code)
        await ada.next_table(code)
        await ada.request(requests.RoomEnd(code, race))
        await results(ada, code)
    tv = await visitor("mouse", TELEVISION)
    await tv.page.goto(f"{site.url}/r/{code}/tv")
    await expect(tv.page.locator("thead [aria-hidden]")).to_have_text(["", *"23456"])
    board, table = [await tv.page.locator(part).bounding_box() for part in (".tv-board", "table")]
    assert table["x"] + table["width"] < board["x"] + board["width"]


async def test_a_latecomer_gets_the_lanes_and_everyone_sees_who_can_finish(site, visitor):
    code, ada, bo = await site.room("Ada", "Bo", game="klondike-1", seed=WINNABLE["klondike-1"])
    _, b = await start_race(code, ada, bo)
    rival, late = await at_phones(site, visitor, f"/r/{code}", ada, await site.client("Cy"))
    await expect(lane_names(late)).to_have_count(2)
    table = await play(bo, b, hinted_line("klondike-1")[:-1])
    assert table.progress < table.goal - 1
    await expect(late.page.locator(".runners li").first).to_contain_text("Can finish")
    await expect(rival.page.locator(".lane.can-finish")).to_have_text(f"Bo{table.progress}")
    await bo.tap(b, "restart")
    await expect(rival.page.locator(".lane.can-finish")).to_have_count(0)
