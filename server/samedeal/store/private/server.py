"""A private Redis on a unix socket, for hosts who have none of their own."""

import asyncio
import contextlib
import fcntl
import hashlib
import os
import tempfile
from collections.abc import AsyncIterator, Iterator
from pathlib import Path
from typing import IO

from samedeal.store.private.process import RedisProcess, url_of
from samedeal.store.redis.errors import StoreUnusable

_LONGEST_SOCKET_PATH = 100
_ORPHAN_WAIT_S = 15
_POLL_S = 0.02


@contextlib.asynccontextmanager
async def private_redis(program: Path, folder: Path) -> AsyncIterator[str]:
    """Runs Redis on the data in `folder`, restarts it if it dies, and yields its URL.

    Raises:
        StoreUnusable: The folder is in use or cannot be written, or Redis does not start.
    """
    with _lock_file(folder, "serve.lock") as ours, _lock_file(folder, "redis.lock") as theirs:
        if not _try_lock(ours):
            raise StoreUnusable(
                f"Another SameDeal is using the data folder {folder}. "
                "Stop it, or choose another folder with --data-dir."
            )
        await _outlast_orphan(theirs, folder)
        folder = folder.resolve()
        server = RedisProcess(program, folder, _socket_path(folder), theirs)
        try:
            await server.start()
            minder = asyncio.create_task(server.keep_running())
            try:
                yield server.url
            finally:
                minder.cancel()
                await asyncio.wait([minder])
        finally:
            await server.stop()


def running_url(folder: Path) -> str | None:
    """The URL of the private Redis, if a server is running on this folder."""
    with _lock_file(folder, "serve.lock") as lock:
        return None if _try_lock(lock) else url_of(_socket_path(folder.resolve()))


@contextlib.contextmanager
def _lock_file(folder: Path, name: str) -> Iterator[IO[str]]:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        file = (folder / name).open("a")
    except OSError as error:
        raise StoreUnusable(
            f"Cannot write to the data folder {folder}: {error.strerror}."
        ) from None
    with file:
        yield file


def _try_lock(file: IO[str]) -> bool:
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


async def _outlast_orphan(lock: IO[str], folder: Path) -> None:
    """The Redis of a killed server takes a moment to notice and to close its files."""
    for _ in range(int(_ORPHAN_WAIT_S / _POLL_S)):
        if _try_lock(lock):
            return
        await asyncio.sleep(_POLL_S)
    raise StoreUnusable(f"An earlier Redis is still using the data folder {folder}. Stop it first.")


def _socket_path(folder: Path) -> Path:
    beside_data = folder / "redis.sock"
    if len(bytes(beside_data)) <= _LONGEST_SOCKET_PATH:
        return beside_data
    name = f"samedeal-{hashlib.sha256(bytes(folder)).hexdigest()[:16]}"
    short = Path(tempfile.gettempdir(), name)
    if len(bytes(short / "redis.sock")) > _LONGEST_SOCKET_PATH:
        short = Path("/tmp", name)
    short.mkdir(mode=0o700, exist_ok=True)
    if short.lstat().st_uid != os.getuid():
        raise StoreUnusable(f"{short} belongs to another user. Choose a shorter --data-dir.")
    return short / "redis.sock"
