"""Cards, written as rank then suit: ``7H``, ``TD``."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

Card: TypeAlias = str
Cards: TypeAlias = tuple[Card, ...]
# A set of cards with a bit for each, in a fiftieth of the memory that a frozenset takes.
CardBits: TypeAlias = int

RANKS = "A23456789TJQK"
SUITS = "CDHS"
ACE, KING = 1, 13

ORDERED_DECK: Cards = tuple(rank + suit for suit in SUITS for rank in RANKS)
RANK: dict[Card, int] = {card: RANKS.index(card[0]) + 1 for card in ORDERED_DECK}
RED = frozenset(card for card in ORDERED_DECK if card[1] in "DH")
BIT: dict[Card, CardBits] = {card: 1 << place for place, card in enumerate(ORDERED_DECK)}

_SHARED = {card: card for card in ORDERED_DECK}


class Column(NamedTuple):
    """Both parts run from the bottom up. `up` is empty only if `down` is."""

    down: Cards
    up: Cards


def shared(cards: Iterable[Card]) -> Cards:
    """The same cards as the very strings of `ORDERED_DECK`, which every table can share."""
    return tuple(map(_SHARED.__getitem__, cards))


def bits_of(cards: Iterable[Card]) -> CardBits:
    bits = 0
    for card in cards:
        bits |= BIT[card]
    return bits


def rank_letter(rank: int) -> str:
    return RANKS[rank - 1]
