"""Telling a room how far its racers have got and how they rank, as soon as that changes."""

import asyncio
from collections.abc import Callable

from msgspec.structs import replace

from samedeal.model.live import Progressed
from samedeal.model.ranking import Result, ranks
from samedeal_protocol.messages import Message, Progress, Room

# The rises that follow an event within this time share the next one.
_COALESCE_S = 0.1


class RoomProgress:
    __slots__ = (
        "_best",
        "_broadcast",
        "_code",
        "_held",
        "_next_at",
        "_number",
        "_risen",
        "_timer",
        "_told_ranks",
        "race_id",
    )

    def __init__(self, code: str, broadcast: Callable[[Message], None]) -> None:
        self._code = code
        self._broadcast = broadcast
        self.race_id = ""
        self._number = 0
        self._best: dict[str, Result] = {}
        self._told_ranks: dict[str, int] = {}
        self._risen: dict[str, int] = {}
        self._held: list[Progressed] | None = None
        self._next_at = 0.0
        self._timer: asyncio.TimerHandle | None = None

    @property
    def total(self) -> int:
        """Progress only rises, so Redis has a higher total if news of it was lost."""
        return sum(result.progress for result in self._best.values())

    def hear(self, news: Progressed) -> None:
        if self._held is not None:
            self._held.append(news)
        elif news.race_id == self.race_id:
            self._raise(news)
            self._tell_soon()

    def hold(self) -> None:
        """Keeps news back while the room is read, so old standings never follow newer progress."""
        self._held = []

    def take_standings(self, race_id: str, view: Room) -> None:
        """Takes in the room as it was just read, which some followers have been sent."""
        shown_ranks = {row.player.id: row.rank for row in view.standings}
        if race_id != self.race_id:
            self.race_id, self._number, self._told_ranks = race_id, view.race, shown_ranks
            self._best, self._risen = {}, {}
        # A rank on which the followers may now disagree goes out again with the next event.
        self._told_ranks = dict(self._told_ranks.items() & shown_ranks.items())
        known, self._best = self._best, {}
        for row in view.standings:
            player = row.player.id
            read = Result(
                row.status,
                row.progress,
                row.progress_ms,
                row.time_ms,
                removed=row.removed,
                head_start_ms=row.head_start_ms,
            )
            before = known.get(player, read)
            self._best[player] = before if before.progress > read.progress else read
            if read.progress > before.progress:
                self._risen[player] = read.progress

    def release(self) -> None:
        held, self._held = self._held or [], None
        for news in held:
            if news.race_id == self.race_id:
                self._raise(news)
        self._tell_soon()

    def _raise(self, news: Progressed) -> None:
        best = self._best.get(news.player)
        if best and news.progress > best.progress:
            risen = replace(best, progress=news.progress, progress_ms=news.progress_ms)
            self._best[news.player], self._risen[news.player] = risen, news.progress

    def _new_ranks(self) -> dict[str, int]:
        told = self._told_ranks
        self._told_ranks = now = dict(zip(self._best, ranks([*self._best.values()]), strict=True))
        return {player: rank for player, rank in now.items() if told.get(player) != rank}

    def _tell_soon(self) -> None:
        if self._risen and self._timer is None:
            loop = asyncio.get_running_loop()
            if loop.time() >= self._next_at:
                self._tell()
            else:
                self._timer = loop.call_at(self._next_at, self._tell)

    def _tell(self) -> None:
        self._timer = None
        if self._risen and self._held is None:
            risen, self._risen = self._risen, {}
            self._next_at = asyncio.get_running_loop().time() + _COALESCE_S
            self._broadcast(Progress(self._code, self._number, risen, self._new_ranks()))
