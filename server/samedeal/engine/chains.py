"""What games share in which a card is taken onto the waste if it is one rank away from its top."""

from samedeal.engine.cards import ACE, KING, ORDERED_DECK, RANK, Card, rank_letter
from samedeal.engine.errors import IllegalMove


def joins(card: Card, other: Card) -> bool:
    """Whether one card may be taken onto the other. King and Ace do not join."""
    return abs(RANK[card] - RANK[other]) == 1


JOINING = {
    top: frozenset(card for card in ORDERED_DECK if joins(card, top)) for top in ORDERED_DECK
}


def does_not_join(family: str, card: Card, top_card: Card) -> IllegalMove:
    """Why a free card cannot be taken. `family` is the game's key under ``refusal``."""
    rank = RANK[top_card]
    if {RANK[card], rank} == {ACE, KING}:
        return IllegalMove(f"{family}.king_and_ace")
    top = rank_letter(rank)
    wanted = [rank_letter(each) for each in (rank - 1, rank + 1) if ACE <= each <= KING]
    if len(wanted) == 1:
        return IllegalMove(f"{family}.needs_rank", rank=wanted[0], top=top)
    return IllegalMove(f"{family}.needs_either_rank", lower=wanted[0], higher=wanted[1], top=top)
