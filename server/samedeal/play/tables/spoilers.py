"""Who may see more of a table than its player has turned, and when."""

from datetime import date
from typing import NamedTuple

import msgspec

from samedeal.engine.games import GAMES
from samedeal.engine.record import Record
from samedeal.model.deals import RaceRef
from samedeal.model.ranking import Result
from samedeal.model.rooms import Race
from samedeal.model.tables import Entry, TableSpec, TableState
from samedeal.play.days import Days
from samedeal.play.players.identity import Caller
from samedeal.play.tables.cache import TableCache
from samedeal.play.tables.snapshot import check_started
from samedeal.store import Store
from samedeal.words import refusal
from samedeal_protocol import Code
from samedeal_protocol.messages import Table
from samedeal_protocol.resources import GameRecord


class Source(NamedTuple):
    """A contest that is still open. `kind` is ``race`` or ``daily``."""

    kind: str
    closes_ms: int


class Spoilers:
    """The only way to another's cards or to a deck. Methods raise `Refused` if it is too early."""

    def __init__(self, cache: TableCache, store: Store, days: Days) -> None:
        self._cache = cache
        self._store = store
        self._days = days

    async def peek(self, caller: Caller, table_id: str) -> Table:
        """A rival's table, for a racer whose own attempt at that deal has ended."""
        copy = await self._cache.current(await self._cache.spec(table_id))
        race = await self._race(copy.spec.race)
        if race is None or not _is_done(caller, race):
            raise refusal(Code.FORBIDDEN, "watch_too_early")
        check_started(copy.state)
        return copy.as_table(with_moves=False)

    async def finished(
        self, caller: Caller | None, table_id: str
    ) -> tuple[TableSpec, TableState, list[Entry]]:
        """All of a table, hidden cards too, if that can spoil nothing for the caller."""
        spec = await self._cache.spec(table_id)
        state, log = await self._cache.read(spec, since=0)
        check_started(state)
        if state.status in ("waiting", "playing"):
            raise refusal(Code.FORBIDDEN, "kept_secret_in_play")
        await self.check_source(caller, spec)
        if spec.challenge:
            challenge = caller and await self._store.challenges.read(spec.challenge, caller.id)
            if not (challenge and await self._ended(challenge.own_table)):
                raise refusal(Code.FORBIDDEN, "kept_secret.challenge")
        return spec, state, log

    async def record(self, caller: Caller | None, table_id: str) -> GameRecord:
        spec, _, log = await self.finished(caller, table_id)
        record = Record(
            GAMES[spec.game],
            spec.deck,
            moves=tuple(entry.resolved for entry in log),
            seed=spec.seed,
            times_ms=tuple(entry.at_ms for entry in log),
        )
        return msgspec.convert(record.as_json(), GameRecord)

    async def open_source(self, caller: Caller | None, spec: TableSpec) -> Source | None:
        """The race or daily that the deal comes from, if it could spoil that for the caller."""
        race = await self._race(spec.race or spec.from_race)
        if race and race.phase != "results" and not (caller and _is_done(caller, race)):
            return Source("race", race.ends_ms)
        if spec.day is None:
            return None
        return await self.open_day(caller, spec.game, date.fromisoformat(spec.day))

    async def open_day(self, caller: Caller | None, game: str, day: date) -> Source | None:
        now_ms = await self._store.link.now_ms()
        if self._days.may_be_set_later(day, now_ms):
            self._days.learn(await self._store.dailies.ends(day))
        if now_ms >= (closes_ms := self._days.closes_ms(day)):
            return None
        if caller and await self._ended(caller.daily_table(game, day)):
            return None
        return Source("daily", closes_ms)

    async def check_source(self, caller: Caller | None, spec: TableSpec) -> None:
        if source := await self.open_source(caller, spec):
            raise refusal(Code.FORBIDDEN, f"kept_secret.{source.kind}")

    async def check_day(self, caller: Caller, game: str, day: date) -> None:
        if await self.open_day(caller, game, day):
            raise refusal(Code.FORBIDDEN, "kept_secret.daily")

    async def _ended(self, table_id: str | None) -> bool:
        game = await self._store.tables.current_summary(table_id or "")
        return game is not None and game.ended_ms is not None

    async def _race(self, race: RaceRef | None) -> Race | None:
        return await self._store.rooms.race(race.id) if race else None


def _is_done(caller: Caller, race: Race) -> bool:
    """Whether the caller has a seat in the race, and their game there has ended."""
    if race.seat_of(caller.id) is None:
        return False
    return race.phase == "results" or race.results.get(caller.id, Result()).status != "playing"
