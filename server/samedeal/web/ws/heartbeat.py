"""Pings sockets that have gone quiet, and cuts those that stay so.

One timer serves them all. aiohttp's own heartbeat sets a timer again at every frame.
"""

import asyncio
from collections.abc import Iterator
from dataclasses import dataclass

from aiohttp import WSMsgType

from samedeal.web.ws.outbox import Outbox

# Short enough for proxies that drop a silent connection after a minute.
_PING_AT_TICK = 20
_CUT_AT_TICK = 30


@dataclass(slots=True)
class Silence:
    """`ticks` is None while a request is being answered, as the socket is not read then."""

    ticks: int | None = 0


class Heartbeat:
    def __init__(self, tick_s: float) -> None:
        self._tick_s = tick_s
        self._silences: dict[Outbox, Silence] = {}
        self._timer: asyncio.TimerHandle | None = None

    def __iter__(self) -> Iterator[Outbox]:
        return iter(self._silences)

    def add(self, outbox: Outbox) -> Silence:
        """The caller ends the silence whenever it reads a frame."""
        if self._timer is None:
            self._timer = asyncio.get_running_loop().call_later(self._tick_s, self._tick)
        return self._silences.setdefault(outbox, Silence())

    def remove(self, outbox: Outbox) -> float:
        """Returns the seconds since it was heard from, if it was cut for its silence."""
        ticks = self._silences.pop(outbox).ticks or 0
        if self._timer and not self._silences:
            self._timer.cancel()
            self._timer = None
        return ticks * self._tick_s if ticks >= _CUT_AT_TICK else 0

    def _tick(self) -> None:
        self._timer = asyncio.get_running_loop().call_later(self._tick_s, self._tick)
        for outbox, silence in self._silences.items():
            if silence.ticks is not None:
                silence.ticks += 1
                if silence.ticks == _PING_AT_TICK:
                    outbox.send(b"", WSMsgType.PING)
                elif silence.ticks == _CUT_AT_TICK:
                    outbox.cut()
