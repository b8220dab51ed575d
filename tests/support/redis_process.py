"""One real Redis or Sentinel on a loopback port, which a test can kill, freeze and restart."""

import asyncio
import contextlib
import os
import signal
import socket
import subprocess
import sys

from redis.asyncio import Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisError

from tests.support.polling import pause

# A packed game is not UTF-8.
AS_TEXT = {"decode_responses": True, "encoding_errors": "surrogateescape"}
# It ends when our end of its standard input closes, so it cannot outlive a killed test run.
_UNDER_WATCH = 'exec 3<&0; (read -r _ <&3; kill -9 0) & exec "$@"'


def reserve_port(stack):
    """A port that is still free after its server has been down for a while."""
    holder = stack.enter_context(socket.socket())
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("127.0.0.1", 0))
    port = holder.getsockname()[1]
    if sys.platform != "linux":
        # Only Linux lets a server listen on a port that another socket holds.
        holder.close()
    return port


class RedisProcess:
    """It lasts until `stack` closes. `{port}` in a line of `config` stands for its port."""

    def __init__(self, stack, program, folder, *config, sentinel=False, **client_options):
        self.port = reserve_port(stack)
        self.address = ("127.0.0.1", self.port)
        self.client = Redis(
            host="127.0.0.1",
            port=self.port,
            protocol=2,
            retry=Retry(NoBackoff(), 1),
            **AS_TEXT,
            **client_options,
        )
        self._folder = folder / str(self.port)
        self._folder.mkdir(parents=True)
        lines = ["bind 127.0.0.1", "port {port}", *config]
        (self._folder / "conf").write_text("\n".join(lines).replace("{port}", str(self.port)))
        self._command = [str(program), "./conf", *(["--sentinel"] if sentinel else [])]
        self._process = None
        stack.push_async_callback(self.kill)
        stack.push_async_callback(self.client.aclose)

    def __str__(self):
        return f"127.0.0.1:{self.port}"

    @property
    def running(self):
        return self._process is not None and self._process.returncode is None

    async def start(self):
        """Starts it, on the data that it had, and waits until it answers."""
        log = self._folder / "log"
        with log.open("a") as output:
            self._process = await asyncio.create_subprocess_exec(
                *("sh", "-c", _UNDER_WATCH, "sh", *self._command),
                cwd=self._folder,
                stdin=subprocess.PIPE,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )
        while self.running:
            with contextlib.suppress(RedisError):
                await self.client.ping()
                return self
            await pause(0.02)
        raise AssertionError(log.read_text())

    async def kill(self):
        if self.running:
            os.killpg(self._process.pid, signal.SIGKILL)
            await self._process.wait()

    async def restart(self):
        await self.kill()
        await self.start()

    @contextlib.contextmanager
    def frozen(self):
        """Its connections stay open, and nothing is answered."""
        os.kill(self._process.pid, signal.SIGSTOP)
        try:
            yield
        finally:
            if self.running:
                os.kill(self._process.pid, signal.SIGCONT)

    async def ask(self, *command):
        """Redis's plain reply."""
        client = self.client.client()
        client.response_callbacks = {}
        async with client:
            return await client.execute_command(*command)

    async def replication(self):
        """Its `INFO replication`, which is empty while it is down."""
        with contextlib.suppress(RedisError):
            return await self.client.info("replication")
        return {}
