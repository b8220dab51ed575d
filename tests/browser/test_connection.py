"""The browser against a server that garbles, stalls or has gone."""

import msgpack
import pytest
from playwright.async_api import expect


def in_turn(kind, replacements):
    """Replaces the first messages of one kind, and uses `replacements` up."""

    def change(message, frame):
        return replacements.pop(0) if message["t"] == kind and replacements else frame

    return change


async def test_unreadable_answers_cost_no_tap(site, visitor):
    player, client = await visitor(), await site.client()
    table = (await client.solo("klondike-1", "any")).table
    greetings = [b"\xc0", "text", msgpack.packb({"t": "welcome", "id": 0})]
    answers = [b"\xc1", b"\x82\xa1t"]
    greet, answer = in_turn("welcome", greetings), in_turn("diff", answers)
    await player.tamper(lambda message, frame: answer(message, greet(message, frame)))
    await player.sign_in(site, client, f"/t/{table}")
    await player.dealt()
    for _ in range(3):
        await player.tap("stock")
    player.table = table
    await expect(player.button("Undo")).to_have_attribute("aria-disabled", "false")
    assert await player.logged(3) == ["draw"] * 3
    assert greetings == answers == []


async def test_an_answer_that_is_never_readable_does_not_hold_up_the_rest(site, visitor):
    player = await visitor()
    await player.tamper(lambda message, frame: b"\xc1" if message["t"] == "ok" else frame)
    await player.page.goto(site.url)
    await player.press("Play alone")
    await player.dealt()
    await player.press("Hint")
    await player.sees("could not be read")
    await player.press("Home")
    await player.press("Play alone")
    await player.dealt()


async def test_a_rate_limited_hello_is_tried_again(site, visitor):
    player, client = await visitor(), await site.client("Ada")
    slow_down = {"t": "error", "id": 0, "code": "rate_limited", "message": "Slow down."}
    refusals = [msgpack.packb(slow_down)] * 2
    await player.tamper(in_turn("welcome", refusals))
    await player.sign_in(site, client, f"/t/{(await client.solo('tripeaks', 'any')).table}")
    await player.dealt()
    assert refusals == []


@pytest.mark.parametrize(
    "answer",
    [
        {"status": 429, "json": {"code": "rate_limited", "message": "Slow down."}},
        {"status": 503, "body": "<h1>Back soon</h1>"},
    ],
)
async def test_a_busy_server_is_not_taken_for_a_sign_out(site, visitor, answer):
    player = await visitor()
    for path in ("/site/visit", "/api/v1/me"):
        await player.page.route(f"**{path}", lambda route: route.fulfill(**answer), times=1)
    await player.sign_in(site, await site.client("Ada"), "/me")
    await player.follow("Try again")
    await expect(player.page.get_by_role("heading", name="Ada")).to_be_visible()


async def test_a_page_that_found_the_server_away_opens_when_it_is_back(site, visitor):
    player, sockets = await visitor(), []

    def route(socket):
        socket.connect_to_server()
        sockets.append(socket)

    await player.page.route_web_socket("**/ws", route)
    await player.sign_in(site, await site.client("Ada"), "/")
    await player.press("Play alone")
    await player.press("Home")
    async with player.cannot_fetch("/api/v1/me"):
        await player.follow("Profile")
        await player.sees("cannot be reached")
    await sockets[0].close()
    await expect(player.page.get_by_role("heading", name="Ada")).to_be_visible()


async def test_a_screen_whose_code_did_not_arrive_can_be_tried_again(site, visitor):
    player = await visitor()
    await player.page.goto(site.url)
    async with player.cannot_fetch("/clubs.js"):
        await player.follow("Clubs")
        await player.sees("could not be loaded")
    await player.press("Try again")
    await player.sees("Start a club")


@pytest.mark.parametrize("racing", [False, True])
async def test_a_game_whose_code_did_not_arrive_can_be_tried_again(site, visitor, racing):
    code, client = await site.room("Ada", game="tripeaks")
    path = f"/r/{code}" if racing else f"/t/{(await client.solo('tripeaks', 'any')).table}"
    if racing:
        await client.start(code)
    player = await visitor()
    async with player.cannot_fetch("/tripeaks/descriptor.js"):
        await player.sign_in(site, client, path)
        await player.sees("could not be loaded")
    await player.press("Try again")
    await player.dealt()


async def test_a_game_that_the_site_does_not_know_is_not_drawn_as_another(site, visitor):
    player, client = await visitor(), await site.client()
    await player.tamper(
        lambda message, frame: (
            msgpack.packb(message | {"game": "snap"}) if message["t"] == "table" else frame
        )
    )
    await player.sign_in(site, client, f"/t/{(await client.solo('tripeaks', 'any')).table}")
    await player.sees("There is no such game.")
    await expect(player.page.locator(".card")).to_have_count(0)
    await player.page.goto(f"{site.url}/rules/snap")
    await player.sees("There is nothing at this address")


async def test_the_site_starts_once_its_catalogue_arrives(site, visitor):
    player = await visitor()
    await player.page.route("**/en.json", lambda route: route.abort(), times=2)
    await player.page.goto(site.url)
    await player.sees("Race friends")


async def test_the_clock_on_the_page_follows_a_server_whose_clock_steps_back(site, visitor, clock):
    player, client = await visitor(), await site.client()
    table = (await client.solo("tripeaks", "any")).table
    await clock.advance(minutes=5)
    await player.sign_in(site, client, f"/t/{table}")
    await player.dealt()
    shown = player.page.get_by_role("definition").first
    await expect(shown).to_contain_text("5:")
    await clock.advance(minutes=-10)
    async with player.page.expect_websocket():
        await player.page.evaluate("dispatchEvent(new Event('online'))")
    await player.comes_back()
    await expect(shown).to_contain_text("5:")


async def test_a_full_store_is_named_and_a_game_starts_once_there_is_space(sites, clock, visitor):
    site = await sites.start(redis_url=clock.url)
    player = await visitor()
    await player.sign_in(site, await site.client(), "/")
    await clock.redis.config_set("maxmemory", 1)
    await player.press("Play alone")
    await player.sees("run out of storage")
    await clock.redis.config_set("maxmemory", 0)
    await player.press("Play alone")
    await player.dealt()
