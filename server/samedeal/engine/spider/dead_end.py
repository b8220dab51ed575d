"""A dead end has no stock, and no position within reach turns a card or sends a run home.

The search stops at the first such gain, so it never looks at the card that would be turned.
"""

from heapq import heappop, heappush

from samedeal.engine.cards import RANK
from samedeal.engine.notation import Move, parse_move
from samedeal.engine.spider.disorder import Disorder, Weights
from samedeal.engine.spider.position import PLACE, Position
from samedeal.engine.spider.tableau import Tableau, as_seen, is_gain, shifted, shifts

# Budgets count positions, not time, so that answers repeat. Every tap may spend the first.
QUICK_BUDGET = 60
THOROUGH_BUDGET = 20_000
_TIDYING_MOVES = 20

_DISORDER = Disorder(Weights(other_suit=4, wrong_rank=8, floor=10, face_down=0))


def stuck(position: Position, budget: int) -> bool | None:
    """No move adds to the positions within reach, so a dead end stays proven as play goes on."""
    if position.stock:
        # Empty columns can always be filled, so the next deal is within reach.
        return False
    # With no deal to come, the order of the columns makes no difference.
    start = tuple(sorted(as_seen(position)))
    if _tidying_gains(start):
        return False
    known, queue = {start}, [(0, start)]
    while queue:
        # The tidiest first, as that is the quickest way to a gain.
        _, tableau = heappop(queue)
        options = list(shifts(tableau))
        if any(is_gain(tableau, shift) for shift in options):
            return False
        for shift in options:
            if (after := tuple(sorted(shifted(tableau, shift)))) not in known:
                known.add(after)
                heappush(queue, (_DISORDER.of(after), after))
        if len(known) > budget:
            return None
    return True


def is_reversible(before: Position, move: Move, after: Position) -> bool:
    """A run can go back to a gap or to a card one rank higher, unless it has turned a card."""
    card, _, source, _ = parse_move(move)
    if not card or len(after.home) > len(before.home):
        return False
    (down, up), was = after.columns[PLACE[source]], before.columns[PLACE[source]]
    return down == was.down and (not up or RANK[up[-1]] == RANK[card] + 1)


def _tidying_gains(tableau: Tableau) -> bool:
    """Whether always making the tidiest move leads to a gain, which spares the search."""
    passed: list[Tableau] = []
    while len(passed) < _TIDYING_MOVES and tableau not in passed:
        passed.append(tableau)
        if not (options := _DISORDER.options(tableau)):
            break
        for _, shift in options:
            if is_gain(tableau, shift):
                return True
        tableau = shifted(tableau, min(options)[1])
    return False
