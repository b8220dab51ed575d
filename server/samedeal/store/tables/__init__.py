"""Tables: a deal that never changes, a little state, and the log of moves.

A table that has ended is soon packed. It reads the same either way.
"""

import asyncio
import itertools
from collections.abc import Callable, Sequence
from typing import Any, TypeVar, TypeVarTuple

import msgspec
from msgspec.structs import replace

from samedeal.model.tables import Entry, Step, Summary, TableSpec, TableState, Trail, status_in
from samedeal.store import keys
from samedeal.store.redis.errors import StoreUnavailable
from samedeal.store.redis.link import RedisLink, ScriptCall
from samedeal.store.redis.replies import as_json, paired
from samedeal.store.tables.packed import PackedTable
from samedeal.store.tables.specs import decode_spec

# A long log is read in pages, so that neither Redis nor the worker is held up for long.
_PAGE = 500

_Result = TypeVar("_Result")
_Args = TypeVarTuple("_Args")


class TableStore:
    def __init__(self, link: RedisLink, keep_ms: int) -> None:
        self._link = link
        self._keep_ms = keep_ms

    async def create(
        self,
        spec: TableSpec,
        digest: str,
        log: Sequence[Entry] = (),
        before_ms: int | None = None,
        paused_ms: int = 0,
    ) -> None:
        """Starts a table outside any race, unless it exists or `before_ms` has come.

        With a `log`, it goes on from that log's end, of whose time `paused_ms` was paused.
        """
        await self._run(
            "table_create",
            spec,
            spec_json=as_json(spec),
            before_ms=before_ms,
            digest=digest,
            log=[entry.line for entry in log],
            elapsed_ms=log[-1].at_ms if log else 0,
            can_pause=spec.kind == "solo",
            paused_ms=paused_ms,
        )

    async def spec(self, table_id: str) -> TableSpec | None:
        summary = await self.summary(table_id)
        return summary.spec if summary else None

    async def read(self, spec: TableSpec, since: int) -> tuple[TableState, list[Entry]] | None:
        """The state, and the moves after the first `since`. None if the table has expired."""
        if (found := await self._stored(spec, 0 if spec.bot else since)) is None:
            return None
        state, log = found
        if spec.bot:
            state = _bot_so_far(state, log)
            log = log[since : state.seq]
        return replace(state, status=status_in(state.phase, state.status)), log

    async def summary(self, table_id: str) -> Summary | None:
        if not keys.is_id(table_id):
            return None
        found = await self._fields(table_id)
        if packed := PackedTable.read(found):
            return packed.summary(table_id, void="void" in found)
        if "deal" not in found:
            return None
        return msgspec.convert({**found, "spec": decode_spec(found["deal"])}, Summary, strict=False)

    async def current_summary(self, table_id: str) -> Summary | None:
        """The summary, after ending the table if its time is up."""
        summary = await self.summary(table_id)
        if summary and summary.status == "playing" and summary.spec.kind in ("race", "daily"):
            await self._run("table_read", summary.spec, first=0, last=0)
            return await self.summary(table_id)
        return summary

    async def played_ms(self, game: Summary) -> int:
        """When an unfinished table was last played, or else begun."""
        last = await self._link.call("LINDEX", keys.log(game.spec.table), -1)
        return game.starts_ms + (Entry.parse(last).at_ms if last else 0)

    async def pack(self, table_id: str) -> None:
        """Does nothing unless its log can no longer change, or be revealed further."""
        if not await self._link.call("HEXISTS", keys.table(table_id), "deal"):
            return
        game = await self.current_summary(table_id)
        found = await self._stored(game.spec, 0) if game and game.status != "playing" else None
        if game is None or found is None or (game.spec.bot and found[0].race_open):
            return
        (state, log), trail = found, await self.trail(table_id)
        game = replace(game, starts_ms=state.starts_ms, void=False)
        packed = await _sparing_the_loop(len(log), PackedTable.of, game, state.digest, log, trail)
        script_keys = keys.table(table_id), keys.log(table_id)
        await self._link.run("table_pack", script_keys, packed.stored())

    async def void(self, spec: TableSpec) -> None:
        await self._run("table_void", spec)

    async def delete(self, table_id: str) -> None:
        kinds = keys.table, keys.log, keys.review
        await self._link.call("DEL", *(key(table_id) for key in kinds))

    async def sent(self, table_id: str, seq: int) -> str | None:
        """One logged move, as it was sent."""
        if line := await self._link.call("LINDEX", keys.log(table_id), seq - 1):
            return Entry.parse(line).sent
        packed = PackedTable.read(await self._fields(table_id))
        return packed.sent(seq) if packed else None

    def appender(self, spec: TableSpec) -> ScriptCall:
        """All of an `append` that is the same for every move at one table."""
        script_keys, args = self._surroundings(spec)
        return self._link.prepare("table_append", script_keys, **args)

    async def append(
        self, appender: ScriptCall, before: TableState, step: Step
    ) -> TableState | None:
        """`before` with the move logged, or None if the log differs or the game is not on.

        What a tap does not change, such as the hints or the deadline, is not read again.
        """
        found = await self._link.run_prepared(
            appender,
            before.digest,
            step.digest,
            f"{step.sent} {step.resolved}",
            step.progress,
            step.undos,
            step.milestone,
        )
        if not found:
            return None
        if step.milestone == "won":
            found, time_ms = found
            before = replace(before, status="won", time_ms=time_ms)
        return replace(before, seq=before.seq + 1, digest=step.digest, now_ms=found)

    async def charge_hint(self, spec: TableSpec, seq: int) -> None:
        """Counts a hint, at most once for the position after `seq` moves."""
        await self._run("table_hint", spec, seq=seq)

    async def pause(self, spec: TableSpec, paused: bool) -> None:
        await self._run("table_pause", spec, paused=paused)

    async def holders(self, table_id: str) -> list[str]:
        """The connections that show a solo table."""
        return str(await self._link.call("HGET", keys.table(table_id), "shown_on") or "").split()

    async def show(self, spec: TableSpec, holder: str, lost: Sequence[str]) -> None:
        await self._run("table_show", spec, holder=holder, lost=lost)

    async def hide(self, spec: TableSpec, holder: str, ago_ms: int) -> None:
        await self._run("table_hide", spec, holder=holder, ago_ms=ago_ms)

    async def resign(self, spec: TableSpec) -> None:
        await self._run("table_resign", spec)

    async def trail(self, table_id: str) -> Trail:
        found = await self._fields(table_id)
        if packed := PackedTable.read(found):
            return packed.trail()
        points = (point.split(":") for point in found.get("trail", "").split())
        return tuple((int(at_ms), int(progress)) for at_ms, progress in points)

    async def review(self, table_id: str) -> str | None:
        review: str | None = await self._link.call("GET", keys.review(table_id))
        return review

    async def keep_review(self, table_id: str, review: bytes, for_ms: int) -> None:
        script_keys = keys.table(table_id), keys.review(table_id)
        await self._link.run("table_review", script_keys, review=review.decode(), for_ms=for_ms)

    async def _stored(self, spec: TableSpec, since: int) -> tuple[TableState, list[Entry]] | None:
        log: list[Entry] = []
        for first in itertools.count(since, _PAGE):
            found = await self._run("table_read", spec, first=first, last=first + _PAGE - 1)
            if not found:
                return None
            if packed := PackedTable.read(paired(found[2])):
                log = await _sparing_the_loop(packed.seq - since, packed.log, since)
                return _state_of(packed, spec, found[0]), log
            state = msgspec.json.decode(found[0], type=TableState)
            if log and state.seq < first:
                raise StoreUnavailable("a table's log lost moves while it was read")
            log += map(Entry.parse, found[1])
            if first + _PAGE >= state.seq:
                break
        return state, log

    async def _fields(self, table_id: str) -> dict[str, str]:
        return paired(await self._link.call("HGETALL", keys.table(table_id)))

    async def _run(self, script: str, spec: TableSpec, **more: object) -> Any:
        script_keys, args = self._surroundings(spec)
        return await self._link.run(script, script_keys, **args, **more)

    def _surroundings(self, spec: TableSpec) -> tuple[list[str], dict[str, object]]:
        """The keys and arguments that tables/_table.lua works with."""
        script_keys = [keys.table(spec.table), keys.log(spec.table)]
        args: dict[str, object] = {"table": spec.table, "player": spec.player}
        if spec.race:
            script_keys += keys.around_race(spec.race.room, spec.race.id)
            args |= {"code": spec.race.room, "race_id": spec.race.id}
        else:
            script_keys.append(keys.pending(keys.tag_of_id(spec.table)))
            args["ends_ms"] = spec.ends_ms
        return script_keys, args | {"keep_ms": self._keep_ms, "hint_cost_ms": spec.hint_cost_ms}


async def _sparing_the_loop(
    moves: int, work: Callable[[*_Args], _Result], *args: *_Args
) -> _Result:
    """Work on a long log goes to a thread, which the interpreter interrupts for others' taps."""
    return await asyncio.to_thread(work, *args) if moves > _PAGE else work(*args)


def _state_of(packed: PackedTable, spec: TableSpec, by_the_clock: str) -> TableState:
    return TableState(
        **msgspec.json.decode(by_the_clock),
        status=packed.status,
        seq=packed.seq,
        digest=packed.digest.hex(),
        starts_ms=packed.starts_ms,
        counts_from_ms=packed.starts_ms - packed.hints * spec.hint_cost_ms,
        hints=packed.hints,
        time_ms=packed.time_ms,
        paused_ms=packed.paused_ms,
    )


def _bot_so_far(whole: TableState, log: Sequence[Entry]) -> TableState:
    """A bot's game is stored whole. This is the part that has happened."""
    assert whole.bot_clock_ms is not None
    seq = sum(whole.starts_ms + entry.at_ms <= whole.bot_clock_ms for entry in log)
    return whole if seq == len(log) else replace(whole, status="playing", seq=seq, time_ms=None)
