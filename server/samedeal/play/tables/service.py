"""Everything a player can do at a table."""

import contextlib
from collections.abc import Sequence

from samedeal.engine.errors import IllegalMove
from samedeal.engine.notation import FINISH
from samedeal.engine.state import AnyGameState
from samedeal.model.tables import Entry, Milestone, Step, TableSpec
from samedeal.play.deals.choosing import check_offered, checked_choice, new_deal
from samedeal.play.deals.pool import Pool
from samedeal.play.players.identity import Caller
from samedeal.play.results.counting import Counting
from samedeal.play.searches import jobs
from samedeal.play.searches.line import Need
from samedeal.play.searches.processes import Searches
from samedeal.play.tables.cache import TableCache, no_such_table
from samedeal.play.tables.dead_ends import DeadEnds
from samedeal.play.tables.snapshot import (
    TableCopy,
    check_started,
    digest_after,
    next_digest,
    opening_digest,
    played_again,
)
from samedeal.play.tables.spoilers import Spoilers
from samedeal.settings import Settings
from samedeal.store import Store
from samedeal.store.redis.errors import StoreUnavailable
from samedeal.words import refusal, refusal_for
from samedeal_protocol import Code, Refused
from samedeal_protocol.messages import Diff, Table
from samedeal_protocol.requests import Solo, TableRetry, Tap

# Copying a long log is expensive, so its length is limited.
MOST_MOVES_TAKEN_UP = 2000


class Tables:
    """Every method raises `Refused` if it cannot do as asked, and then changes nothing."""

    def __init__(
        self,
        store: Store,
        cache: TableCache,
        spoilers: Spoilers,
        pool: Pool,
        searches: Searches,
        dead_ends: DeadEnds,
        counting: Counting,
        settings: Settings,
    ) -> None:
        self._store = store
        self._pool = pool
        self._searches = searches
        self._counting = counting
        self._settings = settings
        self._cache = cache
        self._dead_ends = dead_ends
        self._spoilers = spoilers

    async def solo(self, caller: Caller, request: Solo) -> Table:
        game, seed = checked_choice(request.game, request.seed)
        table_id = caller.own_id("solo", request.key)
        # Asked again, it should not use up a second deal.
        if await self._store.tables.spec(table_id) is None:
            check_offered(game, self._settings)
            deal = await new_deal(self._pool, caller.id, game, seed, request.difficulty)
            await self.create(TableSpec.of(deal, "solo", table_id, caller.id))
        return await self.open(caller, table_id)

    async def open(self, caller: Caller, table_id: str) -> Table:
        copy = await self._cache.current(await self._cache.own_spec(caller, table_id))
        check_started(copy.state)
        return copy.as_table()

    async def tap(self, caller: Caller, tap: Tap, held_back: bool = False) -> Diff:
        """Plays a move. `held_back` says that it was queued behind a refused tap."""
        # The cached copy may be stale. The append script catches a wrong yes, but nothing would
        # catch a wrong no, so a refusal is checked again below, against Redis.
        copy = self._cache.held(tap.table)
        if copy and copy.spec.player == caller.id and not held_back:
            try:
                if answer := await self._append(copy, tap):
                    return answer
            except Refused:
                pass
        spec = await self._cache.own_spec(caller, tap.table)
        while True:
            copy = await self._cache.current(spec)
            if await self._is_repeat(copy, tap):
                return copy.as_diff(copy.game_state.view, tap.id)
            if held_back and copy.playing:
                raise refusal(Code.STALE, "move_dropped")
            if answer := await self._append(copy, tap):
                return answer

    async def hint(self, caller: Caller, table_id: str) -> str | None:
        copy = await self._cache.current(await self._cache.own_spec(caller, table_id))
        _check_playing(copy)
        game_state = copy.game_state
        move = await self._searches.run(
            caller.id,
            Need.HINT,
            jobs.hint,
            game_state.game.id,
            game_state.position,
            game_state.seen,
        )
        if move:
            await self._store.tables.charge_hint(copy.spec, copy.state.seq)
        else:
            # So that the table can say at once whether there is no move, or none was found.
            with contextlib.suppress(Refused):
                await self._dead_ends.decide(table_id, Need.HINT | Need.LONG)
        return move

    async def resign(self, caller: Caller, table_id: str) -> None:
        spec = await self._cache.own_spec(caller, table_id)
        await self._store.tables.resign(spec)
        await self._count_at_once(spec)

    async def carry_on(self, caller: Caller, table_id: str) -> Table:
        """Goes on with a game that was cut off or given up, as a solo table of its own."""
        spec = await self._cache.own_spec(caller, table_id)
        state, _ = await self._cache.read(spec, since=self._settings.max_moves)
        check_started(state)
        if state.status not in ("resigned", "timed_out"):
            raise refusal(Code.FORBIDDEN, "cannot_continue")
        _check_can_take_up(state.seq)
        _, log = await self._cache.read(spec, since=0)
        return await self._branch(caller, spec, log, caller.own_id("sequel", table_id))

    async def retry(self, caller: Caller, request: TableRetry) -> Table:
        """A solo table that starts from a moment of any game whose record the caller may have."""
        spec, state, log = await self._spoilers.finished(caller, request.table)
        last = len(log) - (state.status == "won")
        if request.at > last:
            raise refusal(Code.BAD_REQUEST, "retry_too_late", last=last)
        _check_can_take_up(request.at)
        table_id = caller.own_id("retry", request.key)
        return await self._branch(caller, spec, log[: request.at], table_id)

    async def length(self, table_id: str) -> int:
        """How many moves a table has, which is what reading or copying it costs. 0 for none."""
        game = await self._store.tables.summary(table_id)
        return game.seq if game else 0

    async def create(
        self,
        spec: TableSpec,
        log: Sequence[Entry] = (),
        before_ms: int | None = None,
        paused_ms: int = 0,
    ) -> None:
        """As `TableStore.create`."""
        digest = await digest_after(opening_digest(spec), log)
        await self._store.players.keep(spec.player, ("table", spec.table))
        await self._store.tables.create(spec, digest, log, before_ms, paused_ms)

    async def _branch(
        self, caller: Caller, spec: TableSpec, log: list[Entry], table_id: str
    ) -> Table:
        if (source := await self._store.tables.summary(spec.table)) is None:
            raise no_such_table()
        second_hand = spec.second_hand or spec.player != caller.id
        again = TableSpec.of(
            played_again(spec), "solo", table_id, caller.id, second_hand=second_hand
        )
        await self.create(again, log, paused_ms=source.paused_by(log[-1].at_ms) if log else 0)
        return await self.open(caller, table_id)

    async def _count_at_once(self, spec: TableSpec) -> None:
        """Its player looks at the standings next. If this fails, it is counted later."""
        if spec.kind in ("daily", "challenge"):
            with contextlib.suppress(StoreUnavailable):
                await self._counting.count_table(spec.table)

    async def _is_repeat(self, copy: TableCopy, tap: Tap) -> bool:
        if not 1 <= tap.seq <= copy.state.seq:
            return False
        return await self._store.tables.sent(tap.table, tap.seq) == tap.move

    async def _append(self, copy: TableCopy, tap: Tap) -> Diff | None:
        """None if the copy turns out to be behind Redis."""
        _check_playing(copy)
        if tap.seq != copy.state.seq + 1:
            raise refusal(Code.STALE, "wrong_seq", seq=copy.state.seq + 1)
        if copy.state.seq >= self._settings.max_moves:
            raise refusal(Code.TABLE_FULL, "too_many_moves", most=self._settings.max_moves)
        try:
            resolved = copy.game_state.resolve(tap.move)
        except IllegalMove as error:
            raise refusal_for(Code.ILLEGAL_MOVE, error) from error

        game_state = copy.game_state.play(resolved)
        step = Step(
            next_digest(copy.state.digest, tap.move),
            tap.move,
            resolved,
            game_state.progress,
            game_state.undos,
            _milestone(copy.game_state, game_state),
        )
        state = await self._store.tables.append(copy.appender, copy.state, step)
        if state is None:
            return None
        stuck = game_state.stuck_after(copy.game_state, resolved, copy.stuck)
        after = self._cache.hold(TableCopy(copy.spec, state, game_state, copy.appender, stuck))
        if step.milestone == "won":
            await self._count_at_once(copy.spec)
        return after.as_diff(game_state.changed, tap.id)


def _milestone(before: AnyGameState, after: AnyGameState) -> Milestone:
    if after.won:
        return "won"
    if (can_finish := FINISH in after.moves) == (FINISH in before.moves):
        return ""
    return "can_finish" if can_finish else "cannot_finish"


def _check_can_take_up(moves: int) -> None:
    if moves > MOST_MOVES_TAKEN_UP:
        raise refusal(Code.TABLE_FULL, "too_long_to_take_up", most=MOST_MOVES_TAKEN_UP)


def _check_playing(copy: TableCopy) -> None:
    if copy.state.status != "playing":
        check_started(copy.state)
        raise refusal(Code.GAME_OVER, f"game_over.{copy.state.status}")
