"""Hints: the way to the best gain (see `chores`) that lies a few moves ahead."""

from itertools import count

from samedeal.engine.freecell.appraisal import MOVE_COST, chores, trouble
from samedeal.engine.freecell.dead_end import stuck
from samedeal.engine.freecell.layout import Layout, Step, layout_of, safe_step, settled, steps
from samedeal.engine.freecell.position import Position, can_finish
from samedeal.engine.freecell.spelling import move_of
from samedeal.engine.notation import FINISH, Move

# With few chores left the table is open: there are far more moves to try, and few are fatal.
_MOVES_AHEAD, _MOVES_AHEAD_LATE = 3, 2
_FEW_CHORES = 58
# It counts layouts, not time, so that answers repeat.
_BUDGET = 30_000


def hint(position: Position) -> Move | None:
    if can_finish(position):
        return FINISH
    if stuck(position, thorough=True):
        return None
    layout = layout_of(position)
    step = safe_step(layout) or _towards_best_gain(layout)
    return move_of(position, step) if step else None


def _towards_best_gain(start: Layout) -> Step | None:
    """Breadth first. It looks further than its usual few moves only until it sees a gain.

    Hints cannot loop. Gains run out, and after any other hint the same gain is still in sight
    and a move cheaper, so the cost of the best one keeps falling.
    """
    before, reached = chores(start), {start}
    ahead = _MOVES_AHEAD if before > _FEW_CHORES else _MOVES_AHEAD_LATE
    # Each layout of one depth, with the first step of the way to it.
    layer: list[tuple[Layout, Step | None]] = [(start, None)]
    gains: list[tuple[int, Step]] = []
    for depth in count(1):
        layer, nearer = [], layer
        for layout, first in nearer:
            if len(reached) > _BUDGET:
                return None
            for step in steps(layout):
                if (after := settled(step[-1])) not in reached:
                    reached.add(after)
                    layer.append((after, first or step))
                    if chores(after) < before:
                        gains.append((trouble(after) + MOVE_COST * depth, first or step))
        if not layer or (gains and depth >= ahead):
            break
    return min(gains)[1] if gains else None
