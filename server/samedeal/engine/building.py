"""Columns that build down in alternating colours, and foundations that build up by suit."""

from functools import cache

from samedeal.engine.cards import ACE, ORDERED_DECK, RANK, RED, SUITS, Card, Cards
from samedeal.engine.notation import FINISH, Move, parse_move

SUIT_IN_ORDER = {suit: tuple(card for card in ORDERED_DECK if card[1] == suit) for suit in SUITS}
ACES: Cards = tuple(card for card in ORDERED_DECK if RANK[card] == ACE)
BUILDS_ON: dict[Card, Cards] = {
    base: tuple(
        card
        for card in ORDERED_DECK
        if RANK[card] == RANK[base] - 1 and (card in RED) != (base in RED)
    )
    for base in ORDERED_DECK
}
# The next card of each foundation, or none after a King.
FOLLOWS = {top: SUIT_IN_ORDER[top[1]][RANK[top] : RANK[top] + 1] for top in ORDERED_DECK}


def wanted_on_foundation(pile: Cards) -> Cards:
    return FOLLOWS[pile[-1]] if pile else ACES


def completed(foundations: tuple[Cards, ...]) -> tuple[Cards, ...]:
    """With every card home. The empty ones take the suits that are left, in order."""
    started = [pile[0][1] for pile in foundations if pile]
    unstarted = (suit for suit in SUITS if suit not in started)
    return tuple(SUIT_IN_ORDER[pile[0][1] if pile else next(unstarted)] for pile in foundations)


def safe_moves_home(
    foundations: tuple[Cards, ...], moves: tuple[Move, ...], kept: Cards = ()
) -> tuple[Move, ...]:
    """Finish, or else each card's move to a foundation, if no card can have a use for it.

    The moves to the foundations must come first in `moves`. The `kept` cards stay in any case.
    """
    if FINISH in moves:
        return (FINISH,)
    safe: dict[Card, Move] = {}
    for move in moves:
        parsed = parse_move(move)
        if not parsed.target.startswith("f"):
            break
        card = parsed.card
        if card not in kept and _home_before(card).issubset(sum(foundations, ())):
            safe.setdefault(card, move)
    return tuple(safe.values())


@cache
def _home_before(card: Card) -> frozenset[Card]:
    """With these home, the two cards that could lie on it have no reason to come back."""
    if (rank := RANK[card]) <= ACE + 1:
        return frozenset()
    alike = (each for each in ORDERED_DECK if (each in RED) == (card in RED))
    return frozenset((*BUILDS_ON[card], *(each for each in alike if RANK[each] == rank - 3)))
