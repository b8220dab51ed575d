"""Everyone in a room is told what happens, on screen and in speech."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from samedeal_protocol import requests
from tests.browser.company import COUNT_WAKE_LOCKS, all_told, at_phones
from tests.support.deals import LOST, WINNABLE, dealt, hinted_line
from tests.support.site import play, results, room_when, start_race

WIN = hinted_line("tripeaks")
SEED = WINNABLE["tripeaks"]


@pytest.mark.slow
async def test_three_phones_race_while_the_host_locks_removes_ends_and_leaves(site, visitor):
    code, *clients = await site.room("Ada", "Bo", "Cy", seed=SEED)
    ada, bo, cy = await at_phones(site, visitor, f"/r/{code}", *clients)
    await ada.press("Start the race")
    await asyncio.gather(ada.dealt(), bo.dealt(), cy.dealt())
    await bo.play(dealt("tripeaks"), WIN[:8])
    await cy.play(dealt("tripeaks"), WIN[:3])

    await ada.press("Menu")
    await asyncio.gather(ada.press("Lock the room"), all_told("The room is locked", ada, bo, cy))
    stranger = await visitor()
    await stranger.page.goto(f"{site.url}/r/{code}")
    await stranger.sees("This room is locked")
    await expect(stranger.page.get_by_label("Your name")).to_have_count(0)

    for name in ("Menu", "Manage players", "Manage Bo", "Remove from the room"):
        await ada.press(name)
    await asyncio.gather(ada.confirm("Remove"), all_told("The host removed Bo", ada, cy))
    await bo.is_told("The host removed you from this room")
    await expect(cy.page.locator("#speech")).not_to_contain_text("gave up")

    for name in ("Menu", "End the race"):
        await ada.press(name)
    held = cy.page.locator(".table-screen").get_by_role("heading", name="The host ended the race")
    await asyncio.gather(ada.confirm("End it"), held.wait_for())
    for player in (ada, cy):
        await expect(player.page.locator(".verdict")).to_contain_text("The host ended the race")
        await player.hears("The host ended the race")
        rows = player.page.locator(".standings li")
        await expect(rows).to_contain_text(["Cy", "Ada", re.compile("Bo.*Removed")])
        await expect(player.page.locator(".podium .name")).to_have_text(["Ada", "Cy"])
    await cy.sees("You win!")

    for name in ("Room menu", "Leave the room"):
        await ada.press(name)
    await ada.sees("Another player becomes the host")
    await asyncio.gather(
        ada.confirm("Leave"), cy.is_told("Ada left the room. You are the host now")
    )
    await ada.sees("Race friends")
    await expect(cy.button("Start the rematch")).to_be_visible()


async def test_the_table_says_that_time_is_up_and_so_do_the_results(site, clock, visitor):
    code, ada = await site.room("Ada", limit_s=600)
    await start_race(code, ada)
    [player] = await at_phones(site, visitor, f"/r/{code}", ada)
    await player.dealt()
    await clock.advance(minutes=11)
    await player.page.locator(".table-screen").get_by_role("heading", name="Time is up").wait_for()
    await expect(player.page.locator(".verdict")).to_contain_text("Time is up")


async def test_neither_a_replay_nor_a_reconnection_seats_anyone(site, visitor):
    code, ada, bo = await site.room("Ada", "Bo")
    a, _ = await start_race(code, ada, bo)
    await ada.request(requests.RoomEnd(code, 1))
    outsider = await visitor()
    await outsider.sign_in(site, await site.client("Cy"), f"/replay/{a}?room={code}")
    await outsider.page.get_by_role("slider").wait_for()

    far, proxy = await site.proxied()
    [asleep] = await at_phones(far, visitor, f"/r/{code}", bo)
    await asleep.sees("Race 1 results")
    proxy.down = True
    proxy.cut()
    await bo.request(requests.RoomLeave(code))
    proxy.down = False
    await asleep.is_told("You are not in this room")
    await results(ada, code)
    await start_race(code, ada)
    assert [row.label for row in ada.rooms[code].standings] == ["Ada"]


async def test_someone_who_keeps_playing_sees_when_the_others_are_ready(site, visitor):
    code, ada, bo, cy = await site.room("Ada", "Bo", "Cy", seed=SEED)
    a, _, _ = await start_race(code, ada, bo, cy)
    await play(ada, a, WIN[:2])
    await ada.request(requests.RoomEnd(code, 1))
    [host] = await at_phones(site, visitor, f"/r/{code}", ada)
    await host.press("Keep playing")
    await host.sees("0 of 2 ready for the rematch")
    for guest in (bo, cy):
        await guest.request(requests.RoomReady(code))
    await host.is_told("The others are ready for the rematch")
    await host.press("The others are ready for the rematch")
    await host.press("Start the rematch")
    await room_when(bo, code, lambda room: room.race == 2)


async def test_a_seed_that_is_proven_lost_gets_a_warning_and_can_still_be_used(site, visitor):
    code, ada = await site.room("Ada")
    [host] = await at_phones(site, visitor, f"/r/{code}", ada)
    await host.press("Change")
    await host.page.get_by_label("Seed").fill(LOST)
    await host.press("Save")
    await expect(host.page.get_by_role("alert")).to_contain_text("cannot be won")
    assert not (await ada.join(code)).next.seeded
    await host.press("Save")
    await room_when(ada, code, lambda room: room.next.seeded)


async def test_the_screen_is_kept_awake_in_a_room_and_not_after(site, visitor):
    code, ada = await site.room("Ada")
    player = await visitor()
    await player.page.add_init_script(COUNT_WAKE_LOCKS)
    await player.sign_in(site, ada, f"/r/{code}")
    await player.sees("1 player")
    assert await player.page.evaluate("locks") == 1
    await player.press("Start the race")
    await player.dealt()
    assert await player.page.evaluate("locks") == 1
    await player.press("Home")
    await player.sees("Race friends")
    assert await player.page.evaluate("locks") == 0


async def test_going_back_to_a_room_that_one_has_left_takes_no_seat(site, visitor):
    code, ada, bo = await site.room("Ada", "Bo")
    [player] = await at_phones(site, visitor, f"/r/{code}", bo)
    await player.follow("Home")
    await player.press("All under way")
    await player.press(f"Leave room {code}")
    await player.confirm("Leave")
    await expect(player.page.locator(".under-way")).to_be_hidden()
    await player.page.wait_for_function("() => history.state === 'from this site'")
    await player.page.go_back()
    await player.sees("invites you to race")
    assert len((await site.internal(ada, "/under-way"))[0]["others"]) == 0
    await player.press("Join the room")
    await player.sees("2 players")


async def test_a_member_who_is_on_home_hears_of_a_start_and_of_being_removed(site, visitor):
    code, ada, bo = await site.room("Ada", "Bo")
    [player] = await at_phones(site, visitor, "/", bo)
    await player.sees(f"Room {code}")
    await start_race(code, ada)
    await player.is_told("A race has started")
    await ada.request(requests.RoomKick(code, bo.player.id))
    await player.is_told("The host removed you")


@pytest.mark.parametrize("rematch", [False, True])
async def test_a_racer_who_was_offline_is_told_what_they_missed(site, visitor, rematch):
    code, ada, bo = await site.room("Ada", "Bo", seed=SEED)
    await start_race(code, ada, bo)
    far, proxy = await site.proxied()
    [player] = await at_phones(far, visitor, f"/r/{code}", bo)
    await player.dealt()
    proxy.down = True
    proxy.cut()
    for _ in range(2):
        await player.tap("stock")
    await ada.request(requests.RoomEnd(code, 1))
    await results(ada, code)
    if rematch:
        await start_race(code, ada)
    proxy.down = False
    await player.is_told("Race 1 ended while you were away" if rematch else "The host ended")
    await player.hears("Your last 2 moves came too late")
    await expect(player.page.locator("#speech")).not_to_contain_text("seconds left")
