"""Whether another card can ever leave the pyramid. A dead end is a position in which none can.

The answer gives no card away. On the first pass it depends on which cards the stock holds, and
not on their order, and those are simply the ones that are nowhere else. Later all have been seen.
"""

from samedeal.engine.cards import RANK
from samedeal.engine.pyramid.position import TOTAL, Position


def stuck(position: Position) -> bool:
    ranks = {RANK[card] for card in position.uncovered()}
    wanted = {TOTAL - rank for rank in ranks}
    if TOTAL in ranks or wanted & ranks:
        return False
    waste = position.waste[0 if position.passes_left else _deepest(position) :]
    return not any(RANK[card] in wanted for card in position.stock + waste)


def _deepest(position: Position) -> int:
    """The index of the lowest card of the waste that can still come to the top on this pass.

    Pairing the tops of the stock and the waste at every chance digs deepest. A pair that is
    passed over only has to be cleared later, by two more cards of the same ranks.
    """
    waste = [RANK[card] for card in position.waste]
    stock = [RANK[card] for card in position.stock if RANK[card] != TOTAL]
    fewest = len(waste)
    while waste:
        if waste[-1] == TOTAL:
            waste.pop()
        elif not stock:
            break
        elif (rank := stock.pop()) + waste[-1] == TOTAL:
            waste.pop()
        else:
            waste.append(rank)
        fewest = min(fewest, len(waste))
    return max(fewest - 1, 0)
