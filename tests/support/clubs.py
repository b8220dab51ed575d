"""A club whose members solve the daily in chosen times, and the chat that it posts to."""

import asyncio
import contextlib
from dataclasses import dataclass, field

from aiohttp import web

from tests.support.daily import stock_winnable
from tests.support.deals import hinted_line
from tests.support.site import play, settled


async def club_of(site, owner, *members, name="The Office"):
    club = await site.api(owner, "POST", "/clubs", {"name": name})
    for member in members:
        await site.api(member, "POST", f"/invites/{club['invite']}")
    return club


async def solve_daily(clock, seconds):
    """Each client takes their number of seconds over today's TriPeaks, or for None gives up."""
    await clock.freeze()
    await stock_winnable(clock.redis)
    tables = {client: (await client.daily("tripeaks")).table for client in seconds}
    taken = 0
    for client in sorted(seconds, key=lambda each: seconds[each] or 0):
        if seconds[client] is None:
            await client.resign(tables[client])
            continue
        await clock.advance(seconds=seconds[client] - taken)
        taken = seconds[client]
        await play(client, tables[client], hinted_line("tripeaks"))
    await clock.thaw()


async def go_to(clock, instant):
    """Counts what has ended, moves the clock, and waits for what that makes due."""
    await settled(clock.redis)
    await clock.set(f"2026-{instant}:00+00:00")
    await settled(clock.redis)


@dataclass
class Chat:
    """It gives the `answers` in turn, and then 200. An answer is a status, or ``cut``."""

    host: str = ""
    answers: list = field(default_factory=list)
    posts: list = field(default_factory=list)
    answering: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def url(self):
        return f"http://{self.host}/hooks/s3cret"

    @classmethod
    @contextlib.asynccontextmanager
    async def running(cls):
        chat, app = cls(), web.Application()
        chat.answering.set()
        app.router.add_route("*", "/{path:.*}", chat._receive)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        chat.host = f"127.0.0.1:{runner.addresses[0][1]}"
        try:
            yield chat
        finally:
            await runner.cleanup()

    async def _receive(self, request):
        self.posts.append(await request.json() if request.path == "/hooks/s3cret" else request.path)
        await self.answering.wait()
        answer = self.answers.pop(0) if self.answers else 200
        if answer == "cut":
            request.transport.abort()
            return web.Response()
        return web.Response(status=answer, headers={"Location": f"http://{self.host}/elsewhere"})
