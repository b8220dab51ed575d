"""The private Redis's process: starting it, saying why it will not start, and restarting it."""

import asyncio
import contextlib
import os
import re
import signal
from pathlib import Path
from typing import IO
from urllib.parse import quote

import structlog

from samedeal.store import keys
from samedeal.store.private.append_only import remove_unfinished_rewrites
from samedeal.store.private.repair import ends_in_zeros, repair_end
from samedeal.store.private.space import lack_of_space, wait_for_space
from samedeal.store.private.versions import need_of, version_of
from samedeal.store.redis.errors import StoreUnavailable, StoreUnusable
from samedeal.store.redis.link import RedisLink

# Redis ends when our end of its standard input closes, so it cannot outlive even `kill -9`.
_UNDER_WATCH = 'exec 3<&0; (read -r _ <&3; kill 0) & exec "$@"'
_PROCESS_AND_TIME = re.compile(r"^\d+:\w \d+ \w+ \d+ [\d:.]+ . ")
_POLL_S = 0.02
_RESTART_PAUSE_S = 1


def url_of(socket: Path) -> str:
    return f"unix://{quote(str(socket))}"


class RedisProcess:
    def __init__(self, program: Path, folder: Path, socket: Path, lock: IO[str]) -> None:
        self.url = url_of(socket)
        self._program = program
        self._folder = folder
        self._log = folder / "redis.log"
        self._lock = lock
        # The writing end is never used or closed: only our own end closes it.
        self._lifeline, _ = os.pipe()
        self._process: asyncio.subprocess.Process | None = None
        self._command = [
            *("sh", "-c", _UNDER_WATCH, "sh", str(program), "--dir", str(folder)),
            *("--port", "0", "--unixsocket", str(socket), "--unixsocketperm", "600"),
            *("--appendonly", "yes", "--appendfsync", "always", "--save", ""),
            # Redis would take some damage for an unfinished write, and drop all that follows it.
            *("--aof-load-truncated", "no"),
            *("--maxmemory-policy", "noeviction"),
        ]

    async def start(self) -> None:
        """Returns once Redis has loaded its data. Raises `StoreUnusable` if it does not."""
        remove_unfinished_rewrites(self._folder)
        if ends_in_zeros(self._folder):
            await asyncio.to_thread(repair_end, self._folder)
        if await self._launched():
            return
        # Finding the end of the last whole write means reading them all, so Redis tries first.
        unreadable = "reading the append only file" in self._last_words()
        repaired = unreadable and await asyncio.to_thread(repair_end, self._folder)
        if not (repaired and await self._launched()):
            raise StoreUnusable(await asyncio.to_thread(self._why_not))

    async def keep_running(self) -> None:
        while self._process:
            await self._process.wait()
            structlog.get_logger().warning(
                "Redis stopped; starting it again", exit_code=self._process.returncode
            )
            await self.stop()
            await self._restart()

    async def stop(self) -> None:
        if process := self._process:
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGTERM)
            await process.wait()
            self._process = None

    async def _restart(self) -> None:
        """Tries until it succeeds, and logs each cause of failure once."""
        # The next start would overwrite what Redis said as it stopped.
        with contextlib.suppress(OSError):
            self._log.replace(self._folder / "redis-stopped.log")
        remove_unfinished_rewrites(self._folder)
        logged = set()
        while True:
            await wait_for_space(self._folder)
            await asyncio.sleep(_RESTART_PAUSE_S)
            try:
                return await self.start()
            except StoreUnusable as error:
                if (cause := str(error)) not in logged:
                    logged.add(cause)
                    structlog.get_logger().error("Redis cannot start; still trying", cause=cause)

    async def _launched(self) -> bool:
        try:
            with self._log.open("w") as log:
                self._process = await asyncio.create_subprocess_exec(
                    *self._command,
                    stdin=self._lifeline,
                    stdout=log,
                    stderr=log,
                    # Redis 7.2 and later exit if the host's locale is not installed.
                    env=os.environ | {"LC_ALL": "C"},
                    # Redis holds the lock itself, so that no second one can start on its files.
                    pass_fds=[self._lock.fileno()],
                    # Ctrl-C must reach us first, so that sockets close before Redis does.
                    start_new_session=True,
                )
        except OSError as error:
            raise StoreUnusable(
                f"Cannot start Redis in {self._folder}: {error.strerror}."
            ) from None
        async with RedisLink(self.url) as link:
            while self._process.returncode is None:
                with contextlib.suppress(StoreUnavailable):
                    await link.call("EXISTS", keys.FORMAT)
                    return True
                await asyncio.sleep(_POLL_S)
        # The shell that watches it is still there.
        await self.stop()
        return False

    def _why_not(self) -> str:
        need, version = need_of(self._folder), version_of(self._program)
        # The program may have been replaced since it was chosen.
        if version and not need.met_by(version):
            return f"{self._program} is {version}, and the games in {self._folder} need {need}."
        if cause := lack_of_space(self._folder):
            return f"Redis did not start, as the disk of {self._folder} is full ({cause})."
        return f"Redis did not start: {self._last_words()} (see {self._log})."

    def _last_words(self) -> str:
        try:
            last = self._log.read_text(errors="replace").strip().rpartition("\n")[2]
        except OSError:
            return ""
        return _PROCESS_AND_TIME.sub("", last)
