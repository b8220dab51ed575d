"""The screens that bring people back: dailies, boards, clubs, challenges and the profile."""

import asyncio
from collections.abc import AsyncIterator, Sequence

from playwright.async_api import Route

from tools.tour.games import hinted_line
from tools.tour.walk import Person, Walk, unguarded

_GAME = "tripeaks"
# Following the hints wins it.
_SEED = "s146"
# Each hint costs 10 s, which spreads the times as people would.
_HINTS = {
    "Merry Finch": 4,
    "Swift Hare": 6,
    "Calm Heron": 7,
    "Keen Lynx": 7,
    "Dapper Badger of the Far": 9,
    "Jolly Panda": 10,
    "Sunny Wren": 13,
    "Brisk Gecko": 17,
}
_QUITTERS = 20
_RACES_WON = (True, False, True, True)


class Contests(Walk):
    friends: list[Person]
    line: list[str]
    club: dict[str, str]

    async def as_a_visitor(self) -> AsyncIterator[str]:
        # The tour needs an open site, so this one answer is made to say that it is private.
        await self.page.route("**/site/visit", _not_admitted, times=1)
        await self.go("/", ".landing")
        yield "private-site"
        await self.go(f"/daily/{_GAME}", ".live-board:not([aria-busy])")
        yield "daily-unplayed"
        await self.go("/clubs", "form")
        yield "clubs-none"
        await self.go("/me", ".panel")
        yield "profile-none"
        await self.go("/link#WRONG", ".problem")
        yield "sign-in-code"
        self.club = await self.me.ask("POST", "/api/v1/clubs", name="The Thursday Club")
        await self.go(f"/join/{self.club['invite']}", "form")
        yield "club-invitation"

    def as_a_player(self) -> Sequence[AsyncIterator[str]]:
        return self.at_the_daily(), self.in_a_club(), self.challenged(), self.in_the_profile()

    async def at_the_daily(self) -> AsyncIterator[str]:
        await self._fill_the_board()
        table = (await self.mine.daily(_GAME)).table
        await _play(self.me, table, self.line[:8], hints=8)
        await self.go(f"/t/{table}", ".card.up")
        await self.press("Give up")
        yield "daily-give-up"
        await _play(self.me, table, self.line[8:])
        await self.mine.daily("klondike-1")
        await self.go(f"/daily/{_GAME}", ".ranking")
        yield "daily-solved"
        await self.press("Share result")
        yield "daily-share"
        await self.go("/", ".deal[data-status=won]")
        yield "home-with-dailies"
        await self.go(f"/calendar/{_GAME}", ".month")
        yield "calendar"
        await self.go(f"/boards/{_GAME}?club=all&page=2", ".ranking")
        yield "board-second-page"
        await self.press("Report a name")
        yield "report-whose"
        await unguarded(self.page)
        await self.page.locator("dialog .menu button").first.click()
        await self.shown("dialog .buttons")
        yield "report"
        await self.go(f"/boards/{_GAME}?board=week", ".ranking")
        yield "board-week"
        await self.go("/boards/klondike-3?board=rating", ".live-board:not([aria-busy])")
        yield "board-empty"

    async def in_a_club(self) -> AsyncIterator[str]:
        await self.go("/clubs", ".people")
        yield "clubs"
        await self.go(f"/club/{self.club['id']}", ".ranking")
        yield "club"
        await self.press("Manage Swift Hare")
        yield "club-member"

    async def challenged(self) -> AsyncIterator[str]:
        setter, rival = self.friends[:2]
        table, line = (await setter.client.solo(_GAME, _SEED)).table, hinted_line(_GAME, _SEED)
        await _play(setter, table, line)
        challenge = (await setter.ask("POST", "/api/v1/challenges", table=table))["id"]
        await _play(rival, await rival.take_up(challenge), line)
        await self.go(f"/c/{challenge}", ".ranking")
        yield "challenge"
        await self.press("Start")
        await self.shown(".track")
        yield "challenge-ghosts"
        await _play(self.me, await self.me.take_up(challenge), line)
        await self.go(f"/c/{challenge}", ".ranking")
        yield "challenge-played"
        await self.go(f"/daily/{_GAME}", ".ranking")
        await self.press("Challenge a friend")
        await self.shown("dialog")
        yield "challenge-offer"

    async def in_the_profile(self) -> AsyncIterator[str]:
        await asyncio.gather(*map(self._race, self.friends, _RACES_WON))
        # A race is rated a moment after it ends.
        async with asyncio.timeout(30):
            while await self._rated_races() < len(_RACES_WON):  # noqa: ASYNC110
                await asyncio.sleep(0.1)
        await self.go("/me", ".chart.rating")
        yield "profile"
        await self.press("Sign out this device")
        await self.shown("dialog")
        yield "sign-out"
        await self.press("Close")
        await self.press("Add another device")
        await self.shown("dialog")
        yield "another-device"
        await self.press("Close")
        await self.press("Get a recovery code")
        await self.shown("dialog")
        yield "recovery-code"
        await self.press("Close")
        await self.press("Delete my data")
        yield "delete"
        code = (await self.friends[0].ask("POST", "/api/v1/me/link-code"))["code"]
        await self.go(f"/link#{code}", ".note")
        yield "sign-in-as"
        await self.go("/", ".deal[data-status]")
        await self.me.ask("DELETE", "/api/v1/me")
        await self.shown(".landing")
        yield "signed-out"

    async def _fill_the_board(self) -> None:
        scout = await self.guest("Plucky Fox")
        self.line = await scout.winning_line((await scout.client.daily(_GAME)).table)
        self.friends = [await self.guest(name) for name in _HINTS]
        for friend in self.friends[:5]:
            await friend.ask("POST", f"/api/v1/invites/{self.club['invite']}")

        async def win(friend: Person, hints: int) -> None:
            await _play(friend, (await friend.client.daily(_GAME)).table, self.line, hints)

        async def give_up(number: int) -> None:
            guest = await self.guest(f"Guest {number}")
            table = (await guest.client.daily(_GAME)).table
            await _play(guest, table, self.line[:number])
            await guest.client.resign(table)

        await asyncio.gather(
            *map(win, self.friends, _HINTS.values()), *map(give_up, range(1, _QUITTERS + 1))
        )

    async def _rated_races(self) -> int:
        careers = (await self.me.ask("GET", "/api/v1/me"))["careers"]
        return sum(len(career["ratings"]) for career in careers)

    async def _race(self, rival: Person, won: bool) -> None:
        code = (await self.mine.create_room(_GAME)).room
        await rival.client.join(code)
        await self.mine.start(code)
        winner, loser = (self.me, rival) if won else (rival, self.me)
        line = await loser.winning_line((await loser.client.next_table(code)).table)
        await _play(winner, (await winner.client.next_table(code)).table, line, hints=6)


async def _not_admitted(route: Route) -> None:
    await route.fulfill(json=await (await route.fetch()).json() | {"admitted": False})


async def _play(person: Person, table: str, moves: Sequence[str], hints: int = 0) -> None:
    for count, move in enumerate(moves):
        if count < hints:
            await person.client.hint(table)
        await person.client.tap(table, move)
