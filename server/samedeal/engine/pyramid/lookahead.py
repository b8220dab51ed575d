"""Hints."""

from samedeal.engine.cards import CardBits
from samedeal.engine.notation import DRAW, Move
from samedeal.engine.pyramid.dead_end import stuck
from samedeal.engine.pyramid.position import Position, apply, removals


def hint(position: Position, seen: CardBits) -> Move | None:
    """The move that takes most from the pyramid."""
    if stuck(position):
        return None
    moves = removals(position.free_cards())
    return max(moves, key=lambda move: apply(position, move).pyramid.count(None), default=DRAW)
