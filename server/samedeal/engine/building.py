"""Columns that build down in alternating colours, and foundations that build up by suit."""

from samedeal.engine.cards import ACE, ORDERED_DECK, RANK, RED, SUITS, Card, Cards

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
