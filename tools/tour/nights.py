"""The screens of a game night, and of a quick race."""

from collections.abc import AsyncIterator, Sequence

from samedeal_protocol import Client, requests
from samedeal_protocol.messages import Table
from tools.tour.games import KLONDIKE_SEED, TRIPEAKS_SEED, hinted_line
from tools.tour.walk import Walk

_GUESTS: dict[str, requests.Emblem | None] = {
    "Merry Finch": "bird",
    "Swift Hare": "bolt",
    "Calm Koala": "leaf",
    "Dapper Puffin": "fish",
    "Keen Lynx": "cat",
    "Sunny Gecko": "sun",
    "Jolly Badger": None,
    "Nimble Wren": "rocket",
    "Brisk Heron": "peak",
    "Plucky Panda": "flower",
    "Clever Fox": "moon",
}
_PLAYED = [30, 52, 44, 12, 38, 47, 25, 60, 33, 18, 41]


class Nights(Walk):
    async def as_a_visitor(self) -> AsyncIterator[str]:
        await self.go("/r/BCDFGH/tv", ".tv-trouble")
        yield "tv-no-such-room"

    def as_a_player(self) -> Sequence[AsyncIterator[str]]:
        return self.a_series(), self.a_quick_race()

    async def a_series(self) -> AsyncIterator[str]:
        code = (await self.mine.create_room("klondike-1", seed=KLONDIKE_SEED)).room
        guests = await self._guests(code)
        for stage in (self._preparing, self._first_race, self._last_race):
            async for name in stage(code, guests):
                yield name

    async def a_quick_race(self) -> AsyncIterator[str]:
        await self.go("/", ".quick small")
        yield "home-with-players"
        await self.press("Quick race")
        await self.shown(".gathering")
        yield "quick-waiting"
        await self.shown(".track")
        code = self.page.url.rpartition("/")[2]
        await self.mine.join(code)
        table = await self.mine.next_table(code)
        await self._follow_hints(table, 12)
        await self.go(f"/r/{code}/tv", ".runners")
        yield "tv-race-of-two"
        await self.mine.resign(table.table)
        await self.shown(".outcome")
        yield "tv-results-of-two"
        await self.go(f"/r/{code}", ".next-race")
        yield "quick-results"

    async def _follow_hints(self, table: Table, most: int) -> None:
        for _ in range(most):
            if move := await self.mine.hint(table.table):
                await self.mine.tap(table.table, move)

    async def _guests(self, code: str) -> list[Client]:
        guests = await self.rivals(code, list(_GUESTS))
        for guest, emblem in zip(guests, _GUESTS.values(), strict=True):
            await guest.choose_look(emblem=emblem)
            await guest.join(code)
        return guests

    async def _preparing(self, code: str, guests: list[Client]) -> AsyncIterator[str]:
        await self.go(f"/r/{code}", ".game-night")
        await self.press("New series")
        yield "new-series"
        await self.press("Close")
        await self.mine.series(code, 2)
        await self.mine.head_start(code, guests[2].player.id, 90)
        await self.mine.head_start(code, guests[3].player.id, 150)
        for guest in guests[::2]:
            await guest.request(requests.RoomReady(code))
        await self.press("Head starts")
        await self.press("Even it out")
        await self.shown("dialog [role=status]")
        yield "head-starts"
        await self.press("Close")
        await self.press("Your name, colour and seat")
        await self.press("Colour and emblem")
        await self.named("radio", "Star").check()
        yield "look"
        await self.press("Save")
        await self.press("Show on a TV")
        yield "show-on-a-tv"
        await self.press("Close")
        (unwanted,) = await self.rivals(code, ["Lucky Crane"])
        await self.mine.request(requests.RoomKick(code, unwanted.player.id))
        await self.go(f"/r/{code}", ".game-night")
        yield "lobby-of-twelve"
        await self.press("Room menu")
        await self.press("Manage players")
        await self.named("button", "Let back").scroll_into_view_if_needed()
        yield "let-back"
        await self.press("Manage Merry Finch")
        yield "member-menu"
        await self.go(f"/r/{code}/tv", "img.qr")
        yield "tv-arrivals"

    async def _first_race(self, code: str, guests: list[Client]) -> AsyncIterator[str]:
        line = hinted_line("klondike-1", KLONDIKE_SEED)
        await self.mine.request(requests.RoomStart(code, 1))
        await self.shown(".countdown")
        yield "tv-countdown"
        await self.race(code, [self.mine, *guests], line, [34, len(line) - 1, *_PLAYED[1:]])
        await self.go(f"/r/{code}", ".track")
        yield "race-of-twelve"
        await self.race(code, [self.mine], line, [len(line)])
        await self.go(f"/r/{code}", ".chase")
        yield "left-to-beat-you"
        await self.go(f"/r/{code}/tv", ".runners")
        await guests[4].request(requests.RoomReact(code, "clap"))
        yield "tv-race"
        await self.race(code, guests[:3], line, [len(line)] * 3)
        await self.mine.request(requests.RoomEnd(code, 1))
        await self.go(f"/r/{code}/tv", ".series-table")
        yield "tv-between-races"
        await self.go(f"/r/{code}", ".series-table")
        yield "between-races"

    async def _last_race(self, code: str, guests: list[Client]) -> AsyncIterator[str]:
        line = hinted_line("tripeaks", TRIPEAKS_SEED)
        await self.mine.request(requests.RoomConfigure(code, "tripeaks", TRIPEAKS_SEED))
        await self.mine.sit_out(code)
        await self.mine.start(code)
        await self.race(code, guests, line, [len(line), *(played // 2 for played in _PLAYED[1:])])
        await self.go(f"/r/{code}", ".runners")
        yield "sitting-out"
        await self.mine.request(requests.RoomEnd(code, 2))
        await self.go(f"/r/{code}/tv", ".crown")
        yield "tv-champion"
        await self.go(f"/r/{code}", ".series-table")
        yield "champion"
        await self.press("Room menu")
        await self.press("Earlier races")
        await self.shown(".race-links")
        yield "earlier-races"
        await self.page.locator(".race-links a").last.click()
        await self.shown(".split .chart")
        yield "race-results"
        await self.named("link", "See the whole series").click()
        await self.shown(".race-links")
        yield "series-results"
        await self.press("Share this series")
        await self.shown("img.qr")
        yield "share-results"
