"""How long a backup, a restore and a stop take: python -m bench.upkeep"""

import asyncio
import contextlib
import itertools
import os
import signal
import sys
import tempfile
import time
from pathlib import Path

from bench.figures import Column, print_platform, print_table
from bench.stores import open_site, scratch_redis
from bench.year import fill, memory
from samedeal.store.redis.link import RedisLink
from samedeal_protocol import Client, create_player
from tools.server import scratch_server

PLAYERS, DAYS = 200, 365
CLIENTS = 40
TAP_EVERY_S = 0.01
SIGNAL_TO_REDIS = {
    "Nothing wrong": signal.SIGCONT,
    "Redis just killed": signal.SIGKILL,
    "Redis frozen": signal.SIGSTOP,
}


async def seconds_for(*arguments: str | Path) -> float:
    began = time.perf_counter()
    command = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "samedeal", *arguments, stdout=sys.stderr
    )
    if await command.wait():
        raise SystemExit(f"samedeal {arguments[0]} failed.")
    return time.perf_counter() - began


async def slowest_tap(url: str, during: asyncio.Task[float]) -> float:
    async with Client(url, (await create_player(url, "Bench")).token) as client:
        table, slowest = (await client.solo("tripeaks", "bench")).table, 0.0
        moves = itertools.cycle(("draw", "undo"))
        while not during.done():
            began = time.perf_counter()
            await client.tap(table, next(moves))
            slowest = max(slowest, time.perf_counter() - began)
            await asyncio.sleep(TAP_EVERY_S)
    return slowest


async def backing_up(folder: Path) -> Column:
    file = folder / "games.backup"
    async with open_site() as (url, link):
        await fill(url, link, "klondike-1", PLAYERS, DAYS)
        used, _ = await memory(link)
        [node] = await link.primaries()
        backup = asyncio.create_task(
            seconds_for("backup", file, "--redis-url", f"unix://{node.host}")
        )
        slowest = await slowest_tap(url, backup)
    restore_s = await seconds_for("restore", file, "--data-dir", folder / "restored")
    return {
        "In Redis": f"{used / 1e6:.0f} MB",
        "The file": f"{file.stat().st_size / 1e6:.0f} MB",
        "Backup": f"{await backup:.0f} s",
        "The slowest tap meanwhile": f"{slowest * 1e3:.0f} ms",
        "Restore": f"{restore_s:.0f} s",
    }


async def stopping(workers: int, to_redis: signal.Signals) -> str:
    async with scratch_redis() as redis_url, contextlib.AsyncExitStack() as clients:
        async with RedisLink(redis_url) as link:
            [node] = await link.primaries()
            redis = (await link.ask(node, "INFO", "server"))["process_id"]
        async with scratch_server("--redis-url", redis_url, "--workers", str(workers)) as url:
            for _ in range(CLIENTS):
                token = (await create_player(url, "Bench")).token
                client = await clients.enter_async_context(Client(url, token))
                await client.solo("tripeaks", "bench")
            os.kill(redis, to_redis)
            began = time.perf_counter()
        seconds = time.perf_counter() - began
        with contextlib.suppress(ProcessLookupError):
            os.kill(redis, signal.SIGCONT)
    return f"{seconds:.1f}"


async def main() -> None:
    print_platform()
    with tempfile.TemporaryDirectory() as folder:
        print_table(f"{PLAYERS * DAYS:,} games", {"Klondike": await backing_up(Path(folder))})
    stops = {}
    for workers in (1, 4):
        cases = SIGNAL_TO_REDIS.items()
        stops[f"--workers {workers}"] = {
            case: await stopping(workers, sent) for case, sent in cases
        }
    print_table(f"Seconds to stop, with {CLIENTS} clients", stops)


if __name__ == "__main__":
    asyncio.run(main())
