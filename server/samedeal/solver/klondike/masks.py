"""Sets of cards as the bits of an integer, laid out so that the rules become shifts.

Each rank has four bits, Aces lowest. Twins, the two cards of one rank and colour, are
neighbours. The colours change sides from rank to rank, so the two cards on which a card can be
built always lie four bits above its own pair.

The same layout holds the count of open slots: each pair of bits is then a number from 0 to 2,
how many of those twins end a column. Empty columns are counted above the Kings.
"""

from collections.abc import Iterable, Iterator
from typing import Final, TypeAlias

from samedeal.engine.cards import ORDERED_DECK, RANK, RED, Card

Mask: TypeAlias = int
Bit: TypeAlias = int
Slots: TypeAlias = int

# mypyc writes a `Final` number into the code. Any other is looked up each time that it is used.
DECK_BITS: Final = 52
RANK_BITS: Final = 4
EMPTY_COLUMN: Final = 1 << DECK_BITS
FIRST_TWINS: Final = (EMPTY_COLUMN - 1) // 3
KINGS: Final = 0b1111 << DECK_BITS - RANK_BITS
_EMPTY_COLUMNS: Final = 0b111 << DECK_BITS
# In each rank, the two cards of the colour that lies lower.
_LOW_SIDES: Final = (EMPTY_COLUMN - 1) // 5


def _bit(card: Card) -> Bit:
    side = (RANK[card] + (card in RED)) % 2
    return 1 << (RANK_BITS * (RANK[card] - 1) + 2 * side + (card[1] in "HS"))


BIT: dict[Card, Bit] = {card: _bit(card) for card in ORDERED_DECK}
CARD: dict[Bit, Card] = {bit: card for card, bit in BIT.items()}


def mask_of(cards: Iterable[Card]) -> Mask:
    return sum(BIT[card] for card in cards)


def bits(cards: Mask) -> Iterator[Bit]:
    """Each card, lowest rank first."""
    while cards:
        card = cards & -cards
        yield card
        cards ^= card


def with_twins(cards: Mask | Slots) -> Mask:
    """Both cards of each pair that is not zero."""
    firsts = (cards | cards >> 1) & FIRST_TWINS
    # Not times 3: mypyc shifts a number this large in a register, but multiplies it on the heap.
    return firsts | firsts << 1


def building_on(bases: Mask | Slots) -> Mask:
    """The cards that can be built on any of these, in a column."""
    return with_twins(bases) >> RANK_BITS | (KINGS if bases >= EMPTY_COLUMN else 0)


def twin(card: Bit) -> Bit:
    return card << 1 if card & FIRST_TWINS else card >> 1


def next_in_suit(card: Bit) -> Bit:
    """0 after a King."""
    if card & KINGS:
        return 0
    return card << RANK_BITS + 2 if card & _LOW_SIDES else card << RANK_BITS - 2


def slot_offered(card: Bit) -> Slots:
    """By a card at the end of a column."""
    return card & FIRST_TWINS or card >> 1


def slot_taken(card: Bit) -> Slots:
    return EMPTY_COLUMN if card & KINGS else (card & FIRST_TWINS or card >> 1) << RANK_BITS


def bases(card: Bit) -> Mask:
    """As cards, the two that a card can be built on. As slots, the count of those it can take."""
    if card & KINGS:
        return _EMPTY_COLUMNS
    return (card | twin(card)) << RANK_BITS
