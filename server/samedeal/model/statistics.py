"""What statistics need of each ended game, and how they add up."""

import itertools
from collections.abc import Sequence
from statistics import median_low

from msgspec import Struct

_CHART_POINTS = 100


class Win(Struct, frozen=True, array_like=True):
    """`played_ms` leaves out pauses, and `moves` what was undone."""

    played_ms: int
    moves: int
    score: int


class Outcome(Struct, frozen=True, array_like=True, omit_defaults=True):
    """An ended game. A `second_hand` one counts for nothing."""

    ended_ms: int
    win: Win | None = None
    second_hand: bool = False


class Point(Struct, frozen=True):
    """The middle time of a stretch of wins, the last of which ended at `ended_ms`."""

    ended_ms: int
    played_ms: int


class Figures(Struct, frozen=True):
    """A `run` is of wins in a row. `chart` has a point for each `wins_per_point`, oldest first."""

    played: int
    won: int
    run: int
    best_run: int
    best_ms: int | None
    best_table: str | None
    typical_ms: int | None
    fewest_moves: int | None
    best_score: int | None
    chart: tuple[Point, ...]
    wins_per_point: int


class Comparison(Struct, frozen=True):
    """A win among the `wins` up to it. `place` is by time, and a record has to beat the old one."""

    wins: int
    place: int
    run: int
    typical_ms: int
    played_ms: int
    fewest_moves: bool
    best_score: bool


def figures(games: Sequence[tuple[str, Outcome]]) -> Figures:
    """The games are tables' ids with their outcomes, oldest first."""
    wins = [(table, game.ended_ms, game.win) for table, game in games if game.win]
    times = [win.played_ms for _, _, win in wins]
    runs = list(itertools.accumulate(games, lambda run, g: run + 1 if g[1].win else 0, initial=0))
    step = -(-len(wins) // _CHART_POINTS) or 1
    # Counted from the end, so that only the oldest stretch can be short.
    chart = [
        Point(wins[end - 1][1], median_low(times[max(end - step, 0) : end]))
        for end in range(len(wins), 0, -step)
    ]
    return Figures(
        played=len(games),
        won=len(wins),
        run=runs[-1],
        best_run=max(runs),
        best_ms=min(times, default=None),
        best_table=wins[times.index(min(times))][0] if wins else None,
        typical_ms=median_low(times) if wins else None,
        fewest_moves=min((win.moves for _, _, win in wins), default=None),
        best_score=max((win.score for _, _, win in wins), default=None),
        chart=tuple(reversed(chart)),
        wins_per_point=step,
    )


def compared(games: Sequence[tuple[str, Outcome]], table_id: str) -> Comparison | None:
    """None unless that table is a win among the games. Later games make no difference."""
    win = dict(games).get(table_id, Outcome(0)).win
    if win is None:
        return None
    earlier = list(itertools.takewhile(lambda game: game[0] != table_id, games))
    before = figures(earlier)
    return Comparison(
        wins=before.won + 1,
        place=1 + sum(g.win is not None and g.win.played_ms <= win.played_ms for _, g in earlier),
        run=before.run + 1,
        typical_ms=before.typical_ms or win.played_ms,
        played_ms=win.played_ms,
        fewest_moves=before.fewest_moves is not None and win.moves < before.fewest_moves,
        best_score=before.best_score is not None and win.score > before.best_score,
    )
