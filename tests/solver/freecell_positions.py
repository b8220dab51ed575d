"""FreeCell positions: written out, or random and cramped enough to search with no pruning."""

import random

from samedeal.engine.building import BUILDS_ON
from samedeal.engine.cards import ORDERED_DECK, RANK, SUITS
from samedeal.engine.freecell.position import CELLS, COLUMNS, FOUNDATIONS, Position
from samedeal.engine.freecell.progress import work_in
from samedeal.engine.games import GAMES
from samedeal.engine.state import GameState


def freecell(*columns, cells="", home=""):
    """A state from text. `home` names the top card of each foundation."""
    return GameState.at(
        GAMES["freecell"],
        _position(
            [column.split() for column in columns],
            cells.split(),
            [_suit_up_to(top[1], RANK[top]) for top in home.split()],
        ),
    )


def small_position(seed, game):
    """A whole deck, with uneven foundations, a few runs, and every cell full."""
    rng = random.Random(seed)
    foundations = [_suit_up_to(suit, rng.randint(0, 4)) for suit in SUITS]
    cards = [card for card in game.deck if not any(card in pile for pile in foundations)]
    # Low cards tend to lie deep, or nearly every position would be won.
    cards.sort(key=lambda card: RANK[card] + rng.uniform(0, 25))
    cells = [cards.pop() for _ in CELLS]
    columns = [cards[first :: len(COLUMNS)] for first in range(len(COLUMNS))]
    for column in rng.choices(columns, k=3):
        for other in columns:
            if fitting := [card for card in other[:-1] if card in BUILDS_ON[column[-1]]]:
                other.remove(fitting[0])
                column.append(fitting[0])
                break
    return _position(columns, cells, foundations)


def identity(position):
    """Leaves out the order of the piles. The cards that are not here are home."""
    return frozenset(position.columns), frozenset(position.cells)


def _suit_up_to(suit, rank):
    return [card for card in ORDERED_DECK if card[1] == suit and RANK[card] <= rank]


def _position(columns, cells, foundations):
    columns, cells = _padded(columns, COLUMNS), _padded([[card] for card in cells], CELLS)
    work = work_in(columns, cells)
    return Position(columns, cells, _padded(foundations, FOUNDATIONS), work, work)


def _padded(piles, names):
    return (*map(tuple, piles), *[()] * (len(names) - len(piles)))
