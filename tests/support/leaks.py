"""Finding the cards that messages give away."""

import re

from samedeal.engine.cards import ORDERED_DECK
from samedeal.words import CATALOGUE
from tests.support.deals import card_name


def texts(value):
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list):
        return [text for part in value for text in texts(part)]
    return [value] if isinstance(value, str) else []


def cards_named(messages):
    # These give an example of the notation, which is always the same.
    examples = [text for key, text in CATALOGUE.items() if key.endswith(".not_a_move")]
    words = " ".join(text for text in texts(messages) if text not in examples)
    in_notation = set(re.findall(r"\b[A2-9TJQK][CDHS]\b", words))
    return in_notation | {card for card in ORDERED_DECK if card_name(card) in words}
