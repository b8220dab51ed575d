"""A whole evening: a television, twelve phones, a series of three, and its link a month later."""

import asyncio
from urllib.parse import unquote

import pytest
from playwright.async_api import expect

from samedeal_protocol import requests
from tests.browser.company import TELEVISION, lane_names, series_table
from tests.browser.conftest import LAN_NAME
from tests.support.deals import WINNABLE, dealt, hinted_line
from tests.support.site import play, results

WIN = hinted_line("tripeaks")
NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Gran"]


async def link_in_qr_code(site, tv, link):
    """Gives `link` back if that is what the picture on the television encodes."""
    shown = unquote(await tv.page.locator("img.qr").get_attribute("src"))
    headers = {"Host": f"{LAN_NAME}:{site.port}"}
    drawn = await site.http("POST", "/site/qr", json={"link": link}, headers=headers)
    assert shown.endswith((await drawn.json())["svg"])
    return link


async def second_device(site, phone, code):
    """Makes most of a phone's moves, as tapping them all would take minutes."""
    [token] = [c["value"] for c in await phone.page.context.cookies() if c["name"] == "samedeal"]
    client = await site.client(token=token)
    await client.join(code)
    return client


@pytest.mark.evening
async def test_twelve_phones_and_a_television_play_a_series(sites, site, clock, visitor):
    origin = f"http://{LAN_NAME}:{site.port}"
    phones = await asyncio.gather(*(visitor() for _ in NAMES))
    ada, gran = phones[0], phones[-1]
    await ada.page.goto(origin)
    await ada.choose_game("tripeaks")
    for name in ("Race friends", "Your name, colour and seat", "Change your name"):
        await ada.press(name)
    await ada.page.get_by_label("Your name", exact=True).fill("Ada")
    await ada.press("Save")
    await ada.press("Show on a TV")
    tv = await visitor("mouse", TELEVISION)
    await tv.page.goto(await ada.page.get_by_label("Address of the big screen").input_value())
    await ada.press("Close")

    code = await tv.page.locator(".room-code").text_content()
    link = await link_in_qr_code(site, tv, f"{origin}/r/{code}")
    await asyncio.gather(*(phone.page.goto(link) for phone in phones[1:]))
    for phone, name in zip(phones[1:], NAMES[1:], strict=True):
        await phone.page.get_by_label("Your name").fill(name)
        await phone.page.keyboard.press("Enter")
        await expect(tv.page.locator(".guests .name").last).to_have_text(name)
    await expect(tv.page.locator(".guests .name")).to_have_text(NAMES)
    clients = [await second_device(site, phone, code) for phone in phones]
    await ada.press("New series")
    await ada.press("Begin the series")
    await tv.sees("Race 1 of 3: TriPeaks")

    async def start(number):
        await clients[0].request(requests.RoomConfigure(code, "tripeaks", WINNABLE["tripeaks"]))
        await ada.press(f"Start race {number}")
        await expect(lane_names(tv)).to_have_count(12)
        await expect(tv.page.locator(".card, a, button, input")).to_have_count(0)

    async def reach(length, *racers):
        for racer in racers:
            table = await racer.next_table(code)
            await play(racer, table.table, WIN[table.seq : length])

    await start(1)
    await gran.dealt()
    await gran.play(dealt("tripeaks"), WIN[:3])
    await expect(lane_names(tv).first).to_have_text("Gran")
    await reach(12, clients[1])
    await expect(lane_names(tv)).to_contain_text(["Bo", "Gran"])
    await clients[-1].open((await clients[-1].next_table(code)).table)
    await reach(None, *clients)
    await tv.sees("After 1 of 3 races")
    await expect(tv.page.locator(".podium .name")).to_have_text(["Bo", "Ada", "Cy"])

    await ada.press("Head starts")
    await ada.page.get_by_label("Head start for Gran").select_option("5:00")
    await asyncio.gather(ada.press("Save"), gran.is_told("You get a head start of 5:00"))
    await start(2)
    await asyncio.gather(reach(None, clients[0]), gran.is_told("you have 5:00 left to win"))
    await reach(None, *clients[1:-1])
    await tv.sees("left to win")
    await expect(ada.page.locator(".standings li").last).to_contain_text("left to beat you")
    await reach(None, clients[-1])
    await tv.sees("After 2 of 3 races")
    await expect(tv.page.locator(".podium .rank-1")).to_contain_text("Gran")
    await expect(tv.page.locator("tr", has_text="Gran")).to_contain_text("Up 6 places")
    await gran.sees("You win!")

    for name in ("Head starts", "Clear all", "Save"):
        await ada.press(name)
    await start(3)
    await reach(None, *clients)
    await expect(tv.page.locator(".verdict h2")).to_contain_text("is the champion!")
    await expect(tv.page.locator(".step:has(.crown) .name")).to_have_text("Ada")
    await ada.is_told("You are the champion!")
    table = await series_table(tv)
    assert table[:2] == [["Ada", "11", "10", "11", "32"], ["Bo", "10", "9", "10", "29"]]
    assert ["Gran", "0", "11", "0", "11"] in table
    await gran.press("Share this series")
    lasting = await gran.page.get_by_label("Link to the results").input_value()

    await results(clients[0], code)
    for player in (tv, *phones):
        await player.page.close()
    await site.stop()
    await clock.advance(days=31)
    await sites.start(port=site.port)
    reader = await visitor()
    await reader.page.goto(lasting)
    await reader.sees("is the champion!")
    assert await series_table(reader) == table
    await reader.follow("Race 2: TriPeaks")
    await expect(reader.page.locator(".standings li").first).to_contain_text("5:00 head start")
    await expect(reader.page.locator(".chart > svg polyline")).to_have_count(12)
    await reader.press("Replay Gran")
    await reader.page.get_by_role("slider").wait_for()
