"""Processes for whatever searches, so that no tap ever waits for a solver."""

import asyncio
import functools
import multiprocessing
import socket
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar, TypeVarTuple

from samedeal.play.searches import child
from samedeal.play.searches.line import Line, Need, Ticket
from samedeal.words import refusal
from samedeal_protocol import Code

_MOST_WAITING = 1000
# Enough for one player to start a race against seven bots in each of nine rooms.
_MOST_FOR_ONE_ASKER = 64
_MOST_LONG_FOR_ONE_ASKER = 8
# However long others have made the line, a player can start one race.
_ALWAYS_ALLOWED = 8

_Result = TypeVar("_Result")
_Args = TypeVarTuple("_Args")


class Searches:
    """Runs functions from `jobs`. Its processes start when first needed."""

    def __init__(self, processes: int) -> None:
        self._processes = processes
        self._our_end, self._their_end = socket.socketpair()
        self._executor = self._new_executor()
        self._line = Line(processes)
        self._calls: dict[Ticket, asyncio.Event] = {}
        self._closed = False

    @property
    def busy(self) -> bool:
        return len(self._line) > 0

    async def run(
        self, asker: str, need: Need, job: Callable[[*_Args], _Result], *args: *_Args
    ) -> _Result:
        """Raises `Refused` if too much is waiting already, in all or for this asker."""
        self._check_space(asker, need)
        ticket = Ticket(asker, need)
        called = self._calls[ticket] = asyncio.Event()
        self._line.join(ticket)
        self._call_next()
        try:
            await called.wait()
        except asyncio.CancelledError:
            self._leave(ticket)
            raise
        # A process cannot be interrupted, so it stays taken even if the asker gives up.
        search = asyncio.create_task(self._in_a_process(job, *args))
        search.add_done_callback(functools.partial(self._end, ticket))
        return await asyncio.shield(search)

    async def close(self) -> None:
        """Ends the processes at once. Jobs change nothing, so none is worth waiting for."""
        self._closed = True
        self._our_end.close()
        await asyncio.to_thread(self._executor.shutdown, cancel_futures=True)
        self._their_end.close()

    def _check_space(self, asker: str, need: Need) -> None:
        line = self._line
        if Need.LONG in need and line.long_held_by(asker) >= _MOST_LONG_FOR_ONE_ASKER:
            raise refusal(Code.RATE_LIMITED, "too_many_reviews", most=_MOST_LONG_FOR_ONE_ASKER)
        if line.held_by(asker) >= _MOST_FOR_ONE_ASKER:
            raise refusal(Code.RATE_LIMITED, "too_many_searches", most=_MOST_FOR_ONE_ASKER)
        if len(line) >= _MOST_WAITING and line.held_by(asker) >= _ALWAYS_ALLOWED:
            raise refusal(Code.RATE_LIMITED, "too_many_searches", most=_MOST_WAITING)

    def _end(self, ticket: Ticket, search: asyncio.Task[object]) -> None:
        self._leave(ticket)
        # Unless it is looked at, the failure of a search that nobody waits for would be logged.
        if not search.cancelled():
            search.exception()

    def _leave(self, ticket: Ticket) -> None:
        del self._calls[ticket]
        self._line.leave(ticket)
        self._call_next()

    def _call_next(self) -> None:
        while ticket := self._line.call_next():
            self._calls[ticket].set()

    async def _in_a_process(self, job: Callable[[*_Args], _Result], *args: *_Args) -> _Result:
        for last_try in (False, True):
            if self._closed:
                break
            executor = self._executor
            try:
                return await asyncio.wrap_future(executor.submit(job, *args))
            except BrokenProcessPool:
                if last_try and not self._closed:
                    raise
                # A process was killed. Jobs change nothing, so they can simply run again.
                if self._executor is executor and not self._closed:
                    self._executor = self._new_executor()
        raise refusal(Code.UNAVAILABLE, "restarting")

    def _new_executor(self) -> ProcessPoolExecutor:
        context = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(self._processes, context, child.start, (self._their_end,))
