"""Running a backup or a restore: the progress bar and the closing message."""

import asyncio
import contextlib
import signal
import sys
from collections.abc import Callable, Coroutine, Iterator
from datetime import UTC, datetime
from pathlib import Path

from rich.console import Console
from rich.progress import Progress

from samedeal.cli.failure import fail
from samedeal.cli.offline.store_access import StoreAddress, link_to
from samedeal.cli.process.logs import start_logging
from samedeal.play.pending.restored import requeue_since
from samedeal.settings import Settings
from samedeal.store import Store
from samedeal.store.backup.archive import BadArchive, reading
from samedeal.store.backup.restoring import claimed_for, load
from samedeal.store.backup.saving import save
from samedeal.store.redis.errors import StoreUnavailable, StoreUnusable


def to_file(where: StoreAddress, path: Path) -> None:
    async def work() -> str:
        async with link_to(where, existing=True) as link:
            with _progress("Saving") as report:
                count = await save(link, path, report)
        return f"Saved {count:,} key{'' if count == 1 else 's'} to {path}."

    _run(work(), "backup")


def from_file(where: StoreAddress, path: Path) -> None:
    async def work() -> str:
        with _progress("Restoring") as report, reading(path) as archive:
            started_ms = archive.heading.started_ms
            async with link_to(where, existing=False) as link, claimed_for(link, archive):
                await load(link, archive, report)
                await requeue_since(Store.over(link, Settings().keep_ms), started_ms)
        taken = datetime.fromtimestamp(started_ms / 1000, UTC)
        return f"Restored the backup of {taken:%Y-%m-%d %H:%M} UTC."

    _run(work(), "restore")


def _run(work: Coroutine[None, None, str], name: str) -> None:
    start_logging()
    # Treated as Ctrl-C, so that an interrupted backup deletes its unfinished file.
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    try:
        print(asyncio.run(work))
    except (BadArchive, StoreUnusable) as error:
        fail(str(error))
    except StoreUnavailable as error:
        fail(f"The {name} stopped, and can be run again. Cannot use Redis: {error}")
    except KeyboardInterrupt:
        fail(f"The {name} was interrupted, and can be run again.", exit_code=130)


@contextlib.contextmanager
def _progress(label: str) -> Iterator[Callable[[int, int], None]]:
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
