"""``serve --backup-dir``: one backup on each day that the server runs, and the last seven kept."""

import asyncio
import contextlib
import os
import shutil
import sys
import tempfile
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path
from typing import IO
from zoneinfo import ZoneInfo

import structlog

from samedeal.cli.failure import fail
from samedeal.store.backup.saving import store_mark
from samedeal.store.redis.errors import StoreUnavailable
from samedeal.store.redis.link import RedisLink

_KEPT = 7
_ANY_DAY = "[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]"
_NICENESS = 10


class BackupFailed(Exception):
    """The message says why."""


def require_writable(folder: Path) -> None:
    """Makes the folder if need be. A failure ends the process with one line."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        fail(f"Cannot write to the backup folder {folder}: {error.strerror}.")


async def keep_backing_up(
    url: str, folder: Path, time_zone: str, every_s: float = 60, retry_s: float = 900
) -> None:
    """Runs until cancelled. It looks at the date often, as timers stop while a laptop sleeps."""
    saved = None
    while True:
        today = datetime.now(ZoneInfo(time_zone)).date()
        try:
            if today != saved and await back_up_day(url, folder, today):
                saved = today
        except (BackupFailed, OSError, StoreUnavailable) as error:
            structlog.get_logger().error("backup failed", cause=str(error), again_in_s=retry_s)
            await asyncio.sleep(retry_s)
        else:
            await asyncio.sleep(every_s)


async def back_up_day(url: str, folder: Path, day: date) -> bool:
    """Makes the day's backup unless there is one. Returns False if another server is at it.

    Raises:
        BackupFailed, OSError, StoreUnavailable: No backup was deleted.
    """
    async with RedisLink(url) as link:
        # The store's own mark keeps a second site, or an emptied store, from pushing its files out.
        mark = await store_mark(link)
    files = _Files(folder, f"samedeal-{mark}")
    # The folder may be on a slow disk, and with one worker this event loop also serves taps.
    with await asyncio.to_thread(files.open_lock) as lock:
        if not await asyncio.to_thread(_try_lock, lock):
            return False
        try:
            if await asyncio.to_thread(files.of(day).exists):
                return True
            await asyncio.to_thread(files.begin)
            await _run_backup(url, files.drafts / files.of(day).name, lock)
            await asyncio.to_thread(files.finish, day)
        finally:
            await asyncio.to_thread(shutil.rmtree, files.drafts, ignore_errors=True)
    structlog.get_logger().info("backup saved", file=str(files.of(day)))
    return True


@dataclass(frozen=True, slots=True)
class _Files:
    """One store's files in the folder. Nothing without its `prefix` is ever deleted."""

    folder: Path
    prefix: str

    def of(self, day: date) -> Path:
        return self.folder / f"{self.prefix}-{day}.backup"

    @property
    def drafts(self) -> Path:
        """A folder, so that a partial file of ours is never confused with anyone else's."""
        return self.folder / f".{self.prefix}.unfinished"

    def open_lock(self) -> IO[bytes]:
        return (self.folder / f".{self.prefix}.lock").open("a+b")

    def begin(self) -> None:
        """Also clears what a killed backup left."""
        shutil.rmtree(self.drafts, ignore_errors=True)
        self.drafts.mkdir(mode=0o700)

    def finish(self, day: date) -> None:
        newest = (self.drafts / self.of(day).name).replace(self.of(day))
        # The newest stays even if a wrong clock has given the others later dates.
        others = sorted(set(self.folder.glob(f"{self.prefix}-{_ANY_DAY}.backup")) - {newest})
        for old in others[: 1 - _KEPT]:
            old.unlink(missing_ok=True)


def _try_lock(lock: IO[bytes]) -> bool:
    if sys.platform != "win32":
        import fcntl

        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
    return True


async def _run_backup(url: str, file: Path, lock: IO[bytes]) -> None:
    """In a process of its own, as compressing would hold up taps."""
    # Any user can read a command line, so the URL and its password go in the environment.
    environment = os.environ | {"SAMEDEAL_REDIS_URL": url}
    environment.pop("SAMEDEAL_DATA_DIR", None)
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", "samedeal", "backup", str(file.absolute())),
        env=environment,
        # The process shares the lock, which so lasts as long as it does even if we are killed.
        stdin=lock,
        stdout=asyncio.subprocess.DEVNULL,
        stderr=asyncio.subprocess.PIPE,
        # Ctrl-C must reach only us, or it would be logged as a failure.
        start_new_session=True,
    )
    try:
        if sys.platform != "win32":
            with contextlib.suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, process.pid, _NICENESS)
        _, said = await process.communicate()
    finally:
        with contextlib.suppress(ProcessLookupError):
            process.kill()
        await process.wait()
    if process.returncode:
        last_line = said.decode(errors="replace").strip().rpartition("\n")[2]
        raise BackupFailed(last_line.removeprefix("samedeal: ") or f"exit {process.returncode}")
