"""A tap never lands on what has appeared under it, and Back closes a sheet.

The page's timers are held still, so that the taps are quick ones however slow the machine is.
"""

import pytest
from playwright.async_api import expect

from samedeal_protocol import requests
from tests.support.deals import WINNABLE, hinted_line
from tests.support.site import room_when, start_race
from tools.tour import settled

WIN = hinted_line("tripeaks")


async def centre(player, name):
    box = await player.button(name).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


async def stop_time(player):
    await settled(player.page)
    await player.page.clock.pause_at(await player.page.evaluate("Date.now() / 1000") + 5)


async def hit(player, x, y):
    """The class of what a tap there would land on."""
    return await player.page.evaluate(f"document.elementFromPoint({x}, {y}).className")


@pytest.fixture
async def opened(site, visitor):
    async def open_at(client, path, ready):
        player = await visitor()
        await player.page.clock.install()
        await player.sign_in(site, client, path)
        await player.button(ready).wait_for()
        await stop_time(player)
        return player

    return open_at


@pytest.mark.parametrize("gap_ms", [100, 700])
async def test_a_double_tap_on_new_does_not_deal(site, opened, gap_ms):
    ada = await site.client()
    table = (await ada.solo("tripeaks", WINNABLE["tripeaks"])).table
    await ada.tap(table, WIN[0])
    player = await opened(ada, f"/t/{table}", "New")
    spot = await centre(player, "New")
    await player.tap_at(*spot)
    await player.sees("Start a new game?")
    await player.page.clock.run_for(gap_ms)
    await player.tap_at(*spot)
    await expect(player.button("Deal")).not_to_have_attribute("aria-busy", "true")
    await player.page.clock.run_for(700)
    assert player.page.url.endswith(table)
    await player.tap_at(*spot)
    await expect(player.pile("stock")).to_have_accessible_name("Stock: 23 cards")
    await expect(player.page).not_to_have_url(f"{site.url}/t/{table}")


async def test_a_double_tap_on_race_friends_or_on_ready_counts_once(site, opened):
    ada, bo = await site.client("Ada"), await site.client("Bo")
    host = await opened(ada, "/", "Race friends")
    spot = await centre(host, "Race friends")
    await host.tap_at(*spot)
    await host.sees("You · Host")
    await host.page.clock.run_for(400)
    assert await hit(host, *spot) == "tap-shield"

    code = host.page.url.rpartition("/")[2]
    guest = await opened(bo, f"/r/{code}", "I’m ready")
    spot = await centre(guest, "I’m ready")
    await guest.tap_at(*spot)
    await guest.sees("Not ready after all")
    await guest.page.clock.run_for(400)
    await guest.tap_at(*spot)
    await expect(guest.button("Not ready after all")).not_to_have_attribute("aria-busy", "true")
    assert (await ada.join(code)).members[1].ready


async def test_a_host_who_keeps_tapping_undo_as_the_race_ends_starts_nothing(site, opened):
    code, ada, bo = await site.room("Ada", "Bo")
    await start_race(code, ada, bo)
    host = await opened(ada, f"/r/{code}", "Undo")
    spot = await centre(host, "Undo")
    await ada.request(requests.RoomEnd(code, 1))
    await host.sees("The host ended the race")
    for _ in range(20):
        await host.tap_at(*spot)
        await host.page.clock.run_for(400)
    await host.sees("Race 1 results")
    assert (await bo.join(code)).phase == "results"

    await host.page.clock.run_for(200)
    await host.tap_at(*await centre(host, "Start the rematch"))
    await room_when(bo, code, lambda room: room.race == 2)


async def test_back_closes_a_sheet_and_a_closed_sheet_leaves_nothing_in_the_history(site, visitor):
    player = await visitor()
    page, sheet = player.page, player.page.get_by_role("dialog")
    await page.goto(site.url)
    await player.press("Play alone")
    await player.dealt()
    table = page.url
    await player.tap("stock")

    await player.press("Menu")
    await player.press("Settings")
    await page.go_back()
    await expect(sheet).to_have_count(0)
    assert page.url == table

    await player.press("Menu")
    await player.press("Close")
    await player.press("Menu")
    await page.reload()
    await player.press("New")
    await player.confirm("Deal")
    await expect(page).not_to_have_url(table)
    await player.dealt()
    await page.go_back()
    await expect(page).to_have_url(table)
    await page.go_back()
    await player.sees("Race friends")
