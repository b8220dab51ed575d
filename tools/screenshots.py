"""Writes a picture of every screen at five sizes: python -m tools.screenshots [FOLDER]"""

import argparse
import asyncio
from pathlib import Path

from playwright.async_api import async_playwright

from samedeal.words import ENGLISH, LANGUAGES
from tools.browser import launch
from tools.server import FOR_PICTURES, scratch_server
from tools.tour import PARTS, SIZES, settled, tour
from tools.tour.cut_off import cut_off

_TV = (1920, 1080)


async def main(folder: Path, part: str, dark: bool, language: str) -> None:
    async with scratch_server(*FOR_PICTURES) as url, async_playwright() as playwright:
        browser = await launch(playwright)
        page = await browser.new_page(color_scheme="dark" if dark else "light", locale=language)
        async for name in tour(page, url, part, move_pause_s=0.05, language=language):
            for width, height in (_TV, *SIZES[1::3]) if name.startswith("tv-") else SIZES:
                await page.set_viewport_size({"width": width, "height": height})
                await settled(page)
                await page.screenshot(path=folder / f"{name}-{width}x{height}.png")
                for fault in await cut_off(page) if (width, height) == SIZES[0] else ():
                    print(f"{name}: {fault}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path("screenshots"))
    parser.add_argument("--dark", action="store_true")
    parser.add_argument("--language", choices=LANGUAGES, default=ENGLISH)
    parser.add_argument("--only", choices=PARTS, help="one part of the tour")
    options = parser.parse_args()
    for part in [options.only] if options.only else PARTS:
        asyncio.run(main(options.folder, part, options.dark, options.language))
