"""How long races wait for a deal, and whether solving slows taps: python -m bench.pool

Each measure has a brand-new server of its own, on loopback, with its default settings.
"""

import asyncio
import contextlib
import statistics
import time

from samedeal.engine.games import GAMES
from samedeal_protocol import Client, create_player, requests
from tools.server import scratch_server

NEW_SERVERS = 10
TAPS = 400
TAP_EVERY_S = 0.01


async def player(stack: contextlib.AsyncExitStack, url: str) -> Client:
    return await stack.enter_async_context(Client(url, (await create_player(url, "Bench")).token))


async def starts(game: str, count: int) -> list[float]:
    """Seconds from Start to the countdown, for races against a bot on a new server."""
    async with scratch_server() as url, contextlib.AsyncExitStack() as stack:
        hosts = await asyncio.gather(*(player(stack, url) for _ in range(count)))
        rooms = await asyncio.gather(*(host.create_room(game) for host in hosts))
        for host, room in zip(hosts, rooms, strict=True):
            await host.request(requests.RoomAddBot(room.room, "expert"))

        async def start(host: Client, code: str) -> float:
            began = time.perf_counter()
            await host.start(code)
            return time.perf_counter() - began

        return list(await asyncio.gather(*map(start, hosts, (room.room for room in rooms))))


async def taps(searchers: int) -> list[float]:
    """Round trips of one player's taps, while others keep asking for hard deals."""
    flags = ("--no-rate-limits", "--pool-size", "0")
    async with scratch_server(*flags) as url, contextlib.AsyncExitStack() as stack:

        async def search(client: Client) -> None:
            while True:
                await client.request(requests.Solo("klondike-3", difficulty="hard"))

        load = [asyncio.create_task(search(await player(stack, url))) for _ in range(searchers)]
        me = await player(stack, url)
        table, trips = (await me.solo("tripeaks", "bench")).table, []
        for count in range(TAPS):
            began = time.perf_counter()
            await me.tap(table, "undo" if count % 2 else "draw")
            trips.append(time.perf_counter() - began)
            await asyncio.sleep(TAP_EVERY_S)
        for task in load:
            task.cancel()
        return trips


def summary(seconds: list[float]) -> str:
    return f"median {statistics.median(seconds):.2f} s, slowest {max(seconds):.2f} s"


async def main() -> None:
    for game in GAMES:
        firsts = [(await starts(game, 1))[0] for _ in range(NEW_SERVERS)]
        print(f"{game}: first race, {summary(firsts)}; thirty, {summary(await starts(game, 30))}")
    for searchers in (0, 4):
        cuts = statistics.quantiles(await taps(searchers), n=100)
        print(f"Taps, {searchers} searching: p50 {cuts[49] * 1e3:.1f}, p99 {cuts[98] * 1e3:.1f} ms")


if __name__ == "__main__":
    asyncio.run(main())
