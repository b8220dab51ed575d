"""What the foundations want next, and which cards the columns can do without."""

from samedeal.engine.cards import RANKS, SUITS
from samedeal.solver.klondike.masks import Mask, mask_of

_SAME_COLOUR = {"C": "S", "S": "C", "D": "H", "H": "D"}
_OTHER_COLOUR = {"C": "DH", "S": "DH", "D": "CS", "H": "CS"}
# For each suit and each height, the cards of a foundation that high.
_UP_TO = {
    suit: [mask_of(rank + suit for rank in RANKS[:height]) for height in range(len(RANKS) + 1)]
    for suit in SUITS
}


class Foundations:
    """What follows from the cards at home.

    Attributes:
        ready: The cards that come next in their suit.
        safe: Those of `ready` that no win needs in a column.
        returnable: Those at home that a win might need back in a column.
    """

    def __init__(self, home: Mask) -> None:
        height = {suit: (home & _UP_TO[suit][-1]).bit_count() for suit in SUITS}
        ready = needless = 0
        for suit, up_to in _UP_TO.items():
            ready |= up_to[min(height[suit] + 1, len(RANKS))] & ~home
            # Up to this rank, whatever could be built on a card can go home instead, and so can
            # whatever could be built on that.
            safe_rank = min(
                *(height[other] + 2 for other in _OTHER_COLOUR[suit]),
                height[_SAME_COLOUR[suit]] + 3,
                len(RANKS),
            )
            needless |= up_to[safe_rank]
        self.ready: Mask = ready
        self.safe: Mask = ready & needless
        self.returnable: Mask = home & ~needless
