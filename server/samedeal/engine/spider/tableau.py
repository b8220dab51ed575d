"""The columns as strings of bytes, which a search can cut, join and compare very cheaply.

A card is its rank plus 16 times its suit, so the next higher of its suit is one more. A column
runs from the bottom up.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from samedeal.engine.cards import KING, ORDERED_DECK, RANK, SUITS
from samedeal.engine.notation import Move
from samedeal.engine.spider.position import MOVES, Position

Tableau: TypeAlias = tuple[bytes, ...]
# The column that a run leaves, how many cards it has, and the column that it goes to.
Shift: TypeAlias = tuple[int, int, int]

RANK_BITS = 15
# Added to a card that lies face down. Alone, it is a card that the player does not know.
FACE_DOWN = 128
CODE = {card: RANK[card] + 16 * SUITS.index(card[1]) for card in ORDERED_DECK}
_CARD = {code: card for card, code in CODE.items()}

# What stands between a column and a win, as a player would weigh it.
_IN_USE = 10
_PER_FACE_DOWN = 6
_PER_CHANGE_OF_SUIT = 4
_PER_BREAK_IN_RANK = 8


class Shape(NamedTuple):
    """What a player sees in a column.

    Attributes:
        run: How many cards can move.
        rank: Of the top card; 0 in an empty column.
        disorder: Lower is better, and an empty column has none.
    """

    run: int
    rank: int
    disorder: int


def as_seen(position: Position) -> Tableau:
    return tuple(
        bytes([FACE_DOWN] * len(down) + [CODE[card] for card in up])
        for down, up in position.columns
    )


@lru_cache(maxsize=8192)
def shape(column: bytes) -> Shape:
    if not column:
        return Shape(0, 0, 0)
    run, disorder = 1, _IN_USE
    for under, over in pairwise(column):
        run = run + 1 if under == over + 1 else 1
        if under >= FACE_DOWN:
            disorder += _PER_FACE_DOWN
        elif under & RANK_BITS != (over & RANK_BITS) + 1:
            disorder += _PER_BREAK_IN_RANK
        elif run == 1:
            disorder += _PER_CHANGE_OF_SUIT
    return Shape(run, column[-1] & RANK_BITS, disorder)


def disorder(tableau: Tableau) -> int:
    return sum([shape(column).disorder for column in tableau])


def shifts(tableau: Tableau) -> Iterator[Shift]:
    """Every move, but for those that only choose among empty columns or trade one for another."""
    shapes = list(map(shape, tableau))
    gap = tableau.index(b"") if b"" in tableau else None
    for source, (run, rank, _) in enumerate(shapes):
        for target, (_, base, _) in enumerate(shapes):
            if 0 < base - rank <= run:
                yield source, base - rank, target
        if gap is not None:
            for count in range(min(run, len(tableau[source]) - 1), 0, -1):
                yield source, count, gap


def shifted(tableau: Tableau, shift: Shift) -> Tableau:
    source, count, target = shift
    columns = list(tableau)
    columns[source] = without(tableau[source], count)
    columns[target] = with_cards(tableau[target], tableau[source][-count:])
    return tuple(columns)


def without(column: bytes, count: int) -> bytes:
    """The column once its top cards have gone, and an uncovered card has turned."""
    left = column[:-count]
    return left[:-1] + bytes([left[-1] - FACE_DOWN]) if left and left[-1] >= FACE_DOWN else left


def with_cards(column: bytes, cards: bytes) -> bytes:
    """The column once cards have come, and a run that they complete has gone."""
    column += cards
    if len(column) >= KING and column[-KING] == column[-1] + KING - 1 and shape(column).run == KING:
        return without(column, KING)
    return column


def is_gain(tableau: Tableau, shift: Shift) -> bool:
    """Whether the move turns a card or sends a run home."""
    source, count, target = shift
    column, base = tableau[source], tableau[target]
    if count < len(column) and column[-count - 1] >= FACE_DOWN:
        return True
    return len(base) + count >= KING and len(with_cards(base, column[-count:])) < len(base)


def joins_made(tableau: Tableau, shift: Shift) -> int:
    """1 if the move makes one run of two, -1 if it makes two of one, or else 0."""
    source, count, target = shift
    column, base = tableau[source], tableau[target]
    higher = column[-count] + 1
    split = count < len(column) and column[-count - 1] == higher
    return (bool(base) and base[-1] == higher) - split


def written(tableau: Tableau, shift: Shift) -> Move:
    source, count, target = shift
    return MOVES[_CARD[tableau[source][-count]]][source][target]
