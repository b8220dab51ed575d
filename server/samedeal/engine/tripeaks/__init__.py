"""TriPeaks: one pass through the stock, and King and Ace do not join."""

from msgspec import Struct

from samedeal.engine.cards import ORDERED_DECK, Card, CardBits, Cards
from samedeal.engine.chains import JOINING, does_not_join, joins
from samedeal.engine.errors import IllegalMove, not_on_show
from samedeal.engine.game import Game
from samedeal.engine.notation import DRAW, Move, Notation
from samedeal.engine.view import WASTE_SHOWN, Pile, View, showing_top

PLACES = 28
_TIPS = 3
_DRAW_COST = 5
_PEAK_BONUSES = (15, 15, 30)

# For each place, row by row from the tips: the two places in front of it, which hold it.
HOLDERS: tuple[tuple[int, ...], ...] = (
    *((left, left + 1) for left in (3, 5, 7)),
    *((left, left + 1) for left in (9, 10, 12, 13, 15, 16)),
    *((left, left + 1) for left in range(18, 27)),
    *(() for _ in range(10)),
)
_HELD_BY = tuple(
    tuple(place for place, holders in enumerate(HOLDERS) if holder in holders)
    for holder in range(PLACES)
)
_NAMES = tuple(f"p{place + 1}" for place in range(PLACES))
_TAKEN, _FACE_DOWN = Pile(0, ()), Pile(1, ())
_FACE_UP = {card: Pile(0, (card,)) for card in ORDERED_DECK}


class Position(Struct, frozen=True, gc=False):
    """`peaks` has None where a card was taken. The top of a pile is its last card."""

    peaks: tuple[Card | None, ...]
    stock: Cards
    waste: Cards
    chain: int = 0
    score: int = 0

    def is_free(self, place: int) -> bool:
        holders = HOLDERS[place]
        return not (holders and (self.peaks[holders[0]] or self.peaks[holders[1]]))

    def free_cards(self) -> list[Card]:
        return [card for place, card in enumerate(self.peaks) if card and self.is_free(place)]


class TriPeaks(Game[Position]):
    id = "tripeaks"
    goal = PLACES
    notation = Notation(words=(DRAW,), reason="tripeaks.not_a_move")
    sprint_s = 5 * 60

    def deal(self, deck: Cards) -> Position:
        return Position(peaks=deck[:PLACES], waste=(deck[PLACES],), stock=deck[:PLACES:-1])

    def moves(self, position: Position) -> tuple[Move, ...]:
        joining = JOINING[position.waste[-1]]
        takes = [
            card
            for place, card in enumerate(position.peaks)
            if card in joining and position.is_free(place)
        ]
        return (*takes, DRAW) if position.stock else tuple(takes)

    def refusal(self, position: Position, move: Move) -> IllegalMove:
        if move == DRAW:
            return IllegalMove("tripeaks.stock_empty")
        if move not in position.free_cards():
            return not_on_show()
        return does_not_join("tripeaks", move, position.waste[-1])

    def apply(self, position: Position, move: Move) -> Position:
        peaks, stock, waste = position.peaks, position.stock, position.waste
        if move == DRAW:
            return Position(peaks, stock[:-1], waste + stock[-1:], 0, position.score - _DRAW_COST)
        place, chain = peaks.index(move), position.chain + 1
        bonus = _PEAK_BONUSES[peaks[:_TIPS].count(None)] if place < _TIPS else 0
        left = (*peaks[:place], None, *peaks[place + 1 :])
        return Position(left, stock, (*waste, move), chain, position.score + chain + bonus)

    def view(self, position: Position) -> View:
        return {
            "stock": Pile(len(position.stock), ()),
            "waste": showing_top(position.waste, WASTE_SHOWN),
            **{name: _pile(position, place) for place, name in enumerate(_NAMES)},
        }

    def changes(self, before: Position, after: Position) -> View:
        piles = {}
        if len(before.stock) != len(after.stock):
            piles["stock"] = Pile(len(after.stock), ())
        if len(before.waste) != len(after.waste):
            piles["waste"] = showing_top(after.waste, WASTE_SHOWN)
        # The cards that left the peaks, or came back, are those that the longer waste has extra.
        forward = len(before.waste) < len(after.waste)
        earlier, later = (before, after) if forward else (after, before)
        for card in later.waste[len(earlier.waste) :]:
            if card in earlier.peaks:
                moved = earlier.peaks.index(card)
                for place in (*_HELD_BY[moved], moved):
                    if (pile := _pile(after, place)) is not _pile(before, place):
                        piles[_NAMES[place]] = pile
        return piles

    def progress(self, position: Position) -> int:
        return position.peaks.count(None)

    def score(self, position: Position) -> int:
        return position.score

    def hint(self, position: Position, seen: CardBits) -> Move | None:
        """The card that starts the longest chain on show; of equals, the one that frees most."""
        free = frozenset(position.free_cards())

        def worth(card: Card) -> tuple[int, int]:
            freed = len(self.apply(position, card).free_cards())
            return _longest_chain(card, free - {card}), freed

        takes = [move for move in self.moves(position) if move != DRAW]
        return max(takes, key=worth, default=DRAW if position.stock else None)

    def stuck(self, position: Position, seen: CardBits, thorough: bool) -> bool:
        return not position.stock and not self.moves(position)


VARIANTS = (TriPeaks(),)


def _pile(position: Position, place: int) -> Pile:
    if (card := position.peaks[place]) is None:
        return _TAKEN
    return _FACE_UP[card] if position.is_free(place) else _FACE_DOWN


def _longest_chain(top: Card, free: frozenset[Card]) -> int:
    lengths = (1 + _longest_chain(card, free - {card}) for card in free if joins(card, top))
    return max(lengths, default=0)
