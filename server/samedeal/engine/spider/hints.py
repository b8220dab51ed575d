"""Hints, from the face-up cards alone: a way to the next gain, or else to the next draw.

A gain turns a card, sends a run home, or makes more joins than there have been since either
happened. Gains and draws are limited in number, and each hint between them brings one nearer.
"""

from collections.abc import Callable, Iterable
from typing import TypeAlias

from samedeal.engine.notation import DRAW, Move
from samedeal.engine.spider.dead_end import stuck
from samedeal.engine.spider.disorder import Disorder, Weights
from samedeal.engine.spider.position import Position, can_draw
from samedeal.engine.spider.tableau import (
    Shift,
    Tableau,
    as_seen,
    head_rank,
    is_gain,
    joins_made,
    shifted,
    shifts,
    written,
)

_Moves: TypeAlias = Callable[[Tableau], Iterable[Shift]]

FEW_SUITS = Disorder(Weights(other_suit=16, wrong_rank=22, floor=50, face_down=16))
# Here a card put on another suit mostly stays there, and takes a place that a better move needs.
FOUR_SUITS = Disorder(Weights(other_suit=32, wrong_rank=20, floor=40, face_down=16))

# In positions: how far to look for a better gain than one in hand, for any gain before drawing,
# and for any gain at all when no draw is left.
_CHOOSING_BUDGET = 40
_DRAWING_BUDGET = 400
_LAST_BUDGET = 1500


def hint(position: Position, disorder: Disorder) -> Move | None:
    if stuck(position, _LAST_BUDGET):
        return None
    tableau, undone = as_seen(position), position.joins_undone
    if position.stock:
        shift = (
            _plain_gain(tableau, undone, disorder)
            or _way_to_a_gain(tableau, undone, disorder, _promising, _DRAWING_BUDGET)
            or (_tidying(tableau, disorder) if can_draw(position) else disorder.filling(tableau))
        )
        return written(tableau, shift) if shift else DRAW
    shift = (
        _plain_gain(tableau, undone, disorder)
        or _way_to_a_gain(tableau, undone, disorder, _promising, _LAST_BUDGET)
        or _way_to_a_gain(tableau, undone, disorder, shifts, _LAST_BUDGET)
    )
    return written(tableau, shift) if shift else None


def _plain_gain(tableau: Tableau, undone: int, disorder: Disorder) -> Shift | None:
    """The best gain in one move that fills no gap. High cards first, as low ones can follow."""
    gains = [
        (change - head_rank(tableau, shift), shift)
        for change, shift in disorder.options(tableau)
        if tableau[shift[2]] and (joins_made(tableau, shift) > undone or is_gain(tableau, shift))
    ]
    return min(gains)[1] if gains else None


def _way_to_a_gain(
    start: Tableau, undone: int, disorder: Disorder, moves: _Moves, budget: int
) -> Shift | None:
    """The first move towards the gain with the least disorder, counting one more for each move.

    The search is breadth first, and counts only the depths that it completes. So one move on it
    finds the same gain again, a move cheaper, and hints cannot go round in a circle.
    """
    known = {tuple(sorted(start))}
    layer: list[tuple[Tableau, int, Shift | None]] = [(start, undone, None)]
    gains: list[tuple[int, Shift]] = []
    depth = 0
    while layer and not (gains and len(known) > _CHOOSING_BUDGET):
        depth += 1
        earlier, layer, found = layer, [], []
        for tableau, owed, first in earlier:
            for shift in moves(tableau):
                after, joins = shifted(tableau, shift), joins_made(tableau, shift)
                ends = is_gain(tableau, shift)
                if ends or joins > owed:
                    found.append((disorder.of(after) + depth, first or shift))
                if not ends and (key := tuple(sorted(after))) not in known:
                    known.add(key)
                    layer.append((after, owed - joins, first or shift))
            if len(known) > budget:
                return min(gains)[1] if gains else None
        gains += found
    return min(gains)[1] if gains else None


def _promising(tableau: Tableau) -> list[Shift]:
    """Which moves are worth a look does not depend on the weights."""
    return [shift for _, shift in FEW_SUITS.options(tableau)]


def _tidying(tableau: Tableau, disorder: Disorder) -> Shift | None:
    """The best move that lessens the disorder and empties no column, which would stop the draw."""
    options = [
        (change - head_rank(tableau, shift), shift)
        for change, shift in disorder.options(tableau)
        if change < 0 and shift[1] < len(tableau[shift[0]]) and tableau[shift[2]]
    ]
    return min(options)[1] if options else None
