"""Random positions that are small enough to search with no pruning."""

import random

from samedeal.engine import tripeaks
from samedeal.engine.cards import KING, ORDERED_DECK, RANK, RANKS, SUITS, Column
from samedeal.engine.klondike.position import COLUMNS, Position, wanted_on_column


def klondike_endgame(seed, draw):
    """A whole deck, with uneven foundations and no empty column."""
    rng = random.Random(seed)
    heights = [rng.randint(4, 10) for _ in SUITS]
    return _klondike(rng, draw, heights, top_rank=KING, columns=len(COLUMNS))


def klondike_miniature(seed, draw):
    """Only the low ranks, in a few columns. Slots are scarce, so every rule is put to work."""
    rng = random.Random(seed)
    top_rank = rng.randint(5, 7)
    heights = [rng.randint(0, top_rank - 2) for _ in SUITS]
    return _klondike(rng, draw, heights, top_rank, columns=rng.randint(2, 4))


def _klondike(rng, draw, heights, top_rank, columns):
    foundations = tuple(
        tuple(rank + suit for rank in RANKS[:height])
        for suit, height in zip(SUITS, heights, strict=True)
    )
    home = {card for pile in foundations for card in pile}
    cards = [card for card in ORDERED_DECK if RANK[card] <= top_rank and card not in home]
    rng.shuffle(cards)

    piles = [Column((), (cards.pop(),)) for _ in range(columns)]
    for place in rng.choices(range(columns), k=rng.randint(0, 4)):
        if fitting := [card for card in cards if card in wanted_on_column(piles[place])]:
            cards.remove(fitting[0])
            piles[place] = piles[place]._replace(up=(*piles[place].up, fitting[0]))
    talon = cards[: rng.randint(0, 8)]
    # Most face-down cards go to a few columns, or nearly every position would be won.
    depths = [rng.random() ** 3 for _ in piles]
    for card in cards[len(talon) :]:
        (place,) = rng.choices(range(columns), depths)
        piles[place] = piles[place]._replace(down=(*piles[place].down, card))

    piles += [Column((), ())] * (len(COLUMNS) - columns)
    turned = rng.randint(0, len(talon))
    return Position(draw, tuple(talon[turned:]), tuple(talon[:turned]), tuple(piles), foundations)


def tripeaks_endgame(seed):
    rng = random.Random(seed)
    deck = rng.sample(ORDERED_DECK, len(ORDERED_DECK))
    position = tripeaks.TriPeaks().deal(tuple(deck))
    peaks = position.peaks
    for _ in range(rng.randint(13, 26)):
        taken = rng.choice(tripeaks.Position(peaks, (), ()).free_cards())
        peaks = tuple(None if card == taken else card for card in peaks)
    return tripeaks.Position(peaks, position.stock[: rng.randint(0, 23)], position.waste)
