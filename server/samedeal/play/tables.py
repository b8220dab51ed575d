"""Everything a player can do at a table."""

import contextlib
from collections.abc import Sequence

from msgspec.structs import replace

from samedeal.engine.moves import RESTART, UNDO, IllegalMove
from samedeal.play import jobs
from samedeal.play.dead_ends import DeadEnds
from samedeal.play.deals import checked_choice, new_deal
from samedeal.play.ledger import Ledger
from samedeal.play.players import Caller
from samedeal.play.pool import Pool
from samedeal.play.settings import Settings
from samedeal.play.spoilers import Spoilers
from samedeal.play.table import (
    TableCopy,
    check_started,
    digest_after,
    next_digest,
    opening_digest,
    seen_again,
)
from samedeal.play.table_cache import TableCache
from samedeal.play.workshop import Workshop
from samedeal.store import Store
from samedeal.store.link import StoreUnavailable
from samedeal.store.tables import Deal, Entry, Step
from samedeal_protocol import Code, Refused
from samedeal_protocol.messages import Diff, Table
from samedeal_protocol.requests import Solo, TableRetry, Tap

# Taking up a game copies its log, which any player could otherwise make dear.
_MOST_MOVES_TAKEN_UP = 2000
_WHY_OVER = {
    "won": "This game is already won.",
    "resigned": "You gave up this game.",
    "timed_out": "The time for this game is up.",
}


class Tables:
    """Every method raises `Refused` if it cannot do as asked, and then changes nothing."""

    def __init__(
        self,
        store: Store,
        cache: TableCache,
        spoilers: Spoilers,
        pool: Pool,
        workshop: Workshop,
        dead_ends: DeadEnds,
        ledger: Ledger,
        settings: Settings,
    ) -> None:
        self._store = store
        self._pool = pool
        self._workshop = workshop
        self._ledger = ledger
        self._settings = settings
        self._cache = cache
        self._dead_ends = dead_ends
        self._spoilers = spoilers

    async def solo(self, caller: Caller, request: Solo) -> Table:
        game, seed = checked_choice(request.game, request.seed)
        table_id = caller.own_id("solo", request.key)
        # Asked again, it should not use up a second deal.
        if await self._store.tables.deal(table_id) is None:
            deal = await new_deal(self._pool, game, seed, request.difficulty)
            await self.create(replace(deal, table=table_id, player=caller.id))
        return await self.open(caller, table_id)

    async def open(self, caller: Caller, table_id: str) -> Table:
        copy = await self._cache.current(await self._own(caller, table_id))
        check_started(copy.state)
        return copy.as_table()

    async def tap(self, caller: Caller, tap: Tap, held_back: bool = False) -> Diff:
        """Plays a move. `held_back` says that it was queued behind a refused tap."""
        # The copy in memory may accept a tap, as the append checks it, but never refuses one.
        copy = self._cache.held(tap.table)
        if copy and copy.deal.player == caller.id and not held_back:
            try:
                if answer := await self._append(copy, tap):
                    return answer
            except Refused:
                pass
        deal = await self._own(caller, tap.table)
        while True:
            copy = await self._cache.current(deal)
            if await self._is_repeat(copy, tap):
                return copy.as_diff(copy.board.view, tap.id)
            if held_back and copy.playing:
                raise Refused(Code.STALE, "An earlier move was refused, so this one was dropped.")
            if answer := await self._append(copy, tap):
                return answer

    async def hint(self, caller: Caller, table_id: str) -> str | None:
        copy = await self._cache.current(await self._own(caller, table_id))
        _check_playing(copy)
        board = copy.board
        move = await self._workshop.run(jobs.hint, board.game.id, board.position, board.seen)
        if move:
            await self._store.tables.charge_hint(copy.deal, copy.state.seq)
        else:
            # So that the table can say at once whether there is no move, or none was found.
            with contextlib.suppress(Refused):
                await self._dead_ends.decide(table_id)
        return move

    async def resign(self, caller: Caller, table_id: str) -> None:
        deal = await self._own(caller, table_id)
        await self._store.tables.resign(deal)
        await self._count_at_once(deal)

    async def carry_on(self, caller: Caller, table_id: str) -> Table:
        """Goes on with a game that was cut off or given up, as a solo table of its own."""
        deal = await self._own(caller, table_id)
        state, _ = await self._cache.read(deal, since=self._settings.max_moves)
        check_started(state)
        if state.status not in ("resigned", "timed_out"):
            raise Refused(Code.FORBIDDEN, "Only a game that was cut off or given up can go on.")
        _check_can_take_up(state.seq)
        _, log = await self._cache.read(deal, since=0)
        return await self._branch(caller, deal, log, caller.own_id("sequel", table_id))

    async def retry(self, caller: Caller, request: TableRetry) -> Table:
        """A solo table that starts from a moment of any game whose record the caller may have."""
        deal, state, log = await self._spoilers.finished(caller, request.table)
        last = len(log) - (state.status == "won")
        if request.at > last:
            raise Refused(Code.BAD_REQUEST, f"That game can be taken up until move {last}.")
        _check_can_take_up(request.at)
        table_id = caller.own_id("retry", request.key)
        return await self._branch(caller, deal, log[: request.at], table_id)

    async def create(
        self, deal: Deal, log: Sequence[Entry] = (), before_ms: int | None = None
    ) -> None:
        """As `TableStore.create`."""
        digest = await digest_after(opening_digest(deal), log)
        await self._store.players.keep(deal.player, ("table", deal.table))
        await self._store.tables.create(deal, digest, log, before_ms)

    async def _branch(self, caller: Caller, deal: Deal, log: list[Entry], table_id: str) -> Table:
        await self.create(seen_again(deal, table_id, caller.id), log)
        return await self.open(caller, table_id)

    async def _count_at_once(self, deal: Deal) -> None:
        """A daily's player looks at the board next. If this fails, the result is still pending."""
        if deal.kind == "daily":
            with contextlib.suppress(StoreUnavailable):
                await self._ledger.count_table(deal.table)

    async def _own(self, caller: Caller, table_id: str) -> Deal:
        deal = await self._cache.deal(table_id)
        if deal.player != caller.id:
            raise Refused(Code.FORBIDDEN, "That is another player's table.")
        return deal

    async def _is_repeat(self, copy: TableCopy, tap: Tap) -> bool:
        if not 1 <= tap.seq <= copy.state.seq:
            return False
        entry = await self._store.tables.entry(tap.table, tap.seq)
        return entry is not None and entry.sent == tap.move

    async def _append(self, copy: TableCopy, tap: Tap) -> Diff | None:
        """None if the copy turns out to be behind Redis."""
        _check_playing(copy)
        if tap.seq != copy.state.seq + 1:
            raise Refused(
                Code.STALE, f"The board has changed: the next move is number {copy.state.seq + 1}."
            )
        if copy.state.seq >= self._settings.max_moves:
            raise Refused(
                Code.TABLE_FULL, f"A game can have up to {self._settings.max_moves:,} moves."
            )
        try:
            resolved = copy.board.resolve(tap.move)
        except IllegalMove as error:
            raise Refused(Code.ILLEGAL_MOVE, str(error)) from error

        board = copy.board.play(resolved)
        step = Step(
            after=copy.state.digest,
            digest=next_digest(copy.state.digest, tap.move),
            sent=tap.move,
            resolved=resolved,
            progress=board.progress,
            undos=board.undos,
            won=board.won,
        )
        state = await self._store.tables.append(copy.appender, copy.state, step)
        if state is None:
            return None
        # Only going back leads out of a dead end, so its proof holds for every move onward.
        stuck = (copy.stuck and resolved not in (UNDO, RESTART)) or board.stuck
        after = self._cache.hold(TableCopy(copy.deal, state, board, copy.appender, stuck))
        if step.won:
            await self._count_at_once(copy.deal)
        return after.as_diff(board.changed, tap.id)


def _check_can_take_up(moves: int) -> None:
    if moves > _MOST_MOVES_TAKEN_UP:
        raise Refused(
            Code.TABLE_FULL, f"No game can be taken up beyond move {_MOST_MOVES_TAKEN_UP:,}."
        )


def _check_playing(copy: TableCopy) -> None:
    check_started(copy.state)
    if copy.ended:
        raise Refused(Code.GAME_OVER, _WHY_OVER[copy.state.status])
