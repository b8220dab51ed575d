"""Hints."""

from samedeal.engine.freecell.appraisal import chores, trouble
from samedeal.engine.freecell.dead_end import stuck
from samedeal.engine.freecell.layout import Layout, Step, layout_of, safe_step, steps
from samedeal.engine.freecell.position import Position, can_finish
from samedeal.engine.freecell.spelling import move_of
from samedeal.engine.notation import FINISH, Move

_BUDGET = 20_000


def hint(position: Position) -> Move | None:
    if can_finish(position):
        return FINISH
    if stuck(position, thorough=True):
        return None
    layout = layout_of(position)
    step = safe_step(layout) or _to_nearest_gain(layout)
    return move_of(position, step) if step else None


def _to_nearest_gain(start: Layout) -> Step | None:
    """The first step of a shortest way to a gain."""
    before, reached = chores(start), {start}
    queue: list[tuple[Layout, Step | None]] = [(start, None)]
    for layout, first in queue:
        for step in sorted(steps(layout), key=lambda step: trouble(step[-1])):
            if chores(after := step[-1]) < before:
                return first or step
            if after not in reached and len(reached) < _BUDGET:
                reached.add(after)
                queue.append((after, first or step))
    return None
