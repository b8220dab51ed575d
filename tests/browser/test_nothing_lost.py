"""A player keeps their identity, their games and their moves, and cancels what they cancel."""

import asyncio

import pytest
from playwright.async_api import expect

from samedeal.engine.shuffle import shuffled
from tests.support.daily import stock_winnable
from tests.support.deals import WINNABLE, after, dealt, hinted_line
from tests.support.site import play, start_race

WIN = hinted_line("tripeaks")
DECK = shuffled(WINNABLE["tripeaks"])
# As a tab that the phone had put to sleep: it hears nothing from the others.
DEAF = "BroadcastChannel.prototype.postMessage = () => {}"


@pytest.mark.parametrize("asleep", [False, True])
async def test_a_tab_left_open_as_a_visitor_plays_as_whoever_has_since_joined(
    site, visitor, redis, asleep
):
    club = await site.api(await site.client("Ada"), "POST", "/clubs", {"name": "Family"})
    first = await visitor()
    if asleep:
        await first.page.context.add_init_script(DEAF)
    await first.page.goto(site.url)
    await first.sees("Play alone")
    second = await first.new_tab(f"{site.url}/join/{club['invite']}.")
    await second.page.get_by_label("Your name").fill("Bo")
    await second.press("Join the club")
    await second.sees("2 members")
    if not asleep:
        await first.sees("Bo")

    await first.press("Play alone")
    await first.dealt()
    await first.page.goto(f"{site.url}/clubs")
    await first.sees("Family")
    assert len(await redis.keys("*:player:*")) == 2


async def test_two_tabs_that_start_at_once_are_one_player(site, visitor, redis):
    first, both = await visitor(), asyncio.Barrier(2)

    async def together(route):
        await both.wait()
        await route.continue_()

    await first.page.context.route("**/site/player", together)
    await first.page.goto(site.url)
    await first.sees("Play alone")
    tabs = [first, await first.new_tab(site.url)]
    await asyncio.gather(*(tab.press("Play alone") for tab in tabs))
    await asyncio.gather(*(tab.dealt() for tab in tabs))
    assert len(await redis.keys("*:player:*")) == 1


async def test_signing_in_or_out_in_one_tab_changes_them_all(site, visitor):
    ada, bo, first = await site.client("Ada"), await site.client("Bo"), await visitor()
    await first.sign_in(site, ada, "/me")
    await expect(first.page.get_by_role("heading", name="Ada")).to_be_visible()
    code = (await site.api(bo, "POST", "/me/link-code"))["code"]
    second = await first.new_tab(f"{site.url}/link#{code}")
    await second.press("Sign in")
    await expect(first.page.get_by_role("heading", name="Bo")).to_be_visible()

    await first.press("Sign out this device")
    await first.confirm("Sign out")
    await expect(second.button("Change your name: Bo")).to_have_count(0)
    await first.follow("Profile")
    await first.sees("No games yet")
    assert (await site.api(bo, "GET", "/me"))["devices"] == 1


async def test_an_only_device_is_warned_and_one_signed_out_while_closed_is_told(site, visitor):
    ada, player = await site.client("Ada"), await visitor()
    await player.sign_in(site, ada, "/me")
    await player.press("Sign out this device")
    await player.sees("you would lose your games")
    await player.page.goto("data:,")

    code = await site.api(ada, "POST", "/me/link-code")
    other = await site.client(token=(await site.api(None, "POST", "/sessions", code))["token"])
    await site.api(other, "DELETE", "/me/other-devices")
    await player.page.goto(site.url)
    await player.sees("This device was signed out from another")


async def test_home_leads_back_to_everything_under_way_on_any_device(site, visitor):
    code, ada, bo = await site.room("Ada", "Bo")
    await start_race(code, ada, bo)
    half_done = (await ada.solo("tripeaks", WINNABLE["tripeaks"])).table
    await play(ada, half_done, WIN[:5])
    ended = (await ada.resign((await ada.solo("tripeaks", "other")).table)).table
    phone, desk = await visitor(), await visitor("mouse")
    await phone.sign_in(site, ada, f"/t/{ended}")
    for name in ("Home", "Play alone", "Home", "Race a bot", "Home"):
        await phone.press(name)

    await desk.sign_in(site, ada, "/")
    for player in (phone, desk):
        await player.press("All 3")
        sheet = player.page.get_by_role("dialog")
        await expect(sheet.locator(f'a[href="/r/{code}"]')).to_contain_text("Back to the race")
    await sheet.get_by_role("link", name="Resume game").click()
    await desk.shows(after(dealt("tripeaks"), *WIN[:5]))
    await phone.press("Give up this game")
    await phone.confirm("Give up")
    await expect(phone.button("All 2")).to_be_visible()


@pytest.fixture
async def cut_off(site, seated):
    far, proxy = await site.proxied()
    player = await seated("tripeaks", DECK, WIN[:2], at=far)
    proxy.down = True
    proxy.cut()
    await player.is_told("your game is safe")
    return player, proxy


@pytest.mark.parametrize("reopened", ["the table", "Home"])
async def test_moves_made_offline_survive_a_reload(site, cut_off, reopened):
    player, proxy = cut_off
    address = player.page.url
    await player.tap("stock")
    await player.press("Undo")
    await player.tap("stock")
    await player.page.goto("data:,")
    proxy.down = False
    await player.page.goto(address if reopened == "the table" else address.partition("/t/")[0])
    assert await player.logged(5) == [*WIN[:2], "draw", "undo", "draw"]


async def test_offline_moves_that_came_too_late_are_owned_up_to(cut_off):
    player, proxy = cut_off
    address = player.page.url
    await player.tap("stock")
    await player.page.goto("data:,")
    await player.client.resign(player.table)
    proxy.down = False
    await player.page.goto(address)
    await player.is_told("did not count")


@pytest.mark.parametrize("stalled", [False, True])
@pytest.mark.parametrize("steps", [("Menu", "Give up and review", "Review"), ("New", "Deal")])
async def test_what_is_cancelled_offline_never_happens(site, seated, redis, steps, stalled):
    far, proxy = await site.proxied()
    player = await seated("tripeaks", DECK, WIN[:2], at=far)
    await stock_winnable(redis, "tripeaks")
    if stalled:
        proxy.flowing.clear()
    else:
        proxy.down = True
        proxy.cut()
    for name in (*steps, "Cancel"):
        await player.press(name)
    proxy.down = False
    proxy.flowing.set()

    await player.play(after(dealt("tripeaks"), *WIN[:2]), WIN[2:4])
    assert player.page.url.endswith(player.table)
    assert await redis.keys("*:table:*") == await redis.keys(f"*:table:{player.table}")


async def test_a_newcomer_starts_in_one_tap_and_is_asked_their_name_with_the_result(
    site, visitor, redis
):
    player = await visitor()
    await stock_winnable(redis)
    await player.page.goto(f"{site.url}/daily/tripeaks")
    await player.press("Start")
    await player.press("Give up")
    await player.confirm("Give up")
    await player.page.get_by_label("Your name").fill("Dee")
    await player.press("Save")
    await expect(player.rows()).to_have_text(["Dee"])
    await player.page.reload()
    await player.sees("Share result")
    await expect(player.page.get_by_label("Your name")).to_have_count(0)


async def test_moves_made_offline_in_a_tab_that_was_closed_are_sent_by_another(cut_off):
    player, proxy = cut_off
    proxy.down = False
    home = await player.new_tab(player.page.url.partition("/t/")[0])
    await home.sees("Resume game")
    proxy.down = True
    proxy.cut()
    await player.sees("your game is safe")
    await player.tap("stock")
    await player.page.close()
    proxy.down = False
    await home.follow("Resume game")
    await home.shows(after(dealt("tripeaks"), *WIN[:2], "draw"))
