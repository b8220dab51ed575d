"""Finding one's way among the games."""

import asyncio

from playwright.async_api import expect


def deals_on_home(player):
    return player.page.locator(".today a.deal")


async def games_of(links):
    return [(await link.get_attribute("href")).split("/")[-1] for link in await links.all()]


async def test_a_game_is_chosen_and_then_its_variant_and_both_are_remembered(site, visitor):
    player = await visitor("keyboard")
    await player.page.goto(site.url)
    await player.press("Change the game: Klondike")
    await player.press("Spider Long, two decks")
    await expect(player.button("Change the game: Spider")).to_be_focused()
    await player.press("2 suits")
    await expect(player.button("2 suits")).to_be_focused()
    await player.page.reload()
    await expect(player.button("2 suits")).to_have_attribute("aria-pressed", "true")
    await player.follow("Rules")
    await player.sees("Spider Solitaire, Two Suits")
    await player.press("Change the game: Spider")
    await player.press("Golf Quick, all face up")
    await player.sees("Golf Solitaire")
    await expect(player.button("2 suits")).to_have_count(0)


async def test_a_clubs_games_reach_its_members_home_and_its_open_page(site, visitor):
    ada, bo = await site.client("Ada"), await site.client("Bo")
    club = await site.api(ada, "POST", "/clubs", {"name": "Office"})
    await site.api(bo, "POST", f"/invites/{club['invite']}")
    await bo.daily("pyramid")
    owner, member = await visitor("mouse"), await visitor(size=(320, 568))
    for player, client in ((owner, ada), (member, bo)):
        await player.sign_in(site, client, f"/club/{club['id']}")
    await expect(member.button("Draw 3")).to_be_visible()

    await owner.press("Club menu")
    await owner.press("Choose games")
    await owner.page.get_by_role("switch", name="FreeCell").check()
    await owner.press("Save")
    await expect(owner.page.locator(".game-picker")).to_contain_text("FreeCell")
    await member.comes_back()
    await expect(member.page.locator(".game-picker")).to_contain_text("FreeCell")
    await expect(member.page.locator(".game-picker button")).to_have_count(0)

    await member.page.goto(site.url)
    await expect(deals_on_home(member)).to_have_count(3)
    assert await games_of(deals_on_home(member)) == ["pyramid", "freecell", "klondike-1"]
    assert not await member.scrolls()
    await member.press("More of today's deals")
    await member.follow("Daily Spider 2 suits Play #1")
    await member.sees("Spider, 2 suits #1")


async def test_a_site_with_fewer_games_offers_only_those(sites, visitor):
    site, player = await sites.start(games=("golf", "spider-1")), await visitor()
    await player.page.goto(site.url)
    await expect(deals_on_home(player)).to_have_count(2)
    await expect(player.button("More of today's deals")).to_have_count(0)
    await player.press("Change the game: Golf Quick, all face up")
    await expect(player.page.locator(".game-sheet b")).to_have_text(["Golf", "Spider"])
    await player.press("Close")
    await player.press("Play alone")
    await expect(player.page.get_by_role("group", name="Golf table")).to_be_visible()


async def test_a_long_wait_for_a_deal_is_explained_and_not_taken_for_a_dead_socket(site, visitor):
    player, sockets, held = await visitor("mouse"), [], asyncio.Queue()

    def hold_the_table(socket):
        server = socket.connect_to_server()
        sockets.append(socket)
        server.on_message(
            lambda frame: (held.put_nowait if b"piles" in frame else socket.send)(frame)
        )

    await player.page.route_web_socket("**/ws", hold_the_table)
    await player.page.clock.install()
    await player.sign_in(site, await site.client(), "/")
    await player.press("Play alone")
    table = await held.get()
    await player.is_told("Finding a deal that can be won")
    await player.page.clock.run_for(12_000)
    await player.sees("Finding a deal that can be won")
    sockets[0].send(table)
    await player.page.wait_for_url("**/t/*")
    await expect(player.page.locator(".toast")).to_have_count(0)
    assert len(sockets) == 1
