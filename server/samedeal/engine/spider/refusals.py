"""Why a Spider move is refused."""

from itertools import pairwise

from samedeal.engine.cards import ACE, RANK, Card, Cards, rank_letter
from samedeal.engine.errors import IllegalMove
from samedeal.engine.notation import DRAW, Move, parse_move
from samedeal.engine.spider.position import PLACE, Position, top_run


def refusal(position: Position, move: Move) -> IllegalMove:
    if move == DRAW:
        if position.stock:
            return IllegalMove("spider.draw_with_empty_column")
        return IllegalMove("spider.nothing_to_draw")

    card, _, source, target = parse_move(move)
    up = position.columns[PLACE[source]].up
    if card not in up:
        return IllegalMove("spider.not_in_column", card=card)
    if source == target:
        return IllegalMove("spider.already_there", card=card)
    if card not in top_run(up):
        return _not_a_run(card, up)
    base = position.columns[PLACE[target]].up[-1]
    if RANK[base] == ACE:
        return IllegalMove("spider.nothing_on_ace")
    return IllegalMove("spider.wrong_rank", rank=rank_letter(RANK[base] - 1), base=base)


def _not_a_run(card: Card, up: Cards) -> IllegalMove:
    """Of several copies in the column, the player is taken to mean the one nearest the top."""
    lifted = up[-1 - up[::-1].index(card) :]
    if all(RANK[under] == RANK[over] + 1 for under, over in pairwise(lifted)):
        return IllegalMove("spider.mixed_suits")
    return IllegalMove("spider.out_of_order", card=card)
