"""A walk through every screen of a running site, for screenshots and accessibility checks."""

import contextlib
from collections.abc import AsyncGenerator

from playwright.async_api import Page

from samedeal.words import ENGLISH
from tools.tour.contests import Contests
from tools.tour.everyday import Everyday
from tools.tour.games import Games, hinted_line
from tools.tour.nights import Nights
from tools.tour.tables import Tables
from tools.tour.walk import Person, unguarded

__all__ = ["PARTS", "SIZES", "hinted_line", "settled", "tour", "unguarded"]

SIZES = ((320, 568), (390, 844), (844, 390), (820, 1180), (1440, 900))
PARTS: dict[str, type[Games | Tables | Contests | Nights | Everyday]] = {
    "games": Games,
    "tables": Tables,
    "contests": Contests,
    "nights": Nights,
    "everyday": Everyday,
}


async def tour(
    page: Page, url: str, part: str, move_pause_s: float = 0, language: str = ENGLISH
) -> AsyncGenerator[str]:
    """Brings each screen of one of the `PARTS` up in turn, and yields its name while it shows.

    `move_pause_s` slows the racers down, for a chart that looks like people's. `language` is
    the browser's.
    """
    async with contextlib.AsyncExitStack() as stack:
        me = await Person.arrive(url, "Lucky Otter", stack)
        walk = PARTS[part](page, url, stack, me, move_pause_s, language)
        await page.context.clear_cookies()
        async for name in walk.as_a_visitor():
            yield name
        await page.context.add_cookies([{"name": "samedeal", "value": me.token, "url": url}])
        for stage in walk.as_a_player():
            async for name in stage:
                yield name


async def settled(page: Page) -> None:
    """Waits until the page has been laid out and nothing on it moves or waits."""
    await page.evaluate("new Promise((r) => requestAnimationFrame(() => requestAnimationFrame(r)))")
    await page.evaluate("Promise.allSettled(document.getAnimations().map((a) => a.finished))")
    await unguarded(page)
