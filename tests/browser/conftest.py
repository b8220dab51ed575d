import pytest
from playwright.async_api import async_playwright, expect

from samedeal.model.deals import Deal
from samedeal.model.tables import TableSpec
from samedeal.play.tables.snapshot import opening_digest
from samedeal.store import Store, keys
from samedeal.store.redis.link import RedisLink
from tests.browser.outside import outside
from tests.browser.player import DESKTOP, PHONE, Player
from tools.browser import chromium_path, launch

expect.set_options(timeout=20_000)

# A name that reaches loopback without being localhost: to the browser, a plain-HTTP LAN address.
LAN_NAME = "cards.test"

_FLAGS = (
    f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1",
    # With fewer processes, each file and each frame is passed on fewer times.
    "--in-process-gpu",
    # This replaces Playwright's own list, which has the second.
    "--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface",
)


@pytest.fixture(scope="session")
async def browser():
    async with async_playwright() as playwright:
        yield await launch(playwright, *_FLAGS)


@pytest.fixture
async def visitor(browser, site):
    """Opens a new browser for each call. A script error or a foreign request fails the test.

    Without a GPU, animation doubles a test's time, so only tests that ask for it have it.
    """
    contexts, faults = [], []
    # A whole Chromium makes requests of its own, which a proxy could not tell from a page's.
    is_shell = chromium_path().endswith("headless-shell")

    async def visit(by="touch", size=None, animated=False, **options):
        width, height = size or (PHONE if by == "touch" else DESKTOP)
        context = await browser.new_context(
            viewport={"width": width, "height": height},
            has_touch=by == "touch",
            is_mobile=by == "touch",
            reduced_motion="no-preference" if animated else "reduce",
            proxy=proxy if is_shell else None,
            **options,
        )
        contexts.append(context)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on(
            "console", lambda line: "Content Security" in line.text and faults.append(line.text)
        )
        if not is_shell:
            ours = ("http://127.0.0.1:", f"http://{LAN_NAME}:", "data:")
            context.on("request", lambda sent: sent.url.startswith(ours) or faults.append(sent.url))
        return Player(await context.new_page(), by)

    async with outside(["127.0.0.1", LAN_NAME], faults.append) as proxy:
        yield visit
        for context in contexts:
            await context.close()
    assert faults == []


@pytest.fixture
async def seated(visitor, site, redis_url):
    """A player at a solo table with a chosen deck, after some moves."""

    async def seat(game, deck, moves=(), at=None, **options):
        client = await site.client()
        table = keys.make_id(keys.tag_of_id(client.player.id), bytes.fromhex(client.player.id))
        deal = Deal(game=game, deck=deck, seed="chosen", known=True)
        spec = TableSpec.of(deal, "solo", table, client.player.id)
        link = RedisLink(redis_url)
        store = Store.over(link, keep_ms=3_600_000)
        await store.players.keep(spec.player, ("table", table))
        await store.tables.create(spec, opening_digest(deal))
        await link.close()
        await client.open(table)
        for move in moves:
            await client.tap(table, move)

        player = await visitor(**options)
        await player.sign_in(at or site, client, f"/t/{table}")
        await player.dealt()
        player.table = table
        return player

    return seat
