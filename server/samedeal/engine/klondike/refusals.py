"""Why a Klondike move is refused."""

from samedeal.engine.cards import ACE, RANK, RED, Card, Column, rank_letter
from samedeal.engine.errors import IllegalMove, not_on_show
from samedeal.engine.klondike.position import COLUMNS, Position, column_of
from samedeal.engine.notation import DRAW, FINISH, Move, parse_move
from samedeal.engine.view import WASTE_SHOWN


def refusal(position: Position, move: Move) -> IllegalMove:
    if move == DRAW:
        return IllegalMove("klondike.nothing_to_draw")
    if move == FINISH:
        if position.face_down:
            return IllegalMove("klondike.finish_with_cards_face_down")
        return IllegalMove("klondike.finish_with_cards_in_stock")

    card, _, _, target = parse_move(move)
    source = column_of(position, card)
    on_foundation = any(pile[-1:] == (card,) for pile in position.foundations)
    if card in position.waste[-WASTE_SHOWN:-1]:
        return IllegalMove("klondike.not_top_of_waste")
    if source is None and not on_foundation and position.waste[-1:] != (card,):
        return not_on_show()
    if target in COLUMNS:
        return _not_on_column(card, position.columns[COLUMNS.index(target)])
    if on_foundation:
        return IllegalMove("klondike.off_foundation_needs_column")
    if not target:
        return IllegalMove("klondike.nowhere_to_go", card=card)
    if source is not None and position.columns[source].up[-1] != card:
        return IllegalMove("klondike.run_to_foundation")
    return IllegalMove("klondike.foundation_order")


def _not_on_column(card: Card, column: Column) -> IllegalMove:
    if not column.up:
        return IllegalMove("klondike.needs_king")
    if card in column.up:
        return IllegalMove("klondike.already_there", card=card)
    base = column.up[-1]
    if RANK[base] == ACE:
        return IllegalMove("klondike.nothing_on_ace")
    rank = rank_letter(RANK[base] - 1)
    if base in RED:
        return IllegalMove("klondike.needs_black", rank=rank, base=base)
    return IllegalMove("klondike.needs_red", rank=rank, base=base)
