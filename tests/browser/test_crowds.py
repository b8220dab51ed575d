"""Among strangers: reporting a name, and a challenge with more takers than fit on a page."""

import asyncio

from playwright.async_api import expect

from samedeal.store import keys
from samedeal_protocol import requests
from tests.support.deals import WINNABLE, hinted_line


async def test_a_name_is_reported_from_a_room_and_the_player_is_not_told(site, visitor, redis):
    code, ada, rude = await site.room("Ada", "<b>Rude")
    await ada.request(requests.RoomAddBot(code))
    player = await visitor()
    await player.sign_in(site, ada, f"/r/{code}")
    await player.press("Room menu")
    await player.press("Report a name")
    await expect(player.page.locator("dialog .menu button")).to_have_count(1)
    await player.confirm("\u2068<b>Rude\u2069")
    await player.confirm("Report")
    await player.is_told("Reported. Thank you.")
    assert await redis.hkeys(keys.site("reports")) == [rude.player.id]


async def test_a_long_challenge_shows_its_top_and_ones_own_row_until_all_are_asked_for(
    site, visitor
):
    ada, last = await site.client("Ada"), await site.client("Last")
    table = (await ada.solo("tripeaks", WINNABLE["tripeaks"])).table
    await ada.resign(table)
    challenge = (await site.api(ada, "POST", "/challenges", {"table": table}))["id"]

    async def take(client, moves):
        table = (await client.request(requests.ChallengePlay(challenge))).table
        await asyncio.gather(*(client.tap(table, move) for move in moves))
        await client.resign(table)

    await take(last, ())
    crowd = await asyncio.gather(*(site.client() for _ in range(51)))
    await asyncio.gather(*(take(each, hinted_line("tripeaks")[:3]) for each in crowd))
    player = await visitor()
    await player.sign_in(site, last, f"/c/{challenge}")
    await player.sees("52nd of 53")
    await expect(player.page.locator(".ranking li")).to_have_count(51)
    await player.press("Show all 53")
    await expect(player.page.locator(".ranking li")).to_have_count(53)
    await expect(player.page.locator(".ranking .mine")).to_have_count(1)
