"""An easier game, in which every card of the talon is free all the time.

It can copy any real line, so a loss here is a real loss. It has far fewer states, because all
that matters of the talon is how many cards of each rank are left.
"""

from samedeal.engine.pyramid.layout import Layout
from samedeal.engine.pyramid.masks import PYRAMID, TALON, Mask, bits, last, uncovered
from samedeal.solver.budget import Budget


class OpenTalon:
    """Keeps every verdict, also from a search that ran out of budget."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._verdicts: dict[Mask, bool] = {}

    def wins(self, left: Mask, budget: Budget) -> bool:
        if not left & PYRAMID:
            return True
        if left not in self._verdicts:
            budget.spend()
            layout = self._layout
            self._verdicts[left] = any(
                self.wins(layout.without_free_kings(left ^ pair), budget)
                for pair in self._pairs(left)
                if not layout.strands(left, pair)
            )
        return self._verdicts[left]

    def _pairs(self, left: Mask) -> list[Mask]:
        """Any partner in the talon is as good as another, so only the last is tried."""
        free, partners = uncovered(left & PYRAMID), self._layout.partners
        return [
            card | partner
            for card in bits(free)
            for partner in bits(partners[card] & free & -card | last(partners[card] & left & TALON))
        ]
