"""A table: what is fixed when it is made, its log of moves, and how it stands."""

from typing import Any, Literal, NamedTuple, Self

from msgspec import Struct, field

from samedeal.model.deals import Deal, RaceRef

Kind = Literal["solo", "race", "daily", "challenge"]
# What a move changes besides progress: it wins, or Finish becomes legal or stops being so.
Milestone = Literal["", "won", "can_finish", "cannot_finish"]
# Each rise of a table's best progress, as (time_ms, progress).
Trail = tuple[tuple[int, int], ...]

_UNFINISHED_IN = {"countdown": "waiting", "racing": "playing", "results": "timed_out"}


def status_in(phase: str, stored_status: str) -> str:
    """The status that players see. A game that its player has not ended follows the phase."""
    return _UNFINISHED_IN[phase] if stored_status == "playing" else stored_status


class TableSpec(Deal, frozen=True, kw_only=True):
    """What is fixed when a table is made: its deal, its player, and what it is played for.

    Attributes:
        bot: The whole log was written at the start, and counts only as its times come.
        ends_ms: When a ranked attempt at a daily closes.
        challenge: The challenge in which this table is played.
        second_hand: It takes up someone else's game, and counts for nothing.
    """

    kind: Kind
    table: str
    player: str
    race: RaceRef | None = None
    hint_cost_ms: int = 0
    bot: bool = field(default=False, name="ghost")
    ends_ms: int | None = None
    challenge: str | None = None
    second_hand: bool = False

    @classmethod
    def of(cls, deal: Deal, kind: Kind, table: str, player: str, **more: Any) -> Self:  # noqa: ANN401
        """Of another table's spec, only the deal is taken."""
        fields = {name: getattr(deal, name) for name in Deal.__struct_fields__}
        return cls(kind=kind, table=table, player=player, **fields, **more)


class Entry(NamedTuple):
    """One logged move, `at_ms` after the start."""

    at_ms: int
    sent: str
    resolved: str

    @classmethod
    def parse(cls, line: str) -> Self:
        at_ms, sent, resolved = line.split()
        return cls(int(at_ms), sent, resolved)

    @property
    def line(self) -> str:
        return f"{self.at_ms} {self.sent} {self.resolved}"


class TableState(Struct, frozen=True, gc=False):
    """How a table stands by Redis's clock.

    Attributes:
        phase: Its race's. Outside a race it is ``racing`` until any deadline, then ``results``.
        digest: A running hash of the log.
        counts_from_ms: The counted time, hints included, is the clock less this.
        race_open: False outside a race.
        bot_clock_ms: The instant up to which a bot's stored game has happened.
        paused_ms: All the pauses so far, with one that is still on.
    """

    status: str
    phase: str
    seq: int
    digest: str
    starts_ms: int
    counts_from_ms: int
    hints: int
    race_open: bool
    now_ms: int
    ends_ms: int | None = None
    time_ms: int | None = None
    bot_clock_ms: int | None = None
    paused: bool = False
    paused_ms: int = 0


class Summary(Struct, frozen=True):
    """How a table stood when it was last looked at. A `void` result was removed by the host."""

    spec: TableSpec
    status: str
    progress: int
    hints: int
    undos: int
    progress_ms: int | None = None
    time_ms: int | None = None
    ended_ms: int | None = None
    void: bool = False
    starts_ms: int = 0
    paused_ms: int = 0
    seq: int = 0

    def paused_by(self, at_ms: int) -> int:
        """The least that an ended game can have been paused in its first `at_ms`."""
        after_ms = (self.ended_ms or 0) - self.starts_ms - at_ms
        return min(max(self.paused_ms - after_ms, 0), at_ms)


class Step(Struct, frozen=True, gc=False):
    """A move to append, and what follows from it. `digest` is the log's, with the move."""

    digest: str
    sent: str
    resolved: str
    progress: int
    undos: int
    milestone: Milestone
