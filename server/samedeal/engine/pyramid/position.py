"""A Pyramid position, the moves it allows, and what they do to it."""

from msgspec import Struct

from samedeal.engine.cards import KING, ORDERED_DECK, RANK, Card, Cards
from samedeal.engine.notation import DRAW, Move, parse_move

PLACES = 28
# What a pair adds up to. A King makes it alone.
TOTAL = KING
# How often the waste may be turned over.
TURNOVERS = 2
# A whole pair.
DISCARD_SHOWN = 2

_ROWS = tuple(range(row * (row + 1) // 2, (row + 1) * (row + 2) // 2) for row in range(7))
_ROW_OF = tuple(row for row, places in enumerate(_ROWS) for _ in places)
# For each place, row by row from the tip: the two places in front of it, which cover it.
COVERS: tuple[tuple[int, ...], ...] = tuple(
    () if place in _ROWS[-1] else (place + row + 1, place + row + 2)
    for place, row in enumerate(_ROW_OF)
)

_REMOVAL = 5
_ROW_BONUSES = (500, 250, 150, 100, 75, 50, 25)

# Spelled once, so that every table's moves and history share the strings.
PAIRS: dict[Card, dict[Card, Move]] = {
    card: {
        partner: f"{card}+{partner}"
        for partner in ORDERED_DECK
        if RANK[partner] == TOTAL - RANK[card] < RANK[card]
    }
    for card in ORDERED_DECK
}


class Position(Struct, frozen=True, gc=False):
    """`pyramid` has None where a card was removed. The top of a pile is its last card.

    `passes_left` is how many more times the waste may be turned over.
    """

    pyramid: tuple[Card | None, ...]
    stock: Cards
    waste: Cards = ()
    discard: Cards = ()
    passes_left: int = TURNOVERS
    score: int = 0

    @property
    def can_draw(self) -> bool:
        return bool(self.stock or (self.waste and self.passes_left))

    def uncovered(self) -> list[Card]:
        """The free cards of the pyramid."""
        pyramid = self.pyramid
        return [
            card
            for card, covers in zip(pyramid, COVERS, strict=True)
            if card and not (covers and (pyramid[covers[0]] or pyramid[covers[1]]))
        ]

    def free_cards(self) -> list[Card]:
        return [*self.uncovered(), *self.stock[-1:], *self.waste[-1:]]


def removals(cards: list[Card]) -> list[Move]:
    """Each King and each pair among these cards."""
    moves = []
    for card in cards:
        if RANK[card] == TOTAL:
            moves.append(card)
        elif pairs := PAIRS[card]:
            moves += [pairs[partner] for partner in cards if partner in pairs]
    return moves


def cards_of(move: Move) -> Cards:
    """The cards that a move removes."""
    card, partner, _, _ = parse_move(move)
    return (card, partner) if partner else (card,) if card else ()


def apply(position: Position, move: Move) -> Position:
    return _draw(position) if move == DRAW else _remove(position, cards_of(move))


def _draw(position: Position) -> Position:
    stock, waste, passes_left = position.stock, position.waste, position.passes_left
    if stock:
        stock, waste = stock[:-1], waste + stock[-1:]
    else:
        stock, waste, passes_left = waste[::-1], (), passes_left - 1
    return Position(position.pyramid, stock, waste, position.discard, passes_left, position.score)


def _remove(position: Position, cards: Cards) -> Position:
    pyramid, stock, waste = position.pyramid, position.stock, position.waste
    score = position.score + _REMOVAL
    for card in cards:
        if stock and stock[-1] == card:
            stock = stock[:-1]
        elif waste and waste[-1] == card:
            waste = waste[:-1]
        else:
            place = pyramid.index(card)
            pyramid, row = (*pyramid[:place], None, *pyramid[place + 1 :]), _ROW_OF[place]
            if not any(pyramid[_ROWS[row].start : _ROWS[row].stop]):
                score += _ROW_BONUSES[row]
    return Position(pyramid, stock, waste, position.discard + cards, position.passes_left, score)
