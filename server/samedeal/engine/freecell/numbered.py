"""The deals that FreeCell players know by number, from seeds such as ``#617``."""

import re

from samedeal.engine.cards import RANKS, SUITS, Cards
from samedeal.engine.shuffle import clean_seed

NUMBERED_SHUFFLE = "freecell-numbered/1"
_LAST_NUMBER = 1_000_000


def deal_number(seed: str) -> int | None:
    """None for an ordinary seed. Raises `BadSeed` as `clean_seed` does."""
    digits = re.fullmatch("#([0-9]+)", clean_seed(seed))
    return int(digits[1]) if digits and 1 <= int(digits[1]) <= _LAST_NUMBER else None


def numbered_deck(number: int) -> Cards:
    """Each card is picked by the linear congruential generator that first made these deals."""
    left = [rank + suit for rank in RANKS for suit in SUITS]
    state, deck = number, []
    while left:
        state = (214013 * state + 2531011) % 2**31
        pick = state // 2**16 % len(left)
        left[pick], left[-1] = left[-1], left[pick]
        deck.append(left.pop())
    return tuple(deck)
