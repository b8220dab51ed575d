"""From a search's steps back to moves."""

from samedeal.engine.freecell.layout import CELL, FACES, GAP, HOME, Step
from samedeal.engine.freecell.position import (
    CELLS,
    COLUMNS,
    FOUNDATIONS,
    MOVE_TO,
    Position,
)
from samedeal.engine.notation import Move


def move_of(position: Position, step: Step) -> Move:
    """The move that makes a step from this position's layout."""
    card, place = FACES[step[0]], step[1]
    if place == CELL:
        pile = CELLS[position.cells.index(())]
    elif place == GAP:
        pile = COLUMNS[position.columns.index(())]
    elif place == HOME:
        suits = [pile[0][1] if pile else "" for pile in position.foundations]
        pile = FOUNDATIONS[suits.index(card[1] if card[1] in suits else "")]
    else:
        pile = COLUMNS[[column[-1:] for column in position.columns].index((FACES[place],))]
    return MOVE_TO[pile][card]
