"""What every part of the tour uses: a page, its player, and other people to play with."""

import asyncio
import contextlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

import aiohttp
from playwright.async_api import Locator, Page

from samedeal_protocol import Client, create_player, requests
from samedeal_protocol.messages import Table
from tools.tour.wording import worded


async def unguarded(page: Page) -> None:
    """Waits until the page takes taps again after a change, as a person would without noticing."""
    await page.wait_for_function("() => !document.querySelector('.tap-shield')")


@dataclass
class Person:
    url: str
    token: str
    client: Client

    @classmethod
    async def arrive(cls, url: str, name: str, stack: contextlib.AsyncExitStack) -> "Person":
        token = (await create_player(url, name)).token
        return cls(url, token, await stack.enter_async_context(Client(url, token)))

    async def ask(self, method: str, path: str, **fields: str) -> dict[str, Any]:
        async with aiohttp.request(
            method,
            self.url + path,
            headers={"Authorization": f"Bearer {self.token}"},
            json=fields or None,
            raise_for_status=True,
        ) as response:
            return await response.json(content_type=None) or {}

    async def take_up(self, challenge: str) -> str:
        table = await self.client.request(requests.ChallengePlay(challenge))
        assert isinstance(table, Table)
        return table.table

    async def winning_line(self, table: str) -> list[str]:
        """Gives up an untouched game, so that the review will say how to win its deal."""
        await self.client.resign(table)
        review = await self.ask("GET", f"/site/review/{table}")
        return [frame["move"] for frame in review["line"]["frames"]]


@dataclass
class Walk:
    page: Page
    url: str
    stack: contextlib.AsyncExitStack
    me: Person
    move_pause_s: float
    language: str

    @property
    def mine(self) -> Client:
        return self.me.client

    async def guest(self, name: str) -> Person:
        return await Person.arrive(self.url, name, self.stack)

    async def solo(self, game: str, seed: str, moves: Sequence[str]) -> None:
        """Opens a new solo table, at which these moves have been played."""
        table = (await self.mine.solo(game, seed)).table
        for move in moves:
            await self.mine.tap(table, move)
        await self.go(f"/t/{table}", ".card.up")

    async def rivals(self, code: str, names: Sequence[str]) -> list[Client]:
        rivals = [(await self.guest(name)).client for name in names]
        for rival in rivals:
            await rival.join(code)
        return rivals

    async def race(
        self, code: str, racers: Sequence[Client], line: Sequence[str], lengths: Sequence[int]
    ) -> None:
        """Each racer plays on along the line, up to their own length of it."""

        async def play(order: int, racer: Client, length: int) -> None:
            table = await racer.next_table(code)
            for move in line[table.seq : length]:
                await racer.tap(table.table, move)
                await asyncio.sleep(self.move_pause_s * (1 + order % 4 * 0.4))

        await asyncio.gather(*map(play, range(len(racers)), racers, lengths))

    async def go(self, path: str, ready: str) -> None:
        await self.page.goto(self.url + path)
        await self.shown(ready)

    async def shown(self, selector: str) -> None:
        await self.page.locator(selector).locator("visible=true").first.wait_for()

    def named(self, role: Literal["button", "link", "radio"], name: str) -> Locator:
        """By its name in English, whatever the language."""
        return self.page.get_by_role(role, name=worded(name, self.language), exact=True).last

    async def press(self, name: str) -> None:
        button = self.named("button", name)
        await button.wait_for()
        await unguarded(self.page)
        await button.click()
