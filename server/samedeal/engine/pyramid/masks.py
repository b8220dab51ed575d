"""Sets of cards as bits, by where they lie: the pyramid's places, then the talon in drawing order.

The talon is the waste and the stock together. Neither drawing nor turning over changes its order.
"""

from collections.abc import Iterator
from functools import cache
from typing import TypeAlias

from samedeal.engine.pyramid.position import COVERS, PLACES

Mask: TypeAlias = int
# A mask of one card.
Bit: TypeAlias = int

PYRAMID: Mask = (1 << PLACES) - 1
TALON: Mask = ~PYRAMID


def bits(cards: Mask) -> Iterator[Bit]:
    while cards:
        yield (card := cards & -cards)
        cards ^= card


def last(cards: Mask) -> Bit:
    """0 if there are none."""
    return 1 << cards.bit_length() >> 1


# A pyramid has only 1,430 shapes.
@cache
def uncovered(shape: Mask) -> Mask:
    return sum(card for card in bits(shape) if not shape & _IN_FRONT[card])


@cache
def _in_front(place: int) -> Mask:
    cards = 0
    for cover in COVERS[place]:
        cards |= 1 << cover | _in_front(cover)
    return cards


_IN_FRONT = {1 << place: _in_front(place) for place in range(PLACES)}
# For each place, those that are never free with it, as one of the two must go before the other.
NEVER_FREE_WITH: dict[Bit, Mask] = {
    card: front | sum(behind for behind in _IN_FRONT if card & _IN_FRONT[behind])
    for card, front in _IN_FRONT.items()
}
