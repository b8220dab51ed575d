"""Finding a Redis server to run: on PATH, or fetched once from conda-forge."""

import fcntl
import os
import shutil
import sys
from collections.abc import Callable
from pathlib import Path

from samedeal.store.private.versions import VALKEY, Need, need_of, version_of
from samedeal.store.redis.errors import StoreUnusable

_NAMES = ("valkey-server", "redis-server")
_OLDEST_FETCHED = (8, 0)
_NEW_FOLDER = Need()


async def redis_program(
    cache: Path, folder: Path | None = None, *, download: bool, say: Callable[[str], None]
) -> Path:
    """The path of a server that is new enough, and can read the data in `folder`.

    Raises:
        StoreUnusable: There is none, and none could be fetched. The folder is untouched.
    """
    need = need_of(folder) if folder else _NEW_FOLDER
    if program := _installed(cache, need):
        return program
    try:
        return await fetched_valkey(cache, need, download=download, say=say)
    except StoreUnusable as error:
        if need.writer is None:
            raise
        raise StoreUnusable(
            f"The games in {folder} were written by {need.writer}. {error}"
        ) from error


async def fetched_valkey(
    cache: Path, need: Need = _NEW_FOLDER, *, download: bool = True, say: Callable[[str], None]
) -> Path:
    """The Valkey in `cache`, fetched if it is missing or too old. Raises `StoreUnusable`."""
    prefix = cache / "valkey"

    def ready() -> Path | None:
        return next((each for each in _fetched(cache) if need.met_by(version_of(each))), None)

    if program := ready():
        return program
    oldest = next((each.number for each in need.oldest if each.family == VALKEY), None)
    if oldest is None:
        raise StoreUnusable(f"No installed program can read them. {_advice(need)}")
    if not download:
        missing = "program that can read them" if need.writer else "Redis 7 or Valkey"
        raise StoreUnusable(f"No {missing} was found, and downloads are off. {_advice(need)}")

    say(f"Fetching Valkey (a Redis server, about 17 MB) from conda-forge into {prefix}, once.")
    try:
        cache.mkdir(parents=True, exist_ok=True)
        with (cache / "valkey.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not ready():
                await _fetch(max(oldest, _OLDEST_FETCHED), prefix, cache / "packages")
    except Exception as error:  # The fetcher's errors share no narrower base.
        cause = " ".join(str(error).split())[:160]
        raise StoreUnusable(f"Could not fetch Valkey ({cause}). {_advice(need)}") from error
    return _fetched(cache)[0]


def _installed(cache: Path, need: Need) -> Path | None:
    """Prefers the family that wrote the data, as a rewrite by the other may be one way."""
    on_path = (shutil.which(name, path=each) for name in _NAMES for each in os.get_exec_path())
    other_family = None
    for program in (*map(Path, filter(None, on_path)), *_fetched(cache)):
        if (version := version_of(program)) and need.met_by(version):
            if need.writer is None or version.family == need.writer.family:
                return program
            other_family = other_family or program
    return other_family


def _fetched(cache: Path) -> list[Path]:
    """The fetched Valkey, if there is one."""
    prefix = cache / "valkey"
    return [prefix / "bin" / "valkey-server"] if (prefix / ".complete").exists() else []


async def _fetch(oldest: tuple[int, int], prefix: Path, packages: Path) -> None:
    import rattler  # Slow to import, and needed once.

    records = await rattler.solve(
        ["conda-forge"],
        [f"valkey-server >={oldest[0]}.{oldest[1]}"],
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    # An older Valkey may be serving another folder, so it stays until a newer one is found.
    shutil.rmtree(prefix, ignore_errors=True)
    await rattler.install(records, prefix, cache_dir=packages, show_progress=False)
    # The mark is written last, so that a fetch cut short is done again.
    (prefix / ".complete").touch()


def _advice(need: Need) -> str:
    if need.writer:
        # The system's own package may be the very one that cannot read the data.
        return f"Put {need} on PATH."
    commands = {
        "apt-get": "sudo apt-get install redis-server",
        "dnf": "sudo dnf install valkey",
        "pacman": "sudo pacman -S valkey",
        "apk": "sudo apk add valkey",
    }
    known = (command for tool, command in commands.items() if shutil.which(tool))
    command = "brew install valkey" if sys.platform == "darwin" else next(known, None)
    install = f"Run `{command}`" if command else "Install Redis 7 or Valkey"
    return f"{install}, or pass --redis-url."
