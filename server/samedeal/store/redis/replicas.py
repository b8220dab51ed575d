"""Holding replies back until replicas have all that those replies could have seen."""

import asyncio
import random
from collections.abc import Callable

from samedeal.store.redis.connection import Connection
from samedeal.store.redis.errors import StoreUnavailable, failure_from
from samedeal.store.redis.url import Node

_WAIT_MS = 1500
_MARK_TRIES = 4


class Replicas:
    """One WAIT at a time on each connection, which covers every command sent before it.

    WAIT vouches only for the connection's own last write, and a reply may show another worker's.
    So a mark is written first: replicas that have the mark have everything before it.

    `marks` gives keys on a node that may be written for this.
    """

    def __init__(self, wanted: int, marks: Callable[[Node], list[str]]) -> None:
        self._wanted = wanted
        self._marks = marks
        self._rounds: dict[Node, tuple[Connection, asyncio.Task[int | str]]] = {}

    async def confirm(self, connection: Connection, ticket: int) -> None:
        """Waits for the connection's first `ticket` commands. Raises `StoreUnavailable`."""
        while True:
            asked, outcome = self._rounds.get(connection.node, (None, None))
            if outcome is None or asked is not connection or _falls_short(outcome, ticket):
                outcome = asyncio.create_task(self._round(connection))
                self._rounds[connection.node] = connection, outcome
            covered = await asyncio.shield(outcome)
            if isinstance(covered, str):
                raise failure_from(covered)
            if covered >= ticket:
                return

    async def _round(self, connection: Connection) -> int | str:
        """How many of the connection's commands are confirmed, or why none is."""
        failure = f"{connection.node} is no longer a primary"
        try:
            marks = self._marks(connection.node)
        except StoreUnavailable as error:
            return str(error)
        # A mark is refused while its slot moves to another node, and then another will do.
        for mark in random.sample(marks, min(len(marks), _MARK_TRIES)):
            covered = connection.sent
            marking = connection.send(("SET", mark, 1, "PX", _WAIT_MS))
            holders = await connection.send(("WAIT", self._wanted, _WAIT_MS))
            if isinstance(marked := await marking, Exception):
                failure = str(marked)
            elif isinstance(holders, Exception):
                return str(holders)
            elif holders < self._wanted:
                return f"{holders} of {self._wanted} replicas of {connection.node} confirmed"
            else:
                return covered
        return failure


def _falls_short(outcome: asyncio.Task[int | str], ticket: int) -> bool:
    return outcome.done() and (isinstance(covered := outcome.result(), str) or covered < ticket)
