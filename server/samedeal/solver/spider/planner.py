"""Spider as four suits must be played: no move is made but as part of a plan.

A move that looks tidy often ties up a card for good, so the player of fewer suits hardly ever wins.
"""

from heapq import heappop, heappush
from random import Random

from samedeal.engine.spider.disorder import Disorder, Weights
from samedeal.engine.spider.position import Position
from samedeal.engine.spider.tableau import FACE_DOWN, Tableau, shifted
from samedeal.solver.skill import Skill
from samedeal.solver.spider.burden import Burden, Prices
from samedeal.solver.spider.playouts import Plan, Playouts, has_blank

_DIGGING = Burden(
    Prices(
        floor=190,
        king_on_floor=120,
        card=15,
        face_down=90,
        other_suit=110,
        wrong_rank=-12,
        depth=260,
        ace=50,
        turning=120,
        run=0.5,
    )
)
# Once digging gets no further, empty columns are spent on turning cards and joining suits.
_SETTLING = Burden(
    Prices(
        floor=-60,
        king_on_floor=30,
        card=12,
        face_down=70,
        other_suit=93,
        wrong_rank=47,
        depth=30,
        ace=5,
        turning=210,
        run=0.4,
    )
)
# It only lists the moves worth a look.
_MOVES = Disorder(Weights(0, 0, 0, 0))

# How many tableaus a player pictures for a plan, with no foresight and with full foresight.
_LEAST_EFFORT = 6
_MOST_EFFORT = 50
# A player thinks this many times longer while there is no plan yet.
_PERSISTENCE = 3
# How far a player misjudges a plan. So no two games are quite the same.
_WHIM = 50

# About one deal in eleven opens so well, and is then won about three times as often.
_OPENER = Skill(slip=0.03, foresight=0.6)
_MOST_LEFT_FACE_DOWN = 25


def opens_well(position: Position) -> bool:
    """Whether many cards are turned before the first draw. It costs a tenth of a playout."""
    return Planner(position).left_face_down(_OPENER, Random(1)) <= _MOST_LEFT_FACE_DOWN


class Planner(Playouts):
    def left_face_down(self, skill: Skill, rng: Random) -> int:
        """How many cards are still face down when the player first wants to draw."""
        tableau = self._tidied(self._start, skill, self._effort(skill), rng, [])
        return b"".join(tableau).count(FACE_DOWN)

    def _effort(self, skill: Skill) -> int:
        return round(_LEAST_EFFORT + skill.foresight**3 * (_MOST_EFFORT - _LEAST_EFFORT))

    def _next_plan(
        self, tableau: Tableau, spending_gaps: bool, skill: Skill, effort: int, rng: Random
    ) -> Plan:
        """It lessens the burden. A player who slips takes the first plan that comes to mind."""
        burden = _SETTLING if spending_gaps else _DIGGING
        return _plan(tableau, burden, effort, rng.random() < skill.slip, rng)


def _plan(start: Tableau, burden: Burden, effort: int, hasty: bool, rng: Random) -> Plan:
    """The moves that seem to lessen the burden most. No plan goes on past a card that it turns."""
    known: set[frozenset[bytes]] = set()
    queue: list[tuple[int, Plan, Tableau]] = [(0, (), start)]
    best: Plan = ()
    least, limit = float(_WHIM), effort * _PERSISTENCE
    while queue and len(known) < limit:
        total, plan, before = heappop(queue)
        tableau = shifted(before, plan[-1]) if plan else start
        if (key := frozenset(tableau)) in known:
            continue
        known.add(key)
        for _, shift in _MOVES.options(tableau):
            source, count, target = shift
            change, left, joined = burden.moved(tableau[source], count, tableau[target])
            # Each move costs one, so that the shorter of two ways is taken.
            after = total + change + 1
            if not has_blank((left, joined)):
                heappush(queue, (after, (*plan, shift), tableau))
            if after < 0 and (seeming := after + _WHIM * rng.random()) < least:
                best, least, limit = (*plan, shift), seeming, 0 if hasty else effort
    return best
