"""The columns as strings of bytes, which a search can cut, join and compare very cheaply.

A card is its rank plus 16 times its suit, so the next higher of its suit is one more. A column
runs from the bottom up.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import TypeAlias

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


def as_seen(position: Position) -> Tableau:
    return tuple(
        bytes([FACE_DOWN] * len(down) + [CODE[card] for card in up])
        for down, up in position.columns
    )


@lru_cache(maxsize=4096)
def run_length(column: bytes) -> int:
    """How many cards can move."""
    start = len(column) - 1
    while start > 0 and column[start - 1] == column[start] + 1:
        start -= 1
    return len(column) - start if column else 0


def shifts(tableau: Tableau) -> Iterator[Shift]:
    """Every move, but for those that only choose among empty columns or trade one for another."""
    ranks = [column[-1] & RANK_BITS if column else 0 for column in tableau]
    gap = tableau.index(b"") if b"" in tableau else None
    for source, column in enumerate(tableau):
        run, rank = run_length(column), ranks[source]
        for target, base in enumerate(ranks):
            if 0 < base - rank <= run:
                yield source, base - rank, target
        if gap is not None:
            for count in range(min(run, len(column) - 1), 0, -1):
                yield source, count, gap


def head_rank(tableau: Tableau, shift: Shift) -> int:
    """The rank of the highest card that the move carries."""
    source, count, _ = shift
    return tableau[source][-count] & RANK_BITS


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
    if (
        len(column) >= KING
        and column[-KING] == column[-1] + KING - 1
        and run_length(column) == KING
    ):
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
