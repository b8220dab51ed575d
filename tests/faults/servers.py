"""Real `samedeal` processes: the host's commands, and servers that can be killed."""

import asyncio
import contextlib
import os
import signal
import subprocess

from tests.faults.plan import QUICK_WAIT_S
from tests.support.command import SAMEDEAL, serve
from tests.support.redis_process import reserve_port


async def command(store, package, *words):
    """Returns None if it succeeded, and otherwise what it said."""
    process = await asyncio.create_subprocess_exec(
        *(*SAMEDEAL, *map(str, words), "--redis-url", store.url),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env=_environment(package),
    )
    try:
        output, _ = await process.communicate()
    finally:
        with contextlib.suppress(ProcessLookupError):
            process.kill()
    return output.decode() if process.returncode else None


def _environment(package):
    """`package` is a folder to import the server from, in place of the installed one."""
    return os.environ | ({"PYTHONPATH": str(package)} if package else {})


class Server:
    """It keeps its port when it is started again."""

    def __init__(self, stack, store, package, *flags):
        self.port = reserve_port(stack)
        self.log = []
        self._life = contextlib.AsyncExitStack()
        self._environment = _environment(package)
        self._flags = (
            *("--port", self.port, "--redis-url", store.url, "--no-rate-limits"),
            *("--countdown-s", 0.2, *flags),
            *("--pool-size", 0, "--solvers", 1, "--sprint-grace-s", 1),
            *("--quick-wait-s", QUICK_WAIT_S),
        )
        self._restarting = None
        stack.push_async_callback(self._end_restart)

    async def start(self):
        self._served = await serve(self._life, *self._flags, env=self._environment)
        self._reading = asyncio.create_task(self._read_log(self._served.process.stdout))

    async def crash(self):
        """Kills it, and starts it again in the background as a supervisor would."""
        self._served.process.kill()
        assert await self._served.process.wait() == -signal.SIGKILL
        self._restarting = asyncio.create_task(self._restart())

    async def up(self):
        if self._restarting:
            await asyncio.shield(self._restarting)

    async def _restart(self):
        try:
            await self.start()
        except AssertionError as output:
            # A server does not start while Redis is away.
            if "Cannot use Redis" not in str(output):
                raise
            await self._restart()

    async def _end_restart(self):
        if self._restarting:
            self._restarting.cancel()
            await asyncio.wait([self._restarting])
        await self._life.aclose()

    async def _read_log(self, output):
        async for line in output:
            self.log.append(line.decode())
