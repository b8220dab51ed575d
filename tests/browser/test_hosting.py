"""The host's tools, a member's own choices, and quick races."""

import asyncio

import pytest
from playwright.async_api import expect

from samedeal_protocol import requests
from tests.browser.company import all_told, at_phones, series_table
from tests.support.deals import WINNABLE, hinted_line
from tests.support.site import play, results, room_when, settled, start_race

WIN = hinted_line("tripeaks")
SEED = WINNABLE["tripeaks"]


async def presses(player, *names):
    for name in names:
        await player.press(name)


async def test_a_host_sets_a_limit_lets_someone_back_and_hands_over(site, visitor):
    code, *clients, cy = await site.room("Ada", "Bo", "Cy")
    ada, bo = await at_phones(site, visitor, f"/r/{code}", *clients)
    await ada.press("Change")
    await ada.page.get_by_label("Time limit").select_option("7 min")
    await presses(ada, "Save", "Change")
    await ada.page.get_by_label("Sprint").check()
    await ada.press("Save")
    await bo.sees("Sprint · 7 min")

    await presses(ada, "Manage Cy", "Remove from the room")
    await ada.confirm("Remove")
    await presses(ada, "Room menu", "Manage players", "Let back")
    await expect(ada.button("Let back")).to_have_count(0)
    await cy.join(code)
    await ada.confirm("Manage Bo")
    await ada.press("Make them the host")
    await asyncio.gather(ada.confirm("Hand over"), bo.is_told("You are the host now"))
    await expect(bo.button("New series")).to_be_visible()
    await expect(ada.button("New series")).to_be_hidden()


async def test_a_sheet_about_someone_closes_when_they_leave_or_the_role_passes_on(site, visitor):
    code, host, bo, cy = await site.room("Ada", "Bo", "Cy")
    [ada] = await at_phones(site, visitor, f"/r/{code}", host)
    await presses(ada, "Manage Cy", "Make them the host")
    await cy.request(requests.RoomLeave(code))
    await expect(ada.page.get_by_role("dialog")).to_have_count(0)
    await ada.press("Manage Bo")
    await host.hand_over(code, bo.player.id)
    await expect(ada.page.get_by_role("dialog")).to_have_count(0)


async def test_someone_who_sits_out_watches_and_then_plays_again(site, visitor):
    code, *clients = await site.room("Ada", "Bo")
    ada, bo = await at_phones(site, visitor, f"/r/{code}", *clients)
    await bo.press("Room menu")
    await asyncio.gather(bo.press("Sit out"), ada.is_told("Bo sits out"))
    await ada.press("Start the race")
    await bo.sees("You are sitting this one out")
    await clients[0].request(requests.RoomEnd(code, 1))
    await bo.press("Play again")
    await room_when(clients[0], code, lambda room: not room.members[1].sitting_out)
    await clients[0].start(code)
    await bo.dealt()


@pytest.mark.slow
async def test_a_series_clears_the_warm_up_takes_its_games_in_turn_and_can_end_early(site, visitor):
    code, host, guest = await site.room("Ada", "Bo", seed=SEED)
    a, b = await start_race(code, host, guest)
    await play(host, a, WIN)
    await play(guest, b, WIN)
    ada, bo = await at_phones(site, visitor, f"/r/{code}", host, guest)
    await presses(ada, "Head starts", "Even it out")
    await ada.sees("Suggested from times in this room")
    await presses(ada, "Close", "New series")
    await ada.sees("points go back to zero")
    for game in ("Golf", "Pyramid"):
        await ada.page.get_by_label(game).check()
    await asyncio.gather(ada.press("Begin the series"), all_told("A series of 3 races", ada, bo))

    await expect(bo.page.locator(".plan b")).to_have_text("Golf")
    _, b = await start_race(code, host, guest)
    await play(guest, b, [await guest.hint(b)])
    await host.request(requests.RoomEnd(code, 2))
    await expect(bo.page.locator(".plan b")).to_have_text("Pyramid")
    await bo.sees("After 1 of 3 races")
    leaders = [row.label for row in (await results(host, code)).standings]
    assert [row[0] for row in await series_table(bo)] == leaders
    await presses(ada, "New series", "End the present series")
    await asyncio.gather(ada.confirm("End it"), bo.is_told("The host ended the series"))
    await bo.sees("Final table, after 1 race")
    await expect(ada.page.locator(".crown").first).to_be_in_viewport()

    await presses(bo, "Room menu", "Earlier races")
    await bo.follow("Race 1: TriPeaks")
    await expect(bo.page.locator(".podium .name")).to_have_text(["Bo", "Ada"])
    await host.start(code)
    await bo.dealt()


async def test_a_look_is_the_same_in_a_room_on_the_profile_and_in_results(site, redis, visitor):
    code, host, guest = await site.room("Ada", "Bo", seed=SEED)
    ada, bo = await at_phones(site, visitor, f"/r/{code}", host, guest)
    await presses(ada, "Your name, colour and seat", "Colour and emblem")
    for choice in ("Violet", "Cat"):
        await ada.page.get_by_role("radio", name=choice).check()
    await ada.press("Save")
    badge = ".avatar.colour-4 [data-emblem=cat]"
    await expect(bo.page.locator(".members").locator(badge)).to_be_visible()

    a, b = await start_race(code, host, guest)
    await expect(bo.page.locator(".lane.colour-4 [data-emblem=cat]")).to_be_visible()
    await play(host, a, WIN)
    await guest.resign(b)
    await settled(redis)
    await ada.page.goto(f"{site.url}/me")
    await expect(ada.page.locator(".nameplate").locator(badge)).to_be_visible()
    await ada.follow("Results of this race")
    await expect(ada.page.locator(".podium .rank-1").locator(badge)).to_be_visible()


async def test_going_back_gives_up_the_seat_in_a_quick_race(sites, visitor):
    site = await sites.start(quick_wait_s=600)
    bo, player = await site.client("Bo"), await visitor()
    code = (await bo.quick("klondike-1")).room
    await player.page.goto(site.url)
    await player.press("Quick race")
    await player.sees("2 players")
    await room_when(bo, code, lambda room: len(room.members) == 2)
    await player.page.go_back()
    await room_when(bo, code, lambda room: len(room.members) == 1)


async def test_a_quick_race_seats_strangers_together_and_a_loner_with_a_bot(sites, visitor):
    site = await sites.start(quick_wait_s=600, max_room_size=2)
    first, second = await visitor(), await visitor()
    await first.page.goto(site.url)
    await expect(first.button("Quick race")).to_have_accessible_description("")
    await presses(first, "Quick race", "Cancel", "Quick race")
    await first.sees("Looking for rivals")
    await second.page.goto(site.url)
    await expect(second.button("Quick race")).to_have_accessible_description("1 playing now")
    await second.press("Quick race")
    await asyncio.gather(first.dealt(), second.dealt())
    assert first.page.url == second.page.url

    await sites.restart(site, quick_wait_s=0.3)
    await presses(first, "Menu", "Give up")
    await first.confirm("Give up")
    await first.press("Race again")
    await expect(first.page.locator(".lane:not(.mine)")).to_contain_text("Regular bot")
