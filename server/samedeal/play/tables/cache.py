"""Game states derived from their logs, kept so that a tap need not replay the game."""

from collections import OrderedDict

from msgspec.structs import replace

from samedeal.engine.cards import shared
from samedeal.engine.games import GAMES
from samedeal.engine.state import AnyGameState, GameState
from samedeal.model.tables import Entry, TableSpec, TableState
from samedeal.play.players.identity import Caller
from samedeal.play.tables.snapshot import TableCopy, digest_after, opening_digest
from samedeal.play.tables.yielding import yielding_reduce
from samedeal.store.redis.errors import StoreUnavailable
from samedeal.store.tables import TableStore
from samedeal.turns import Turns
from samedeal.words import refusal
from samedeal_protocol import Code, Refused

# More than one worker can serve at once, so that no game in play is pushed out by another.
_CAPACITY = 25_000
_IDLE_MS = 10 * 60_000


def no_such_table() -> Refused:
    return refusal(Code.NOT_FOUND, "no_such_table")


class TableCache:
    def __init__(self, store: TableStore) -> None:
        self._store = store
        self._copies: OrderedDict[str, TableCopy] = OrderedDict()
        self._turns = Turns()

    def held(self, table_id: str) -> TableCopy | None:
        """The copy in memory, which may be out of date."""
        return self._copies.get(table_id)

    def hold(self, copy: TableCopy) -> TableCopy:
        self._copies[copy.spec.table] = copy
        self._copies.move_to_end(copy.spec.table)
        return copy

    async def spec(self, table_id: str) -> TableSpec:
        """Raises `Refused` if there is no such table."""
        if held := self.held(table_id):
            return held.spec
        if spec := await self._store.spec(table_id):
            return replace(spec, deck=shared(spec.deck))
        raise no_such_table()

    async def own_spec(self, caller: Caller, table_id: str) -> TableSpec:
        """Raises `Refused` unless the table is the caller's."""
        spec = await self.spec(table_id)
        if spec.player != caller.id:
            raise refusal(Code.FORBIDDEN, "not_own_table")
        return spec

    async def current(self, spec: TableSpec) -> TableCopy:
        """The table as Redis has it now. Raises `Refused` if it has expired."""
        if self.held(spec.table):
            return await self._current(spec)
        # In turn, so that a long game is replayed once however many ask for it together.
        async with self._turns.at(spec.table):
            return await self._current(spec)

    async def _current(self, spec: TableSpec) -> TableCopy:
        if held := self.held(spec.table):
            if copy := await self._catch_up(spec, held):
                return copy
            # Redis lost moves in a failover, or the table expired and was made anew.
            self._copies.pop(spec.table, None)
            spec = await self.spec(spec.table)
        if copy := await self._catch_up(spec, None):
            self._make_space(copy.state.now_ms)
            return copy
        raise StoreUnavailable("a table's log changed while it was read")

    async def final_state(self, spec: TableSpec) -> AnyGameState:
        """Of a table that has ended. It takes no place in the cache."""
        if (held := self.held(spec.table)) and held.ended:
            return held.game_state
        _, log = await self.read(spec, since=0)
        return await _played(GameState.deal(GAMES[spec.game], spec.deck), log)

    async def read(self, spec: TableSpec, since: int) -> tuple[TableState, list[Entry]]:
        found = await self._store.read(spec, since)
        if found is None:
            self._copies.pop(spec.table, None)
            raise no_such_table()
        return found

    async def _catch_up(self, spec: TableSpec, held: TableCopy | None) -> TableCopy | None:
        """None if the log in Redis does not go on from `held`, or from the deal."""
        state, tail = await self.read(spec, since=held.state.seq if held else 0)
        digest = await digest_after(held.state.digest if held else opening_digest(spec), tail)
        # A bot's log never changes, so a copy of it can only be behind.
        if digest != state.digest and not spec.bot:
            return None
        game_state = held.game_state if held else GameState.deal(GAMES[spec.game], spec.deck)
        game_state = await _played(game_state, tail)
        stuck = held.stuck if held and not tail else game_state.stuck
        return self.hold(TableCopy(spec, state, game_state, self._store.appender(spec), stuck))

    def _make_space(self, now_ms: int) -> None:
        """Drops the games that have been idle longest, whenever a new one is cached."""
        copies = self._copies
        while (
            len(copies) > _CAPACITY or next(iter(copies.values())).state.now_ms < now_ms - _IDLE_MS
        ):
            copies.popitem(last=False)


async def _played(game_state: AnyGameState, log: list[Entry]) -> AnyGameState:
    return await yielding_reduce(GameState.play, (entry.resolved for entry in log), game_state)
