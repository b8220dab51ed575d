"""Home, invitations, settings, and the site as a whole."""

import re

import pytest
from playwright.async_api import expect

from samedeal.web.edge.address import Address
from tests.browser.conftest import LAN_NAME
from tests.support.daily import stock_winnable
from tools.tour import SIZES, settled


async def test_home_needs_no_scrolling_even_at_its_fullest(clock, site, visitor):
    code, client = await site.room("W" * 24)
    await stock_winnable(clock.redis)
    await client.daily("tripeaks")
    await clock.set("2026-03-11T00:10:00+00:00")
    player = await visitor()
    await player.sign_in(site, client, f"/r/{code}")
    await player.sees("1 player")
    await player.follow("Home")
    await player.press("Play alone")
    await player.dealt()
    await player.tap("stock")
    await expect(player.pile("stock")).to_have_accessible_name("Stock: 23 cards")
    await player.page.locator(".card.up").nth(7).wait_for()
    await player.press("Home")
    await expect(player.button("All 3")).to_be_visible()

    phones = [(568, 320), (667, 375), (360, 640), (390, 664), (412, 730), (412, 800)]
    for width, height in [*SIZES, *phones, (768, 1024), (1024, 600), (1366, 650)]:
        await player.page.set_viewport_size({"width": width, "height": height})
        await settled(player.page)
        assert not await player.scrolls(), (width, height)
    await player.follow("Finish yesterday's")
    await player.sees("Daily TriPeaks")
    await player.dealt()


async def test_the_first_load_is_within_150_kb(site, visitor):
    player = await visitor()
    await player.page.goto(site.url)
    await player.press("Play alone")
    await player.dealt()
    sizes = await player.page.evaluate(
        "performance.getEntries().map((entry) => entry.transferSize ?? 0)"
    )
    assert 30_000 < sum(sizes) <= 150_000


async def test_the_page_cannot_reach_another_site(sites, site, browser):
    other = await sites.start()
    page = await browser.new_page()
    await page.goto(site.url)
    reaches = "(url) => fetch(url, { mode: 'no-cors' }).then(() => true, () => false)"
    assert await page.evaluate(reaches, f"{site.url}/healthz")
    async with page.expect_console_message(lambda line: "Content Security" in line.text):
        assert not await page.evaluate(reaches, f"{other.url}/healthz")
    await page.close()


async def test_on_localhost_the_lobby_says_how_to_invite_instead_of_giving_a_link(site, visitor):
    player = await visitor()
    await player.page.goto(site.url)
    await player.press("Race friends")
    await player.sees("./run --lan")
    await expect(player.page.get_by_label("Invite link")).to_have_count(0)


@pytest.mark.parametrize(
    "address", [Address(lan="http://lan.example:8080"), Address(public="https://cards.example")]
)
async def test_the_invite_has_the_address_that_friends_can_use(sites, visitor, address):
    player = await visitor()
    await player.page.goto((await sites.start(address)).url)
    await player.press("Race friends")
    link = player.page.get_by_label("Invite link", exact=True)
    await expect(link).to_have_value(re.compile(f"^{address.public or address.lan}/r/[A-Z]{{6}}$"))
    assert await player.page.locator("img.qr").evaluate("(qr) => qr.decode().then(() => true)")


async def test_copy_and_the_cookie_work_on_a_plain_http_address(site, visitor):
    player = await visitor("mouse")
    await player.page.goto(f"http://{LAN_NAME}:{site.port}/")
    assert not await player.page.evaluate("isSecureContext")
    await player.press("Race friends")
    await player.sees("You · Host")
    await player.page.reload()
    await player.press("Copy link")
    await player.sees("Link copied.")
    await player.press("Change")
    await player.page.get_by_label("Seed").press("ControlOrMeta+v")
    await expect(player.page.get_by_label("Seed")).to_have_value(player.page.url)


async def test_native_share_is_used_where_it_exists(site, visitor):
    player = await visitor()
    await player.page.add_init_script("navigator.share = async (what) => { window.shared = what; }")
    await player.page.goto(f"http://{LAN_NAME}:{site.port}/")
    await player.press("Race friends")
    await player.press("Share")
    assert await player.page.evaluate("shared.url") == player.page.url


async def test_a_bad_name_gets_a_reason_and_keeps_what_was_typed(site, visitor):
    code, _ = await site.room("Ada")
    player = await visitor()
    await player.page.goto(f"{site.url}/r/{code}")
    name = player.page.get_by_label("Your name")
    for typed, reason in (("   ", "at least one visible"), ("x" * 200, "up to 24")):
        await name.fill(typed)
        await player.press("Join the room")
        await expect(player.page.get_by_role("alert")).to_contain_text(reason)
        await expect(name).to_have_value(typed)
    await name.fill("ada")
    await player.press("Join the room")
    await expect(player.page.locator(".members .name")).to_have_text(["Ada", "ada (2)"])
    await player.press("Your name, colour and seat")
    await player.press("Change your name")
    await player.page.get_by_role("textbox", name="Your name").fill("李明")
    await player.press("Save")
    await expect(player.page.locator(".members .name")).to_have_text(["Ada", "李明"])


async def test_the_host_locks_the_room_and_removes_a_guest(site, visitor):
    code, ada, bo = await site.room("Ada", "Bo")
    host = await visitor()
    await host.sign_in(site, ada, f"/r/{code}")
    for name in ("Room menu", "Lock the room", "Manage Bo", "Remove from the room"):
        await host.press(name)
    await host.confirm("Remove")
    await host.sees("1 player · locked")
    await bo.until(lambda: code not in bo.rooms)


async def test_settings_are_remembered_and_the_lesson_is_given_once(site, visitor):
    player = await visitor()
    page = player.page
    await page.goto(site.url)
    await player.press("Settings")
    for name in ("Dark", "Wine", "Plum"):
        await page.get_by_role("radio", name=name).check()
    await page.get_by_role("switch", name="Four-colour").check()
    await player.press("Close")
    await player.press("Play alone")
    await player.sees("alternating colours")
    await player.press("Got it")
    await player.press("Close the offer")

    await page.reload()
    await player.dealt()
    look = {"theme": "dark", "felt": "wine", "back": "plum", "suits": "four", "hand": "right"}
    look["print"] = "usual"
    assert await page.evaluate("({ ...document.documentElement.dataset })") == look
    await expect(page.locator(".felt-notice")).to_be_empty()


async def test_damaged_settings_and_a_forgotten_player_do_not_stop_the_site(site, visitor, redis):
    player = await visitor()
    await player.page.goto(site.url)
    await player.press("Play alone")
    await player.dealt()
    await redis.flushall()
    await player.page.evaluate("localStorage.setItem('samedeal.preferences', '{\"game\": 7')")
    await player.page.reload()
    await player.sees("You are signed out")
    await player.press("Start as a new player")
    await player.press("Play alone")
    await player.dealt()


async def test_the_site_can_be_installed(site, visitor):
    player = await visitor("mouse")
    await player.page.goto(site.url)
    await settled(player.page)
    devtools = await player.page.context.new_cdp_session(player.page)
    manifest = await devtools.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["display"]) == ([], "kStandalone")
    icons = [icon["url"] for icon in manifest["manifest"]["icons"]]
    assert [(await player.page.request.get(url)).status for url in icons] == [200] * 3


async def test_a_wrong_address_says_so_and_leads_home(site, visitor):
    player = await visitor()
    for path in ("/menu", "/daily/tripeaks/2020-01-01"):
        assert (await player.page.goto(site.url + path)).status == 404
        await player.sees("There is nothing at this address")
    await player.follow("Home")
    await player.sees("Race friends")


async def test_a_visitor_keeps_the_offered_name_through_a_reload(site, visitor):
    player = await visitor()
    await player.page.goto(site.url)
    name = player.page.get_by_role("button", name="Change your name")
    offered = await name.inner_text()
    await expect(player.page.locator(".under-way")).to_be_hidden()
    await player.page.reload()
    await expect(name).to_have_text(offered)
