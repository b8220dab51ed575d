"""FreeCell as it is usually played: think of a short plan that gains something, and play it."""

from heapq import heappop, heappush
from random import Random

from samedeal.engine.freecell.appraisal import MOVE_COST, chores, trouble
from samedeal.engine.freecell.layout import Layout, layout_of, settled, steps
from samedeal.engine.freecell.position import Position
from samedeal.engine.notation import Move
from samedeal.solver.freecell.taps import Parents, taps, way_to
from samedeal.solver.skill import Skill

# How many layouts the player thinks through for a plan: in haste, and at the most.
_GLANCE, _STUDY = 2, 32
# How many, if none of those has a gain, before the player gives up.
_LAST_LOOK = 60
# The most by which the player misjudges a layout's trouble. It makes each try different.
_MISJUDGEMENT = 6


class Playouts:
    """A slip is a move that does not occur to the player. Foresight is thinking on for longer."""

    def __init__(self, position: Position) -> None:
        self._position = position

    def wins(self, skill: Skill, rng: Random) -> bool:
        return not chores(self._way(skill, rng)[-1])

    def line(self, skill: Skill, rng: Random) -> list[Move]:
        return taps(self._position, self._way(skill, rng))

    def _way(self, skill: Skill, rng: Random) -> list[Layout]:
        way = [settled(layout_of(self._position))]
        while plan := _plan(way[-1], skill, rng):
            way += plan
        return way


def _plan(start: Layout, skill: Skill, rng: Random) -> list[Layout]:
    """The way on to the gain that seems best, or none. The most promising moves are tried first."""
    parents: Parents = {start: None}
    look = _GLANCE
    while look < _STUDY and rng.random() < skill.foresight:
        look *= 2
    before = chores(start)
    queue = [(0.0, 0, start)]
    gains: list[tuple[float, Layout]] = []
    for looked in range(_LAST_LOOK):
        if not queue or (gains and looked >= look):
            break
        _, depth, layout = heappop(queue)
        for _, _, after in steps(layout):
            if (after := settled(after)) not in parents and rng.random() >= skill.slip:
                parents[after] = layout
                cost = trouble(after) + MOVE_COST * depth + _MISJUDGEMENT * rng.random()
                heappush(queue, (cost, depth + 1, after))
                if chores(after) < before:
                    gains.append((cost, after))
    return way_to(min(gains)[1], parents)[1:] if gains else []
