"""Cards, written as rank then suit: ``7H``, ``TD``."""

import functools
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeAlias, TypeVar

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
# The columns of about two thousand games.
_PILES_CACHED = 16_384

_Result = TypeVar("_Result")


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


def once_per_pile(work: Callable[[Cards], _Result]) -> Callable[[Cards], _Result]:
    """Caches what is worked out from a pile. A move changes two, so the others are found again."""
    return functools.lru_cache(maxsize=_PILES_CACHED)(work)
