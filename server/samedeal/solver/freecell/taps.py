"""From the layouts that a search went through to the moves that a player makes."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from samedeal.engine.freecell.appraisal import chores
from samedeal.engine.freecell.layout import Layout, Step, layout_of, safe_step, settled, steps
from samedeal.engine.freecell.position import Position, apply, can_finish
from samedeal.engine.freecell.spelling import move_of
from samedeal.engine.notation import FINISH, Move

# For each settled layout, the one from which a search reached it; None for its start.
Parents: TypeAlias = dict[Layout, Layout | None]


def way_to(end: Layout, parents: Parents) -> list[Layout]:
    """The layouts from the start of a search to `end`, with both."""
    way = [end]
    while parent := parents[way[-1]]:
        way.append(parent)
    return way[::-1]


def taps(position: Position, way: Sequence[Layout]) -> list[Move]:
    """The moves along a way of settled layouts. A winning way is cut short with `finish`."""
    wins = not chores(way[-1])
    moves: list[Move] = []
    for step in _steps_along(layout_of(position), way):
        if wins and can_finish(position):
            return [*moves, FINISH]
        moves.append(move_of(position, step))
        position = apply(position, moves[-1])
    return moves


def _steps_along(layout: Layout, way: Sequence[Layout]) -> Iterator[Step]:
    """With the safe steps, which a search takes for granted."""
    for goal in way:
        while layout != goal:
            step = safe_step(layout) or next(s for s in steps(layout) if settled(s[-1]) == goal)
            yield step
            layout = step[-1]
