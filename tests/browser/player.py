"""Someone at a browser, who plays by touch, mouse or keyboard."""

import asyncio
import contextlib
import re
import time

import msgpack
from playwright.async_api import expect
from yarl import URL

from samedeal.words import CATALOGUE, english
from tests.support.deals import card_name
from tests.support.site import eventually, play
from tools.browser import until

PHONE, DESKTOP = (390, 844), (1440, 900)

_LAID_OUT_AND_STILL = """async () => {
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
}"""

_UNGUARDED = """() => !document.querySelector(".tap-shield")"""

# The box of the one match, or of the last match in a column, once it is at rest and takes taps.
_BOX_AT_REST = """([selector, column]) => {
  let matches = [...document.querySelectorAll(selector)];
  const box = (element) => element.getBoundingClientRect();
  if (column) {
    const { left, right } = box(document.querySelector(`[data-pile=${column}]`));
    const within = (card) => box(card).left > left - 1 && box(card).right < right + 1;
    matches = matches.filter(within).sort((a, b) => box(a).top - box(b).top).slice(-1);
  }
  if (matches.length > 1) throw new Error(`${matches.length} elements match ${selector}`);
  const [target] = matches;
  if (!target || target.getAnimations().length || document.querySelector(".tap-shield")) return;
  if (!target.getClientRects().length) throw new Error(`${selector} is not displayed`);
  return box(target).toJSON();
}"""


class Player:
    def __init__(self, page, by):
        self.page = page
        self.by = by

    async def sign_in(self, site, client, path):
        self.client = client
        cookie = {"name": "samedeal", "value": client.token, "url": site.url}
        await self.page.context.add_cookies([cookie])
        await self.page.goto(site.url + path)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def card(self, name):
        return self.page.locator(f'.card[data-card="{name}"]')

    def pile(self, name):
        return self.page.locator(f'[data-pile="{name}"]')

    def figure(self, name):
        return self.page.locator(f'[data-figure="{name}"]')

    def link(self, name):
        return self.page.get_by_role("link", name=name)

    def rows(self):
        """The names on a board, or in a challenge's standings."""
        return self.page.locator(".ranking .name")

    async def press(self, name):
        await self._use(self.button(name).first)

    async def follow(self, name):
        await self._use(self.link(name).first)

    async def confirm(self, name):
        await self._use(
            self.page.get_by_role("dialog").get_by_role("button", name=name, exact=True)
        )

    async def choose_game(self, game):
        """On a screen with a picker."""
        await self._use(self.page.locator(".game-picker button.game"))
        name = english(f"game.{game}.names.name")
        await self._use(self.page.locator(".game-sheet").get_by_role("button", name=name))
        if f"variant.{game}" in CATALOGUE:
            await self.press(english(f"variant.{game}"))

    async def _use(self, button):
        if self.by == "keyboard":
            await self.tab_to(button)
            await self.page.keyboard.press("Enter")
        else:
            await button.wait_for()
            await until(self.page, _UNGUARDED)
            await (button.tap() if self.by == "touch" else button.click())

    async def tab_to(self, target):
        await target.wait_for()
        for _ in range(60):
            if await target.evaluate_all("([element]) => element === document.activeElement"):
                return
            await self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {target}")

    async def sees(self, text):
        on_screen = self.page.locator("main, .dialog-head, .dialog-body, #toasts")
        await expect(on_screen.get_by_text(text).first).to_be_visible()

    async def hears(self, text):
        """Waits until a screen reader has been told this."""
        await expect(self.page.get_by_role("log").get_by_text(text).first).to_be_attached()

    async def is_told(self, text):
        """In words on the screen, and in speech. Names are wrapped in invisible marks."""
        pattern = re.compile("\\W?".join(map(re.escape, re.split(r"\b", text))))
        await asyncio.gather(self.sees(pattern), self.hears(pattern))

    async def tamper(self, change):
        """Passes each message from the server through `change`, and delivers what that gives."""

        def route(socket):
            server = socket.connect_to_server()
            server.on_message(lambda frame: socket.send(change(msgpack.unpackb(frame), frame)))

        await self.page.route_web_socket("**/ws", route)

    @contextlib.asynccontextmanager
    async def cannot_fetch(self, path):
        """Fails every request for it, as a page may ask ahead of need and then ask again."""
        await self.page.route(f"**{path}", lambda route: route.abort())
        yield
        await self.page.unroute(f"**{path}")

    async def new_tab(self, url):
        tab = Player(await self.page.context.new_page(), self.by)
        await tab.page.goto(url)
        return tab

    async def dealt(self):
        await self.page.locator(".card.up").first.wait_for()
        await self._settled()

    async def _settled(self):
        await self.page.evaluate(_LAID_OUT_AND_STILL)
        await until(self.page, _UNGUARDED)

    async def point(self, name):
        """Where a finger would go for a pile, or a card's index corner: 7S, or 7S@t3 for a copy."""
        is_card = name[1].isupper()
        selector = f'.card[data-card="{name[:2]}"]' if is_card else f'[data-pile="{name}"]'
        if column := name.partition("@")[2]:
            await self._settled()
        box = await until(self.page, _BOX_AT_REST, [selector, column])
        return box["x"] + box["width"] * 0.4, box["y"] + box["width"] * (0.16 if is_card else 0.4)

    async def tap(self, name):
        await self.tap_at(*await self.point(name))

    async def tap_quickly(self, name, times):
        """Stamped with their times, the taps are quick ones however slow the machine is."""
        screen, (x, y) = await self.page.context.new_cdp_session(self.page), await self.point(name)
        now = time.time()
        for step, points in enumerate([[{"x": x, "y": y}], []] * times):
            touch = {"type": "touchStart" if points else "touchEnd", "touchPoints": points}
            await screen.send("Input.dispatchTouchEvent", touch | {"timestamp": now + step / 50})

    async def tap_at(self, x, y):
        await (self.page.touchscreen.tap if self.by == "touch" else self.page.mouse.click)(x, y)

    async def drag(self, start, end, *, let_go=True):
        path = [
            tuple(a + (b - a) * n / 4 for a, b in zip(start, end, strict=True)) for n in range(5)
        ]
        if self.by == "mouse":
            await self.page.mouse.move(*start)
            await self.page.mouse.down()
            await self.page.mouse.move(*end, steps=3)
            if let_go:
                await self.page.mouse.up()
            return
        screen = await self.page.context.new_cdp_session(self.page)
        for kind, (x, y) in zip(["touchStart", *["touchMove"] * 4], path, strict=True):
            await screen.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]}
            )
        ending = "touchEnd" if let_go else "touchCancel"
        await screen.send("Input.dispatchTouchEvent", {"type": ending, "touchPoints": []})

    async def move(self, move, state):
        """Makes a move from `state` in this player's own way, and waits until it shows."""
        card, _, target = move.replace("+", ">").partition(">")
        if self.by == "keyboard":
            await self._type(card, target, state)
        elif move == "finish":
            await self.press("Finish")
        elif move == "draw":
            await self.tap("draw" if await self.pile("draw").count() else "stock")
        elif target and self.by == "mouse":
            await self.drag(await self.point(card), await self.point(target))
        else:
            for name in filter(None, (card, target)):
                await self.tap(name)
        after = state.play(move)
        await self.shows(after)
        return after

    async def _type(self, card, target, state):
        keyboard = self.page.keyboard
        if card in ("draw", "finish"):
            await keyboard.press({"draw": "d", "finish": "e"}[card])
            return
        source = next(name for name, pile in state.view.items() if card in pile.cards)
        for pile in filter(None, (source, target)):
            if pile[0] in "tw":
                await keyboard.press(pile[1] if pile[0] == "t" else "w")
            elif pile[0] == "f" and pile == target:
                await keyboard.press("f")
            else:
                await self.tab_to(self.pile(pile))
                await keyboard.press("Enter")

    async def play(self, state, moves):
        for move in moves:
            state = await self.move(move, state)
        return state

    async def shows(self, state):
        """Waits until each pile's button names the top card of that pile in `state`."""
        tops = {name: card_name(pile.cards[-1]) for name, pile in state.view.items() if pile.cards}
        if "stock" in state.view.keys() - tops.keys():
            tops["stock"] = f"Stock: {state.view['stock'].hidden or 'empty'}"
        await until(
            self.page,
            """([tops, progress]) =>
              document.querySelector("[data-figure=progress]")?.textContent === progress &&
              Object.entries(tops).every(([pile, top]) => document
                .querySelector(`[data-pile=${pile}]`).getAttribute("aria-label")?.includes(top))""",
            [tops, f"{state.progress}/{state.game.goal}"],
        )

    async def open_table(self):
        """Opens the table on screen in this player's `client` too."""
        return await self.client.open(self.page.url.rpartition("/t/")[2])

    async def win_with(self, line):
        """Makes the last move here, and those before it from another device, to save time."""
        table = await self.open_table()
        await play(self.client, table.table, line[table.seq : -1])
        await self.comes_back()
        await expect(self.figure("progress")).to_have_text(f"{table.goal - 1}/{table.goal}")
        await self.tap(line[-1])

    async def comes_back(self):
        """Returns to the tab, which makes the page ask for the time and for its table."""
        await self.page.evaluate(
            """() => {
              document.dispatchEvent(new Event("visibilitychange"));
              dispatchEvent(new Event("focus"));
            }"""
        )

    async def logged(self, count):
        """Waits for this many moves at the solo table, then ends it and returns all its moves."""

        async def reached():
            return (await self.client.open(self.table)).seq >= count

        await eventually(reached)
        await self.client.resign(self.table)
        origin = URL(self.page.url).origin()
        record = await self.page.request.get(f"{origin}/api/v1/tables/{self.table}/record")
        return (await record.json())["moves"]

    async def scrolls(self):
        return await self.page.evaluate(
            """() => [...document.querySelectorAll("html, body, main, main > *")].some((e) =>
              e.scrollHeight > e.clientHeight + 1 || e.scrollWidth > e.clientWidth + 1)"""
        )
