"""A Spider position, the moves it allows, and what they do to it."""

from itertools import pairwise
from typing import NamedTuple

from samedeal.engine.building import FOLLOWS
from samedeal.engine.cards import KING, ORDERED_DECK, RANK, Card, Cards, Column
from samedeal.engine.notation import DRAW, Move, parse_move

COLUMNS = tuple(f"t{number}" for number in range(1, 11))
FOUNDATIONS = tuple(f"f{number}" for number in range(1, 9))
CARDS = KING * len(FOUNDATIONS)
FACE_DOWN_AT_DEAL = 44

PLACE = {name: place for place, name in enumerate(COLUMNS)}
# Spelled once, so that every table's moves and history share the strings.
MOVES = {
    card: [[f"{card}@{source}>{target}" for target in COLUMNS] for source in COLUMNS]
    for card in ORDERED_DECK
}


_GAP = Column((), ())


class Position(NamedTuple):
    """The top of a pile is its last card, and `home` holds the foundations that are filled.

    A join is a card on the next higher of its suit, and a run is all joins. `joins` counts those
    on show in the columns, and each move keeps it up. `joins_undone` is how far they are below
    their most since a card last came into view or went home. It lets a hint tell a real gain from
    mending a run that was just split.
    """

    stock: Cards
    columns: tuple[Column, ...]
    home: tuple[Cards, ...]
    joins: int
    moves_made: int
    joins_undone: int = 0


def laid_out(
    stock: Cards, columns: tuple[Column, ...], home: tuple[Cards, ...] = (), moves_made: int = 0
) -> Position:
    joins = sum(under in FOLLOWS[over] for _, up in columns for under, over in pairwise(up))
    return Position(stock, columns, home, joins, moves_made)


def deal(deck: Cards) -> Position:
    laid = FACE_DOWN_AT_DEAL + len(COLUMNS)
    piles = (deck[place : laid : len(COLUMNS)] for place in range(len(COLUMNS)))
    return laid_out(deck[laid:][::-1], tuple(Column(pile[:-1], pile[-1:]) for pile in piles))


def top_run(cards: Cards) -> Cards:
    """The cards of a column that can move."""
    start = len(cards) - 1
    while start > 0 and cards[start - 1] in FOLLOWS[cards[start]]:
        start -= 1
    return cards[start:]


def card_moves(position: Position) -> list[Move]:
    """From left to right, and for each card those to an empty column last."""
    ups = [column.up for column in position.columns]
    gaps = tuple([place for place, up in enumerate(ups) if not up])
    # The columns that take a card of each rank.
    takers = [gaps] * (KING + 1)
    for place in reversed(range(len(ups))):
        if up := ups[place]:
            rank = RANK[up[-1]] - 1
            takers[rank] = (place, *takers[rank])
    return [
        MOVES[card][source][target]
        for source, up in enumerate(ups)
        for card in top_run(up)
        for target in takers[RANK[card]]
    ]


def can_draw(position: Position) -> bool:
    columns = position.columns
    return bool(position.stock) and (
        _GAP not in columns or sum(len(down + up) for down, up in columns) < len(columns)
    )


def apply(position: Position, move: Move) -> Position:
    if move == DRAW:
        return _draw(position)
    card, _, source, target = parse_move(move)
    return _move_run(position, card, PLACE[source], PLACE[target])


def _draw(position: Position) -> Position:
    stock, home = list(position.stock), list(position.home)
    columns = tuple(_settled(down, (*up, stock.pop()), home) for down, up in position.columns)
    return laid_out(tuple(stock), columns, tuple(home), position.moves_made + 1)


def _move_run(position: Position, card: Card, source: int, target: int) -> Position:
    columns, home = list(position.columns), list(position.home)
    (down, up), base = columns[source], columns[target]
    cut = len(up) - 1 - (RANK[card] - RANK[up[-1]])
    left, run = up[:cut], up[cut:]
    columns[source] = _settled(down, left, home)
    columns[target] = _settled(base.down, base.up + run, home)

    moves_made = position.moves_made + 1
    if len(home) > len(position.home):
        return laid_out(position.stock, tuple(columns), tuple(home), moves_made)
    joined = _joins(base.up, card) - _joins(left, card)
    undone = max(position.joins_undone - joined, 0) if columns[source].down == down else 0
    joins = position.joins + joined
    return Position(position.stock, tuple(columns), position.home, joins, moves_made, undone)


def _joins(under: Cards, card: Card) -> bool:
    return bool(under) and under[-1] in FOLLOWS[card]


def _settled(down: Cards, up: Cards, home: list[Cards]) -> Column:
    """The column once a whole run has left it for `home`, and an uncovered card has turned."""
    if len(up) >= KING and len(run := top_run(up)) == KING:
        home.append(run[::-1])
        up = up[:-KING]
    return Column(down, up) if up else Column(down[:-1], down[-1:])
