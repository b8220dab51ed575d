"""Golf: seven open columns, one pass through the stock, and King and Ace do not join."""

from functools import cache

from msgspec import Struct

from samedeal.engine.cards import Card, CardBits, Cards
from samedeal.engine.chains import JOINING, does_not_join
from samedeal.engine.errors import IllegalMove, not_on_show
from samedeal.engine.game import Game
from samedeal.engine.notation import DRAW, Move, Notation
from samedeal.engine.view import WASTE_SHOWN, Pile, View, showing_top

COLUMNS = tuple(f"t{number}" for number in range(1, 8))
ROWS = 5
_DEALT = ROWS * len(COLUMNS)
_PER_CARD_TO_SPARE = 10


class Position(Struct, frozen=True, gc=False):
    """The top of a pile is its last card. `chain` counts the cards taken since the last draw."""

    columns: tuple[Cards, ...]
    stock: Cards
    waste: Cards
    chain: int = 0
    score: int = 0


class Golf(Game[Position]):
    id = "golf"
    goal = _DEALT
    notation = Notation(words=(DRAW,), reason="golf.not_a_move")
    sprint_s = 5 * 60

    def deal(self, deck: Cards) -> Position:
        columns = tuple(deck[first : _DEALT : len(COLUMNS)] for first in range(len(COLUMNS)))
        return Position(columns, stock=deck[:_DEALT:-1], waste=(deck[_DEALT],))

    def moves(self, position: Position) -> tuple[Move, ...]:
        takes = _takes(position.columns, position.waste[-1])
        return (*takes, DRAW) if position.stock else takes

    def refusal(self, position: Position, move: Move) -> IllegalMove:
        if move == DRAW:
            return IllegalMove("golf.stock_empty")
        if any(move in column[:-1] for column in position.columns):
            return IllegalMove("golf.covered")
        if not any(move in column for column in position.columns):
            return not_on_show()
        return does_not_join("golf", move, position.waste[-1])

    def apply(self, position: Position, move: Move) -> Position:
        columns, stock, waste = position.columns, position.stock, position.waste
        if move == DRAW:
            return Position(columns, stock[:-1], waste + stock[-1:], 0, position.score)
        columns, chain = _without(columns, move), position.chain + 1
        bonus = 0 if any(columns) else _PER_CARD_TO_SPARE * len(stock)
        return Position(columns, stock, (*waste, move), chain, position.score + chain + bonus)

    def view(self, position: Position) -> View:
        return {
            "stock": Pile(len(position.stock), ()),
            "waste": showing_top(position.waste, WASTE_SHOWN),
            **{name: Pile(0, cards) for name, cards in zip(COLUMNS, position.columns, strict=True)},
        }

    def changes(self, before: Position, after: Position) -> View:
        piles = {}
        if len(before.stock) != len(after.stock):
            piles["stock"] = Pile(len(after.stock), ())
        if len(before.waste) != len(after.waste):
            piles["waste"] = showing_top(after.waste, WASTE_SHOWN)
        for name, was, cards in zip(COLUMNS, before.columns, after.columns, strict=True):
            if len(was) != len(cards):
                piles[name] = Pile(0, cards)
        return piles

    def progress(self, position: Position) -> int:
        return _DEALT - sum(map(len, position.columns))

    def score(self, position: Position) -> int:
        return position.score

    def hint(self, position: Position, seen: CardBits) -> Move | None:
        """The card that starts the longest chain; of equals, the one from the tallest column."""

        @cache
        def longest(columns: tuple[Cards, ...], top: Card) -> int:
            onward = (1 + longest(_without(columns, card), card) for card in _takes(columns, top))
            return max(onward, default=0)

        def worth(card: Card) -> tuple[int, int]:
            height = next(len(column) for column in position.columns if card in column)
            return longest(_without(position.columns, card), card), height

        takes = _takes(position.columns, position.waste[-1])
        return max(takes, key=worth, default=DRAW if position.stock else None)

    def stuck(self, position: Position, seen: CardBits, thorough: bool) -> bool:
        return not position.stock and not self.moves(position)


VARIANTS = (Golf(),)


def _takes(columns: tuple[Cards, ...], top: Card) -> Cards:
    joining = JOINING[top]
    return tuple([column[-1] for column in columns if column and column[-1] in joining])


def _without(columns: tuple[Cards, ...], card: Card) -> tuple[Cards, ...]:
    return tuple([each[:-1] if each and each[-1] == card else each for each in columns])
