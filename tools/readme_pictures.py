"""Takes the README's pictures from the tour: python -m tools.readme_pictures"""

import asyncio
import contextlib
from pathlib import Path

from playwright.async_api import ViewportSize, async_playwright

from tools.browser import launch
from tools.server import FOR_PICTURES, scratch_server
from tools.tour import settled, tour

_FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
_WIDE, _PHONE = ViewportSize(width=1280, height=720), ViewportSize(width=390, height=760)
_NO_LESSONS = ".felt-notice { visibility: hidden }"
# For each part of the tour: its screen, and that picture's name and size.
_PICTURES = {
    "nights": {
        "race-of-twelve": ("race", _WIDE),
        "tv-race": ("tv", _WIDE),
        "champion": ("results", _PHONE),
    },
    "games": {"race-of-fifty": ("tripeaks", _PHONE)},
    "tables": {"spider": ("spider", _PHONE)},
    "contests": {"daily-solved": ("daily", _PHONE)},
}


async def take(part: str) -> None:
    wanted = dict(_PICTURES[part])
    async with scratch_server(*FOR_PICTURES) as url, async_playwright() as playwright:
        page = await (await launch(playwright)).new_page(device_scale_factor=1.5, bypass_csp=True)
        async with contextlib.aclosing(tour(page, url, part, move_pause_s=0.05)) as screens:
            while wanted:
                if picture := wanted.pop(await anext(screens), None):
                    name, size = picture
                    await page.set_viewport_size(size)
                    await settled(page)
                    await page.screenshot(
                        path=_FOLDER / f"{name}.jpg", quality=84, style=_NO_LESSONS
                    )


if __name__ == "__main__":
    for each in _PICTURES:
        asyncio.run(take(each))
