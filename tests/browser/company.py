"""Several people at their browsers, and the television in front of them."""

import asyncio

TELEVISION = (1920, 1080)

# A headless browser has no screen to keep on, and refuses.
COUNT_WAKE_LOCKS = """window.locks = 0;
navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });"""


async def at_phones(site, visitor, path, *clients):
    phones = [await visitor() for _ in clients]
    for phone, client in zip(phones, clients, strict=True):
        await phone.sign_in(site, client, path)
    return phones


async def all_told(text, *players):
    await asyncio.gather(*(player.is_told(text) for player in players))


def lane_names(player):
    return player.page.locator(".runners .name")


async def series_table(player):
    """Each row as it is seen: the name, the points from each race, and the total."""
    return await player.page.locator(".series-table tbody tr").evaluate_all(
        """(rows) => rows.map((row) => [...row.cells].map((cell) =>
          (cell.querySelector(".name, td > span") ?? cell).textContent))"""
    )
