"""A position in a game of chains, whatever the shape in which its cards are laid out."""

from typing import NamedTuple

from samedeal.engine.cards import Card, Cards


class Tableau(NamedTuple):
    """Places are numbered from the back, so a card's holders come after it.

    Attributes:
        cards: For each place, None if its card has been taken.
        holders: For each place, those that must be empty before its card is free, leftmost first.
        tops: The top of the waste, then the stock in drawing order.
        face_up: Whether the cards that are not free are on show too.
    """

    cards: tuple[Card | None, ...]
    holders: tuple[tuple[int, ...], ...]
    tops: Cards
    face_up: bool
