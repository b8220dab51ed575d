"""A position with every card known, as the searches hold it, and the way back to taps."""

from typing import Any, NamedTuple, TypeAlias

from samedeal.engine.notation import DRAW, Move
from samedeal.engine.spider.position import COLUMNS, Position
from samedeal.engine.spider.tableau import (
    CODE,
    FACE_DOWN,
    Shift,
    Tableau,
    shifted,
    with_cards,
    written,
)

# A step, which is None for a draw, and the trail before it. Lines that share a start share it.
# The earlier trail is `Any` because mypyc cannot compile a recursive alias.
Trail: TypeAlias = tuple[Shift | None, Any] | None


class Layout(NamedTuple):
    """`rows` is the stock: the cards of each draw to come, from the first column to the last."""

    tableau: Tableau
    rows: tuple[bytes, ...]


def layout_of(position: Position) -> Layout:
    tableau = tuple(
        bytes([CODE[card] + FACE_DOWN for card in down] + [CODE[card] for card in up])
        for down, up in position.columns
    )
    stock, width = bytes(CODE[card] for card in reversed(position.stock)), len(COLUMNS)
    return Layout(tableau, tuple(stock[at : at + width] for at in range(0, len(stock), width)))


def must_fill(tableau: Tableau) -> bool:
    """Whether an empty column stops a draw."""
    return b"" in tableau and sum(map(len, tableau)) >= len(tableau)


def drawn(tableau: Tableau, row: bytes) -> Tableau:
    return tuple([with_cards(column, row[at : at + 1]) for at, column in enumerate(tableau)])


def taps(layout: Layout, trail: Trail) -> tuple[Move, ...]:
    steps = []
    while trail:
        step, trail = trail
        steps.append(step)
    tableau, rows, moves = layout.tableau, iter(layout.rows), []
    for step in reversed(steps):
        moves.append(written(tableau, step) if step else DRAW)
        tableau = shifted(tableau, step) if step else drawn(tableau, next(rows))
    return tuple(moves)
