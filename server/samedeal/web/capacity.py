"""Turning new games away while a worker has all that it can do, so that those in play go on."""

import operator
import time
from typing import NamedTuple

import structlog

from samedeal.web.meter import Meter
from samedeal.words import refusal
from samedeal_protocol import Code

# Fewer players than this cannot fill a worker, so turning some away would not cure a slow one.
LEAST_CROWD = 250
_WINDOW_S = 0.5
_STAYS_FULL_S = 3
# Past the point where a core is full, waits grow without end. The margin is for the games that
# have been let in and have yet to start.
_MOST_OF_A_CORE = 0.85
# For when the limit is Redis, or a core that is shared.
_LONGEST_MEAN_WAIT_S = 0.1


class _Reading(NamedTuple):
    at_s: float
    cpu_s: float
    taps: int
    tap_seconds: float


class Capacity:
    """It is judged only when a game is asked for, by what has happened since the last verdict."""

    def __init__(self, meter: Meter) -> None:
        self._meter = meter
        self._last = self._read()
        self._full_until = 0.0

    def check(self) -> None:
        """Raises `Refused` if the worker is full."""
        now = self._read()
        if now.at_s - self._last.at_s >= _WINDOW_S:
            if self._was_overloaded(self._last, now):
                if now.at_s >= self._full_until:
                    structlog.get_logger().warning("this worker is full, and refuses new games")
                self._full_until = now.at_s + _STAYS_FULL_S
            self._last = now
        if now.at_s < self._full_until:
            raise refusal(Code.RATE_LIMITED, "server_full")

    def _was_overloaded(self, start: _Reading, end: _Reading) -> bool:
        seconds, cpu_s, taps, waited_s = map(operator.sub, end, start)
        if self._meter.connections < LEAST_CROWD or taps < LEAST_CROWD:
            return False
        return bool(cpu_s / seconds > _MOST_OF_A_CORE or waited_s / taps > _LONGEST_MEAN_WAIT_S)

    def _read(self) -> _Reading:
        meter = self._meter
        return _Reading(time.monotonic(), time.process_time(), meter.taps, meter.tap_seconds)
