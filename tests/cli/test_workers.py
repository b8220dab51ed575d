import asyncio
import os
import re
import signal
import subprocess
import sys

import pytest

from tests.support.balancer import Balancer
from tests.support.command import serve
from tests.support.deals import WINNABLE, hinted_line
from tests.support.site import Site, eventually, play, results, start_race

WIN = hinted_line("tripeaks")
QUIET = ("--port", 0, "--countdown-s", 0, "--pool-size", 0)


def workers(served):
    listed = subprocess.check_output(["ps", "-Aww", "-o", "ppid=,pid=,args="], text=True)
    rows = (line.split() for line in listed.splitlines() if "spawn_main" in line)
    return {int(pid) for parent, pid, *_ in rows if int(parent) == served.process.pid}


async def logged(served, text):
    while text not in (line := (await served.process.stdout.readline()).decode()):
        assert line
    return line


async def test_players_move_to_another_server_when_theirs_is_stopped(stack, redis_url, redis):
    flags = (*QUIET, "--redis-url", redis_url)
    leaving, staying = await asyncio.gather(
        serve(stack, *flags, "--workers", 2), serve(stack, *flags)
    )
    balancer = await stack.enter_async_context(Balancer(leaving.site.port, staying.site.port))
    site = Site(balancer.port, stack)
    tokens = [await staying.site.token(name) for name in ("Ada", "Bo")]
    ada, bo = racers = [await site.client(token=token) for token in tokens]
    code = (await ada.create_room("tripeaks", seed=WINNABLE["tripeaks"])).room
    await bo.join(code)
    tables = await start_race(code, *racers)
    await play(ada, tables[0], WIN[:5])

    (exit_code, output), *_ = await asyncio.gather(
        leaving.stop(signal.SIGTERM), play(ada, tables[0], WIN[5:10]), play(bo, tables[1], WIN[:10])
    )
    await asyncio.gather(*(play(each, t, WIN[10:]) for each, t in zip(racers, tables, strict=True)))
    assert [row.status for row in (await results(ada, code)).standings] == ["won", "won"]
    assert exit_code == 0
    assert "level=error" not in output


async def test_a_server_stops_although_a_worker_and_redis_are_hung(topologies, stack):
    single = await topologies.single()
    served = await serve(stack, *QUIET, "--redis-url", single.url, "--workers", 2)
    await served.site.room("Ada", "Bo")
    os.kill(min(workers(served)), signal.SIGSTOP)
    with single.node.frozen():
        exit_code, output = await served.stop(signal.SIGTERM)
    assert exit_code == 0
    assert "without waiting" in output


@pytest.mark.slow
async def test_killed_workers_are_replaced_and_tried_again_until_redis_is_back(topologies, stack):
    single = await topologies.single("maxmemory 1gb", "maxmemory-policy allkeys-lru")
    served = await serve(stack, *QUIET, "--redis-url", single.url, "--workers", 2)
    client = await served.site.client()
    table = (await client.solo("tripeaks")).table
    await client.tap(table, "draw")

    await single.node.kill()
    killed = workers(served)
    for worker in killed:
        os.kill(worker, signal.SIGKILL)
    await logged(served, "worker cannot start")
    assert "again_in_s=1" in await logged(served, "exit_code=1")
    await single.node.start()
    assert (await client.tap(table, "draw")).seq == 2

    async def replaced():
        return len(workers(served) - killed) == 2

    await eventually(replaced)
    assert "noeviction" not in (await served.stop(signal.SIGTERM))[1]


async def test_nothing_that_a_request_holds_reaches_the_log(stack, redis_url, redis):
    served = await serve(stack, *QUIET, "--redis-url", redis_url)
    upgrade = (
        b"GET /ws HTTP/1.1\r\nHost: x\r\nConnection: upgrade\r\nUpgrade: websocket\r\n"
        b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
    )
    for request in (
        b"GET / HTTP/1.1\r\nHost: x\r\nCookie: samedeal=hunter2\x00\r\n\r\n",
        b"GET / HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer " + b"hunter2" * 2000 + b"\r\n\r\n",
        b"GET /hunter2 HTTP/9\r\n\r\n",
        upgrade + b"Sec-WebSocket-Protocol: hunter2\r\n\r\n",
    ):
        reader, writer = await asyncio.open_connection("127.0.0.1", served.site.port)
        writer.write(request)
        assert b" 400 " in await reader.readline()
        writer.close()
    _, output = await served.stop(signal.SIGTERM)
    assert "hunter2" not in output


def test_a_librarys_error_is_one_structured_line_without_its_values():
    program = (
        "import asyncio, samedeal.cli.process.logs as logs\n"
        "async def main():\n"
        "    asyncio.get_running_loop().call_soon(lambda text: int(text), 'hunter' + '2')\n"
        "    await asyncio.sleep(0)\n"
        "logs.start_logging()\n"
        "asyncio.run(main())"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    shape = r'timestamp=\S+ level=error event="Exception in callback.* error=ValueError at=.*:3"\n'
    assert re.fullmatch(shape, done.stderr)
    assert "hunter2" not in done.stderr
