"""Why a Pyramid move is refused."""

from samedeal.engine.cards import RANK, Card, Cards, rank_letter
from samedeal.engine.errors import IllegalMove, not_on_show
from samedeal.engine.notation import DRAW, Move
from samedeal.engine.pyramid.position import COVERS, DISCARD_SHOWN, TOTAL, Position, cards_of
from samedeal.engine.view import WASTE_SHOWN


def refusal(position: Position, move: Move) -> IllegalMove:
    if move == DRAW:
        if position.waste:
            return IllegalMove("pyramid.no_passes_left")
        return IllegalMove("pyramid.nothing_to_draw")

    cards, free = cards_of(move), position.free_cards()
    shown = (*position.waste[-WASTE_SHOWN:], *position.discard[-DISCARD_SHOWN:])
    if any(card not in (*position.pyramid, *free, *shown) for card in cards):
        return not_on_show()
    if len(set(cards)) < len(cards):
        return IllegalMove("pyramid.same_card", card=cards[0])
    for card in cards:
        if card not in free:
            return _not_free(position, card, cards)
    for card in cards:
        if RANK[card] == TOTAL:
            return IllegalMove("pyramid.king_goes_alone")
    card, rank = cards[0], rank_letter(TOTAL - RANK[cards[0]])
    if len(cards) == 1:
        return IllegalMove("pyramid.needs_partner", card=card, rank=rank)
    return IllegalMove("pyramid.not_thirteen", card=card, rank=rank)


def _not_free(position: Position, card: Card, named: Cards) -> IllegalMove:
    if card in position.waste:
        return IllegalMove("pyramid.not_top_of_waste")
    if card in position.discard:
        return IllegalMove("pyramid.already_removed", card=card)
    for place in COVERS[position.pyramid.index(card)]:
        if (cover := position.pyramid[place]) and cover in named:
            return IllegalMove("pyramid.covered_by_partner", card=card, cover=cover)
    return IllegalMove("pyramid.covered", card=card)
