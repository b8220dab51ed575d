"""One server in one scenario: seat the crowd, play into the middle of the games, and measure."""

import contextlib
import math
import os
import statistics
import tempfile
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from bench.figures import percentile
from bench.load.contenders import Contender
from bench.load.contenders.same_deal import SameDeal
from bench.load.crowd import Player, Room, Scenario, everyone
from bench.load.processes import Server, child, cpu_s, machine_busy_s, resident_bytes
from bench.load.programs import py_spy
from bench.load.sockets import Script, Switchboard, TrialFailed
from bench.load.tapping import Tapping, without_pauses

WARM_UP_S = 2
# /tmp is often in memory, where Redis's fsync would cost nothing.
ON_DISK = "/var/tmp"


class Spread(NamedTuple):
    """In milliseconds. What never came counts as infinitely late."""

    p50: float
    p99: float
    most: float


@dataclass(frozen=True, slots=True)
class Steady:
    """CPU and bytes are per tap answered, and loads are shares of one core."""

    taps: int
    unanswered: int
    depth: float
    latency: Spread
    progress_delay: Spread | None
    server_us: float
    search_us: float
    redis_us: float | None
    kib_per_player: float
    bytes_up: float
    bytes_reply: float
    bytes_other: float
    lateness: Spread
    driver_load: float
    server_load: float
    other_load: float

    @property
    def bytes_in_all(self) -> float:
        return self.bytes_up + self.bytes_reply + self.bytes_other


@dataclass(frozen=True, slots=True)
class Reconnection:
    back_after: Spread
    server_us: float
    redis_us: float
    driver_us: float


class _Meters(NamedTuple):
    """Seconds of CPU."""

    server: float
    redis: float
    driver: float
    machine: float
    search: float

    @classmethod
    def read(cls, of: Server) -> "_Meters":
        server, redis, search = map(cpu_s, (of.pids, of.redis_pids, of.later_pids()))
        return cls(server, redis, time.process_time(), machine_busy_s(), search)

    def since(self, earlier: "_Meters") -> "_Meters":
        return _Meters(*(now - then for now, then in zip(self, earlier, strict=True)))


def steady_play(
    contender: Contender, scenario: Scenario, rooms: list[Room], seconds: int, profile: Path | None
) -> Steady:
    with _mid_game(contender, scenario, rooms) as (server, switchboard, idle_bytes):
        tapping = Tapping(contender, switchboard, rooms, WARM_UP_S + seconds)
        tapping.until(WARM_UP_S)
        with _profiling(server, profile, seconds):
            meters, answers = _Meters.read(server), tapping.answers
            bytes_in, reply_bytes = switchboard.bytes_in, tapping.reply_bytes
            tapping.until(WARM_UP_S + seconds)
            used, answers = _Meters.read(server).since(meters), tapping.answers - answers
            bytes_in, reply_bytes = (
                switchboard.bytes_in - bytes_in,
                tapping.reply_bytes - reply_bytes,
            )
            grown = resident_bytes(server.pids) - idle_bytes
            tapping.finish()
    per_answer = 1 / answers if answers else math.nan
    taps = [tap for tap in tapping.taps if tap.due >= WARM_UP_S]
    ours = used.server + used.search + used.redis + used.driver
    return Steady(
        taps=len(taps),
        unanswered=sum(math.isinf(tap.answered) for tap in taps),
        depth=statistics.mean(tap.seq for tap in taps),
        latency=spread(tap.answered - tap.due for tap in taps),
        progress_delay=spread(tapping.progress_delays(taps)) if contender.tells_rivals else None,
        server_us=used.server * per_answer * 1e6,
        search_us=used.search * per_answer * 1e6,
        redis_us=used.redis * per_answer * 1e6 if server.redis_pids else None,
        kib_per_player=grown / scenario.players / 1024,
        bytes_up=statistics.mean(len(tap.frame) for tap in taps),
        bytes_reply=reply_bytes * per_answer,
        bytes_other=(bytes_in - reply_bytes) * per_answer,
        lateness=spread(tap.sent - tap.due for tap in taps),
        driver_load=used.driver / seconds,
        server_load=used.server / seconds,
        other_load=max(used.machine - ours, 0) / seconds,
    )


def reconnection(site: SameDeal, scenario: Scenario, rooms: list[Room]) -> Reconnection:
    """Every socket is reset, and everyone dials again at once."""
    with _mid_game(site, scenario, rooms) as (server, switchboard, _):
        waits: list[float] = []

        def come_back(player: Player) -> Script:
            yield from site.come_back(switchboard, player)
            waits.append(time.perf_counter() - start)

        meters, start = _Meters.read(server), time.perf_counter()
        switchboard.hang_up()
        parts = ((player.line, come_back(player)) for player in everyone(rooms))
        switchboard.converse(parts, at_once=scenario.players)
        used = _Meters.read(server).since(meters)
    return Reconnection(spread(waits), *(spent / scenario.players * 1e6 for spent in used[:3]))


@contextlib.contextmanager
def _mid_game(
    contender: Contender, scenario: Scenario, rooms: list[Room]
) -> Iterator[tuple[Server, Switchboard, int]]:
    """A new server with everyone at their depth, and the memory that it used before they came."""

    def play_in(player: Player) -> Script:
        for seq in range(1, player.depth + 1):
            player.line.send(contender.tap(player, seq))
            while contender.answered((yield)) != seq:
                pass

    with (
        tempfile.TemporaryDirectory(prefix="samedeal-load-", dir=ON_DISK) as folder,
        contender.serving(Path(folder), scenario.workers) as server,
        Switchboard(server.port) as switchboard,
        without_pauses(),
    ):
        idle_bytes = resident_bytes(server.pids)
        contender.seat(switchboard, rooms)
        switchboard.converse((player.line, play_in(player)) for player in everyone(rooms))
        yield server, switchboard, idle_bytes


@contextlib.contextmanager
def _profiling(server: Server, path: Path | None, seconds: int) -> Iterator[None]:
    if path is None:
        yield
        return
    form = {".svg": "flamegraph", ".json": "speedscope"}.get(path.suffix, "raw")
    flags = f"--pid {server.pids[0]} --duration {seconds} --format {form} --rate 500"
    # Without pausing the server, py-spy would drop the samples in which the stack is changing.
    command = [str(py_spy()), "record", *flags.split(), "--output"]
    with child([*command, path], os.sched_getaffinity(0)) as profiler:
        yield
        profiler.communicate()
    if profiler.returncode:
        raise TrialFailed("py-spy could not read the server. It may need to run as root.")


def spread(seconds: Iterable[float]) -> Spread:
    values = [1000 * each for each in seconds]
    return Spread(*(percentile(values, fraction) for fraction in (0.5, 0.99, 1)))
