"""Pyramid positions that are small enough to search with no pruning."""

import random

from samedeal.engine.cards import KING, ORDERED_DECK, RANK
from samedeal.engine.pyramid.position import PLACES, TOTAL, TURNOVERS, Position


def small_position(seed, game):
    """Kings and a few ranks that pair, so that most cards have a choice of partners."""
    rng = random.Random(seed)
    low = rng.sample(range(1, 7), rng.randint(2, 3))
    ranks = {KING, *low, *(TOTAL - rank for rank in low)}
    cards = [card for card in ORDERED_DECK if RANK[card] in ranks]
    rng.shuffle(cards)

    pyramid = list(game.deal(ORDERED_DECK).pyramid)
    for _ in range(PLACES - rng.randint(2, 10)):
        pyramid[pyramid.index(rng.choice(Position(tuple(pyramid), ()).uncovered()))] = None
    pyramid = tuple(card and cards.pop() for card in pyramid)

    talon = tuple(cards[: rng.randint(4, 14)])
    drawn = rng.randint(0, len(talon))
    # Mostly the last pass, on which the order of the talon matters most.
    passes_left = rng.choice((0, 0, 0, 1, 1, TURNOVERS))
    return Position(pyramid, talon[drawn:], talon[:drawn], passes_left=passes_left)


def identity(position):
    """Leaves out the score and the cards removed."""
    return position.pyramid, position.stock, position.waste, position.passes_left
