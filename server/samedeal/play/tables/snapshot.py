"""One table at one moment, and the messages that show it."""

import hashlib
from collections.abc import Iterable

from msgspec import Struct

from samedeal.engine.state import AnyGameState
from samedeal.engine.view import View
from samedeal.model.deals import Deal
from samedeal.model.tables import Entry, TableSpec, TableState
from samedeal.play.tables.yielding import yielding_reduce
from samedeal.store.redis.link import ScriptCall
from samedeal.words import refusal
from samedeal_protocol import Code
from samedeal_protocol.messages import Diff, Table


def opening_digest(deal: Deal) -> str:
    return next_digest(deal.game, "".join(deal.deck))


def next_digest(digest: str, move: str) -> str:
    """The running hash of a log after one more move. Equal digests mean equal games."""
    return hashlib.blake2b(f"{digest} {move}".encode(), digest_size=12).hexdigest()


async def digest_after(digest: str, entries: Iterable[Entry]) -> str:
    return await yielding_reduce(next_digest, (entry.sent for entry in entries), digest)


def seed_hash(deal: Deal) -> str | None:
    """Proves later that the deal was fixed at the start. A known seed could be guessed from it."""
    return None if deal.known else hashlib.sha256(deal.seed.encode()).hexdigest()


def played_again(spec: TableSpec) -> Deal:
    """The same cards for an unranked table, which keeps the secret of the contest they are from."""
    from_race = spec.race or spec.from_race
    return Deal(
        game=spec.game,
        deck=spec.deck,
        seed=spec.seed,
        known=True,
        day=spec.day,
        from_race=from_race,
    )


def check_started(state: TableState) -> None:
    # Not by the status, or giving up during the countdown would be a way to see the cards early.
    if state.phase == "countdown":
        raise refusal(Code.FORBIDDEN, "race_not_started")


def _chose_seed(spec: TableSpec) -> bool:
    """A seed that a race's host typed is a secret from the others, even on another try."""
    return spec.kind == "solo" and spec.from_race is None


class TableCopy(Struct, frozen=True, gc=False):
    """A worker's copy of a table. Redis may already be further on.

    `stuck` is None until `DeadEnds` has decided what the quick search could not.
    """

    spec: TableSpec
    state: TableState
    game_state: AnyGameState
    appender: ScriptCall
    stuck: bool | None

    @property
    def playing(self) -> bool:
        return self.state.status == "playing"

    @property
    def ended(self) -> bool:
        return self.state.status not in ("waiting", "playing")

    def as_table(self, *, with_moves: bool = True) -> Table:
        spec, state, game_state = self.spec, self.state, self.game_state
        return Table(
            table=spec.table,
            game=spec.game,
            seq=state.seq,
            piles=dict(game_state.view),
            moves=game_state.moves if self.playing and with_moves else (),
            status=state.status,
            progress=game_state.progress,
            stuck=self.playing and bool(self.stuck),
            starts_ms=state.starts_ms,
            ends_ms=state.ends_ms,
            goal=game_state.game.goal,
            score=game_state.score,
            undos=game_state.undos,
            hints=state.hints,
            hint_cost_ms=spec.hint_cost_ms,
            time_ms=state.time_ms,
            room=spec.race.room if spec.race else None,
            race=spec.race.number if spec.race else None,
            difficulty=spec.difficulty,
            day=spec.day,
            practice=spec.day is not None and spec.kind != "daily",
            challenge=spec.challenge,
            seed_hash=seed_hash(spec),
            counts_from_ms=state.counts_from_ms,
            counters=dict(game_state.counters),
            deal_number=game_state.game.deal_number(spec.seed) if _chose_seed(spec) else None,
            paused=state.paused,
            paused_ms=state.paused_ms,
            move_count=game_state.depth,
            safe=game_state.safe if self.playing and with_moves else (),
        )

    def as_diff(self, piles: View, request_id: int | None) -> Diff:
        state, game_state, playing = self.state, self.game_state, self.playing
        return Diff(
            id=request_id,
            table=self.spec.table,
            seq=state.seq,
            piles=dict(piles),
            moves=game_state.moves if playing else (),
            status=state.status,
            progress=game_state.progress,
            stuck=playing and bool(self.stuck),
            score=game_state.score,
            undos=game_state.undos,
            time_ms=state.time_ms,
            counters=dict(game_state.counters),
            move_count=game_state.depth,
            safe=game_state.safe if playing else (),
        )
