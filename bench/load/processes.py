"""Starting servers so that none outlives us, giving them cores, and reading what they use."""

import contextlib
import ctypes
import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from bench.load.sockets import TrialFailed

_LIBC = ctypes.CDLL(None)
_PR_SET_PDEATHSIG = 1
_CORES = sorted(os.sched_getaffinity(0))
_REDIS_NAMES = ("redis-server", "valkey-server")
_STOP_WITHIN_S = 10
_LOG_LINES = 15


@dataclass(frozen=True, slots=True)
class Server:
    """`pids` are the processes that it starts with, but for Redis."""

    port: int
    pids: list[int]
    redis_pids: list[int]

    def later_pids(self) -> list[int]:
        """Those started since, which in SameDeal are the search processes."""
        return [pid for pid in _family(self.pids[0]) if pid not in self.pids + self.redis_pids]


@contextlib.contextmanager
def child(
    command: Sequence[str | Path], cores: Iterable[int], log: IO[str] | None = None
) -> Iterator[subprocess.Popen[str]]:
    """A process that ends with this block, or with us if we are killed."""

    def prepare() -> None:
        _LIBC.prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
        os.sched_setaffinity(0, cores)

    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=log,
        text=True,
        preexec_fn=prepare,
        start_new_session=True,
    ) as process:
        try:
            yield process
        finally:
            process.terminate()
            with contextlib.suppress(subprocess.TimeoutExpired):
                process.wait(_STOP_WITHIN_S)
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


@contextlib.contextmanager
def serving(command: Sequence[str | Path], workers: int = 1) -> Iterator[Server]:
    """Runs a server that prints its address, with a core for each worker if one is then left.

    Redis and the driver share the other cores.
    """
    spare = len(_CORES) > workers
    own, others = (_CORES[:workers], _CORES[workers:]) if spare else (_CORES, _CORES)
    os.sched_setaffinity(0, others)
    with (
        tempfile.NamedTemporaryFile("a") as log,
        child(command, own, log.file) as process,
        _showing(Path(log.name)),
    ):
        said = (re.search(r"http://127\.0\.0\.1:(\d+)", line) for line in process.stdout or ())
        if not (address := next(filter(None, said), None)):
            raise TrialFailed("The server did not start.")
        family = _family(process.pid)
        redis_pids = [pid for pid, name in family.items() if name in _REDIS_NAMES]
        for pid in redis_pids:
            for thread in Path(f"/proc/{pid}/task").iterdir():
                os.sched_setaffinity(int(thread.name), others)
        pids = [pid for pid in family if pid not in redis_pids]
        _wait_until_idle(pids)
        yield Server(int(address[1]), pids, redis_pids)


def cpu_s(pids: Sequence[int]) -> float:
    """User and system time of every thread, to the nanosecond."""
    total, clock = 0.0, ctypes.c_int()
    for pid in pids:
        if _LIBC.clock_getcpuclockid(pid, ctypes.byref(clock)):
            raise TrialFailed("A process of the server has ended.")
        total += time.clock_gettime(clock.value)
    return total


def resident_bytes(pids: Sequence[int]) -> int:
    pages = sum(int(Path(f"/proc/{pid}/statm").read_text().split()[1]) for pid in pids)
    return pages * os.sysconf("SC_PAGE_SIZE")


def machine_busy_s() -> float:
    """The CPU time of everything on the machine, which shows whether a trial had it to itself."""
    with Path("/proc/stat").open() as stat:
        user, nice, system, _, _, irq, softirq, steal = map(int, stat.readline().split()[1:9])
    return (user + nice + system + irq + softirq + steal) / os.sysconf("SC_CLK_TCK")


@contextlib.contextmanager
def _showing(log: Path) -> Iterator[None]:
    """Shows the end of a server's log. What it says on being stopped under load is left out."""
    try:
        yield
    finally:
        if lines := log.read_text(errors="replace").splitlines():
            print(f"The server logged {len(lines):,} lines:", file=sys.stderr)
            print(*lines[-_LOG_LINES:], sep="\n", file=sys.stderr)


def _family(root: int) -> dict[int, str]:
    """The name of a process and of each of its descendants, by id."""
    names, parents = {}, {}
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with contextlib.suppress(OSError):
            pid = int(stat.parent.name)
            names[pid], _, fields = stat.read_text().partition("(")[2].rpartition(")")
            parents[pid] = int(fields.split()[1])
    family = [root]
    for member in family:
        family += [pid for pid, parent in parents.items() if parent == member]
    return {pid: names[pid] for pid in family}


def _wait_until_idle(pids: Sequence[int]) -> None:
    """A second worker is still starting when the first says that it is ready."""
    for _ in range(100):
        before = cpu_s(pids)
        time.sleep(0.2)
        if cpu_s(pids) - before < 0.01:
            return
