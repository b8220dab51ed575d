"""Deals and positions for tests."""

import contextlib
from functools import cache

import pytest

from samedeal.engine.cards import ORDERED_DECK, RANK, Column
from samedeal.engine.errors import RuleError
from samedeal.engine.games import GAMES
from samedeal.engine.klondike.position import Position
from samedeal.engine.state import GameState
from samedeal.words import english
from tools import tour

# Following the hints wins these.
WINNABLE = {
    "klondike-1": "s106",
    "klondike-3": "s25",
    "tripeaks": "s146",
    "golf": "s274",
    "pyramid": "s437",
    "freecell": "s49",
    "spider-1": "s72",
    "spider-2": "s48",
    "spider-4": "s2787",
}
# A fresh deal of these is found in a moment, which is not so for every game.
QUICK_GAMES = ("klondike-1", "klondike-3", "tripeaks", "pyramid")
# No way of playing wins this deal of TriPeaks.
LOST = "s0"


def dealt(game, seed=None):
    rules = GAMES[game]
    return GameState.deal(rules, rules.shuffled(WINNABLE[game] if seed is None else seed))


def after(state, *moves):
    for move in moves:
        state = state.play(move)
    return state


@cache
def hinted_line(game, seed=None):
    return tuple(tour.hinted_line(game, WINNABLE[game] if seed is None else seed))


def line_to_progress(game, progress):
    """The start of the winning line, up to the move that reaches `progress`."""
    state = dealt(game)
    for count, move in enumerate(hinted_line(game), 1):
        if (state := state.play(move)).progress >= progress:
            return hinted_line(game)[:count]
    raise ValueError(progress)


def klondike(*columns, draw=1, stock="", waste="", home=""):
    """A state from text. A column is "down cards | up cards"; the stock is in drawing order.

    `home` names the top card of each foundation.
    """
    piles = []
    for text in (*columns, *[""] * (7 - len(columns))):
        down, _, up = text.rpartition("|")
        piles.append(Column(tuple(down.split()), tuple(up.split())))
    foundations = [
        tuple(card for card in ORDERED_DECK if card[1] == top[1] and RANK[card] <= RANK[top])
        for top in home.split()
    ]
    position = Position(
        draw,
        stock=tuple(reversed(stock.split())),
        waste=tuple(waste.split()),
        columns=tuple(piles),
        foundations=(*foundations, *[()] * (4 - len(foundations))),
        most_home=sum(map(len, foundations)),
    )
    return GameState.at(GAMES[f"klondike-{draw}"], position)


def deck_with(places):
    """A deck with the given cards at the given places, counted from 1, and the rest in order."""
    rest = (card for card in ORDERED_DECK if card not in places.values())
    return tuple(places.get(place) or next(rest) for place in range(1, 53))


def card_name(card):
    return english(f"card.{card}")


@contextlib.contextmanager
def rejected(reason, **params):
    with pytest.raises(RuleError) as caught:
        yield
    assert (caught.value.reason, caught.value.params) == (reason, params)


def seen_faces(state, deck=ORDERED_DECK):
    """The faces that have been on show. A game with copies needs the `deck` as it was dealt."""
    return set(state.game.remembered(deck, state.seen)) - {None}
