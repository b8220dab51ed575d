"""Hints, from the face-up cards alone: a way to the next gain, or else to the next deal.

A gain turns a card, sends a run home, or makes more joins than there have been since either
happened. Gains and deals are limited in number, and each hint between them brings one nearer.
"""

from collections.abc import Iterator

from samedeal.engine.notation import DRAW, Move
from samedeal.engine.spider.dead_end import stuck
from samedeal.engine.spider.position import Position, can_draw
from samedeal.engine.spider.tableau import (
    Shift,
    Tableau,
    as_seen,
    disorder,
    is_gain,
    joins_made,
    shape,
    shifted,
    shifts,
    written,
)

# In positions: how far to look for a better gain than one in hand, for any gain before dealing,
# and for any gain at all when no deal is left.
_CHOOSING_BUDGET = 30
_DEALING_BUDGET = 300
_LAST_BUDGET = 4000


def hint(position: Position) -> Move | None:
    if stuck(position, thorough=True):
        return None
    tableau, undone = as_seen(position), position.joins_undone
    if position.stock:
        shift = _way_to_a_gain(tableau, undone, _DEALING_BUDGET, splitting=False)
        shift = shift or (_tidying(tableau) if can_draw(position) else _filling(tableau))
        return written(tableau, shift) if shift else DRAW
    for splitting in (False, True):
        if shift := _way_to_a_gain(tableau, undone, _LAST_BUDGET, splitting):
            return written(tableau, shift)
    return None


def _way_to_a_gain(start: Tableau, undone: int, budget: int, splitting: bool) -> Shift | None:
    """The first move towards the gain with the least disorder, counting one more for each move.

    The search is breadth first and ends only between depths. So one move on it finds the same
    gain again, a move cheaper, and hints cannot go round in a circle.
    """
    known = {tuple(sorted(start))}
    layer: list[tuple[Tableau, int, Shift | None]] = [(start, undone, None)]
    gains: list[tuple[int, int, Shift]] = []
    depth = 0
    while layer and len(known) <= (_CHOOSING_BUDGET if gains else budget):
        depth += 1
        earlier, layer = layer, []
        for tableau, owed, first in earlier:
            for shift, joins in _options(tableau, splitting):
                after = shifted(tableau, shift)
                if joins > owed or is_gain(tableau, shift):
                    # High cards first, as a low one may then still follow them.
                    rank = shape(tableau[shift[0]]).rank + shift[1]
                    gains.append((disorder(after) + depth, -rank, first or shift))
                elif (key := tuple(sorted(after))) not in known:
                    known.add(key)
                    layer.append((after, owed - joins, first or shift))
    return min(gains)[-1] if gains else None


def _options(tableau: Tableau, splitting: bool) -> Iterator[tuple[Shift, int]]:
    for shift in shifts(tableau):
        if (joins := joins_made(tableau, shift)) >= 0 or splitting:
            yield shift, joins


def _tidying(tableau: Tableau) -> Shift | None:
    """The best move that lessens the disorder and empties no column, which would stop the deal."""
    options = [
        (disorder(shifted(tableau, shift)), shift)
        for shift in shifts(tableau)
        if shift[1] < len(tableau[shift[0]]) and tableau[shift[2]]
    ]
    return min(options)[1] if options and min(options)[0] < disorder(tableau) else None


def _filling(tableau: Tableau) -> Shift:
    options = (shift for shift in shifts(tableau) if not tableau[shift[2]])
    return min(options, key=lambda shift: disorder(shifted(tableau, shift)))
