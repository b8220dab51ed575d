"""Why a FreeCell move is refused."""

from samedeal.engine.building import BUILDS_ON
from samedeal.engine.cards import ACE, RANK, RED, Card, Cards, rank_letter
from samedeal.engine.errors import IllegalMove
from samedeal.engine.freecell.position import (
    ANY_CELL,
    CELLS,
    COLUMNS,
    Position,
    most_to_column,
    most_to_gap,
    run_of,
)
from samedeal.engine.notation import FINISH, Move, parse_move


def refusal(position: Position, move: Move) -> IllegalMove:
    if move == FINISH:
        return IllegalMove("freecell.finish_too_early")

    card, _, _, target = parse_move(move)
    source = next((pile for pile in position.columns + position.cells if card in pile), None)
    if source is None:
        return IllegalMove("freecell.stays_on_foundation")
    if card not in run_of(source):
        return IllegalMove("freecell.covered", card=card)
    run = source[source.index(card) :]
    if not target:
        return _nowhere(position, card)
    if target in COLUMNS:
        return _not_on_column(position, card, position.columns[COLUMNS.index(target)])
    if target in (*CELLS, ANY_CELL):
        return _not_in_cell(position, run, target)
    if len(run) > 1:
        return IllegalMove("freecell.run_to_foundation")
    return IllegalMove("freecell.foundation_order")


def _nowhere(position: Position, card: Card) -> IllegalMove:
    """If a column would take the card, only the length of its run can be at fault."""
    fitting = [column for column in position.columns if column and card in BUILDS_ON[column[-1]]]
    if fitting or () in position.columns:
        return _not_on_column(position, card, fitting[0] if fitting else ())
    return IllegalMove("freecell.nowhere_to_go", card=card)


def _not_on_column(position: Position, card: Card, column: Cards) -> IllegalMove:
    if not column:
        return IllegalMove("freecell.run_too_long_for_gap", most=most_to_gap(position))
    if card in column:
        return IllegalMove("freecell.already_there", card=card)
    base = column[-1]
    if card in BUILDS_ON[base]:
        return IllegalMove("freecell.run_too_long", most=most_to_column(position))
    if RANK[base] == ACE:
        return IllegalMove("freecell.nothing_on_ace")
    rank = rank_letter(RANK[base] - 1)
    if base in RED:
        return IllegalMove("freecell.needs_black", rank=rank, base=base)
    return IllegalMove("freecell.needs_red", rank=rank, base=base)


def _not_in_cell(position: Position, run: Cards, target: str) -> IllegalMove:
    if run in position.cells:
        return IllegalMove("freecell.cell_to_cell", card=run[0])
    if len(run) > 1:
        return IllegalMove("freecell.run_to_cell")
    if target == ANY_CELL:
        return IllegalMove("freecell.cells_full")
    return IllegalMove("freecell.cell_taken")
