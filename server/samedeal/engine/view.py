"""What a player may see of a position, and how two such views differ."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from samedeal.engine.cards import BIT, CardBits, Cards

WASTE_SHOWN = 3


class Pile(NamedTuple):
    """How many cards lie unshown at the bottom, then the shown ones, bottom first."""

    hidden: int
    cards: Cards


View: TypeAlias = Mapping[str, Pile]


def showing_top(cards: Cards, count: int) -> Pile:
    """A pile of which only the top `count` cards are shown."""
    hidden = len(cards) - count
    return Pile(hidden, cards[hidden:]) if hidden > 0 else Pile(0, cards)


def shown_cards(view: View) -> CardBits:
    """Every card whose face is in the view."""
    shown = 0
    for _, cards in view.values():
        for card in cards:
            shown |= BIT[card]
    return shown


def diff(before: View, after: View) -> View:
    """The piles that changed. Laid over `before`, they give `after`."""
    return {name: pile for name, pile in after.items() if before[name] != pile}
