"""Playing alone day after day, and what a club makes of it: pauses, statistics, news, a league."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from typing import Any

from playwright.async_api import Route

from tools.tour.games import hinted_line
from tools.tour.walk import Person, Walk

_GAME = "tripeaks"
# Following the hints wins it.
_SEED = "s146"
_FRIENDS = ("Merry Finch", "Dapper Badger of the Far", "Swift Hare")
_WINS, _LOSSES = 4, 18
_NEW_YEAR_MS = 1_767_268_800_000


class Everyday(Walk):
    challenge: str

    async def as_a_visitor(self) -> AsyncIterator[str]:
        await self.go("/challenges", ".state-line")
        yield "challenges-none"

    def as_a_player(self) -> Sequence[AsyncIterator[str]]:
        return self.at_the_table(), self.looking_back(), self.in_a_club()

    async def at_the_table(self) -> AsyncIterator[str]:
        await self.solo("klondike-1", "s106", hinted_line("klondike-1", "s106", 12))
        await self.press("Got it")
        yield "comfort-offer"
        await self.press("Large print")
        yield "large-print"
        await self.press("Large print")
        await self.press("Close the offer")
        await self.press("Pause")
        yield "paused"

    async def looking_back(self) -> AsyncIterator[str]:
        for _ in range(_LOSSES):
            await self.mine.resign((await self.mine.solo(_GAME, _SEED)).table)
        for _ in range(_WINS):
            table = (await self.mine.solo(_GAME, _SEED)).table
            await _play(self.me, table, hinted_line(_GAME, _SEED))
        await self.go(f"/t/{table}", ".comparison:not(:empty)")
        yield "win-compared"
        await self.go(f"/statistics/{_GAME}", ".chart")
        yield "statistics"
        await self.go("/statistics/golf", ".key-figures")
        yield "statistics-none"
        self.challenge = (await self.me.ask("POST", "/api/v1/challenges", table=table))["id"]
        await self.go("/challenges", ".people")
        yield "challenges"

    async def in_a_club(self) -> AsyncIterator[str]:
        club = await self.me.ask("POST", "/api/v1/clubs", name="The Thursday Club")
        friends = [await self.guest(name) for name in _FRIENDS]
        for friend in friends:
            await friend.ask("POST", f"/api/v1/invites/{club['invite']}")
        for person in (self.me, *friends):
            await person.client.resign((await person.client.daily(_GAME)).table)
        for friend in friends[:2]:
            await friend.client.resign(await friend.take_up(self.challenge))
        await friends[0].ask("POST", f"/site/club-room/{club['id']}", game=_GAME)

        await self._amend("**/site/news", _with_all_kinds)
        await self.go("/", ".activity.fresh")
        yield "home-with-news"
        await self.page.locator(".under-way > .button").click()
        yield "news"
        await self._amend("**/league/*", _with_champions)
        await self.go(f"/club/{club['id']}", ".league .ranking")
        await self.page.locator(".league").scroll_into_view_if_needed()
        yield "league"
        await self.press("Copy for chat")
        yield "copy-for-chat"
        await self._choose("Days that count")
        yield "league-days"
        await self._choose("Post results to a chat")
        await self.shown("dialog code")
        yield "webhook-off"
        await self._amend("**/site/webhook/*", lambda hook: hook | {"hosts": ["cards.example"]})
        await self._choose("Post results to a chat")
        await self.shown("dialog form")
        yield "webhook-new"
        await self._amend("**/site/webhook/*", _failing)
        await self._choose("Post results to a chat")
        await self.shown("dialog .problem")
        yield "webhook-failing"

    async def _choose(self, action: str) -> None:
        await self.press("Close")
        await self.press("Club menu")
        await self.press(action)

    async def _amend(self, address: str, change: Callable[[Any], Any]) -> None:
        """For what would take months, or another host, to come about."""

        async def amended(route: Route) -> None:
            await route.fulfill(json=change(await (await route.fetch()).json()))

        await self.page.unroute_all(behavior="ignoreErrors")
        await self.page.route(address, amended)


async def _play(person: Person, table: str, moves: Sequence[str]) -> None:
    await asyncio.gather(*(person.client.tap(table, move) for move in moves))


def _with_all_kinds(news: list[dict[str, Any]]) -> list[dict[str, Any]]:
    item = {"subject": _GAME, "game": _GAME, "name": _FRIENDS[1], "count": 12}
    return [*news, item | {"kind": "beaten"}, item | {"kind": "streak"}]


def _with_champions(league: dict[str, Any]) -> dict[str, Any]:
    rows = league["rows"]
    months = [{"month": "2026-02", "rows": rows[:1]}, {"month": "2026-01", "rows": rows[1:3]}]
    return league | {"champions": months}


def _failing(hook: dict[str, Any]) -> dict[str, Any]:
    failure = {"failure": "refused", "status": 404, "day": "2026-01-02"}
    return hook | {
        "host": "cards.example",
        "service": "mattermost",
        "last_sent": {"at_ms": _NEW_YEAR_MS},
        "last_failure": failure | {"at_ms": _NEW_YEAR_MS + 1},
    }
