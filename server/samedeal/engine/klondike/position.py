"""A Klondike position, the moves it allows, and what they do to it."""

from collections.abc import Iterator
from typing import NamedTuple

from samedeal.engine.building import BUILDS_ON, completed, wanted_on_foundation
from samedeal.engine.cards import KING, ORDERED_DECK, RANK, Card, Cards, Column
from samedeal.engine.notation import DRAW, FINISH, Move, parse_move

COLUMNS = tuple(f"t{number}" for number in range(1, 8))
FOUNDATIONS = tuple(f"f{number}" for number in range(1, 5))
FACE_DOWN_AT_DEAL = 21

_WASTE_TO_TABLEAU = 5
_CARD_TURNED = 5
_TO_FOUNDATION = 10
_OFF_FOUNDATION = -15

KINGS: Cards = tuple(card for card in ORDERED_DECK if RANK[card] == KING)
# Spelled once, so that every table's moves and history share the strings.
_MOVE_TO = {
    pile: {card: f"{card}>{pile}" for card in ORDERED_DECK} for pile in COLUMNS + FOUNDATIONS
}


class Position(NamedTuple):
    """The top of a pile is its last card.

    `most_home` is the most cards that the foundations have held along this line. It lets a
    hint tell a real gain from putting back a card that was just brought down.
    """

    draw: int
    stock: Cards
    waste: Cards
    columns: tuple[Column, ...]
    foundations: tuple[Cards, ...] = ((), (), (), ())
    score: int = 0
    most_home: int = 0

    @property
    def home(self) -> int:
        return sum(map(len, self.foundations))

    @property
    def face_down(self) -> int:
        count = 0
        for column in self.columns:
            count += len(column.down)
        return count


def deal(deck: Cards, draw: int) -> Position:
    cards = iter(deck)
    piles: list[list[Card]] = [[] for _ in COLUMNS]
    for row in range(len(piles)):
        for pile in piles[row:]:
            pile.append(next(cards))
    columns = tuple(Column(tuple(pile[:-1]), (pile[-1],)) for pile in piles)
    return Position(draw, stock=tuple(cards)[::-1], waste=(), columns=columns)


def wanted_on_column(column: Column) -> Cards:
    return BUILDS_ON[column.up[-1]] if column.up else KINGS


def card_moves(position: Position) -> list[Move]:
    """Moves to the foundations, then to the columns, each from left to right."""
    _, _, waste, columns, foundations, _, _ = position
    tops = [*waste[-1:]]
    movable = {*tops}
    for column in columns:
        if up := column.up:
            tops.append(up[-1])
            movable.update(up)
    moves = []
    for place, pile in enumerate(foundations):
        if pile:
            movable.add(pile[-1])
        for card in wanted_on_foundation(pile):
            if card in tops:
                moves.append(_MOVE_TO[FOUNDATIONS[place]][card])
    for place, column in enumerate(columns):
        for card in wanted_on_column(column):
            if card in movable:
                moves.append(_MOVE_TO[COLUMNS[place]][card])
    return moves


def moves_to(position: Position, card: Card, kind_of_pile: str = "") -> Iterator[Move]:
    """A card's moves, to the piles whose names begin with `kind_of_pile`."""
    for move in card_moves(position):
        parsed = parse_move(move)
        if parsed.card == card and parsed.target.startswith(kind_of_pile):
            yield move


def can_finish(position: Position) -> bool:
    """With nothing face down and every stock card in reach, the lowest card can always go up."""
    in_reach = position.draw == 1 or len(position.stock) + len(position.waste) <= 1
    return in_reach and position.face_down == 0


def apply(position: Position, move: Move) -> Position:
    if move == DRAW:
        return _draw(position)
    if move == FINISH:
        return _finish(position)
    card, _, _, target = parse_move(move)
    return _move_card(position, card, target)


def _draw(position: Position) -> Position:
    draw, stock, waste, columns, foundations, score, most_home = position
    if stock:
        stock, waste = stock[:-draw], waste + stock[-draw:][::-1]
    else:
        stock, waste = waste[::-1], ()
    return Position(draw, stock, waste, columns, foundations, score, most_home)


def _finish(position: Position) -> Position:
    return Position(
        position.draw,
        stock=(),
        waste=(),
        columns=(Column((), ()),) * len(COLUMNS),
        foundations=completed(position.foundations),
        score=position.score + _TO_FOUNDATION * (len(ORDERED_DECK) - position.home),
        most_home=len(ORDERED_DECK),
    )


def _move_card(position: Position, card: Card, target: str) -> Position:
    draw, stock, waste, _, _, score, most_home = position
    columns, foundations = list(position.columns), list(position.foundations)
    run: Cards = (card,)

    if waste[-1:] == run:
        waste, run = waste[:-1], waste[-1:]
        score += _WASTE_TO_TABLEAU if target in COLUMNS else 0
    elif (source := column_of(position, card)) is not None:
        down, up = columns[source]
        cut = up.index(card)
        up, run = up[:cut], up[cut:]
        if down and not up:
            down, up = down[:-1], down[-1:]
            score += _CARD_TURNED
        columns[source] = Column(down, up)
    else:
        foundations = [pile[:-1] if pile[-1:] == run else pile for pile in foundations]
        score += _OFF_FOUNDATION

    place = int(target[1]) - 1
    if target in COLUMNS:
        columns[place] = Column(columns[place].down, columns[place].up + run)
    else:
        foundations[place] += run
        score += _TO_FOUNDATION
        most_home = max(most_home, sum(map(len, foundations)))
    return Position(draw, stock, waste, tuple(columns), tuple(foundations), score, most_home)


def rewound(position: Position) -> Position:
    """The start of the pass, if the same cards can be reached from there.

    Going round and round the stock then counts as standing still.
    """
    if position.stock and len(position.waste) % position.draw:
        return position
    return turned_over(position)


def turned_over(position: Position) -> Position:
    """The start of the next pass, if nothing is played until then."""
    draw, stock, waste, columns, foundations, score, most_home = position
    return Position(draw, stock + waste[::-1], (), columns, foundations, score, most_home)


def stops(draw: int, waste: int, talon: int) -> list[int]:
    """Each other size but 0 that drawing can give the waste, the nearest first.

    `talon` is the size of the waste and the stock together.
    """
    this_pass = [*range(waste + draw, talon, draw), talon] if waste < talon else []
    return [*this_pass, *range(draw, talon if waste % draw else waste, draw)]


def column_of(position: Position, card: Card) -> int | None:
    """The index of the column in which a card lies face up."""
    for index, column in enumerate(position.columns):
        if card in column.up:
            return index
    return None


def is_home(position: Position, card: Card) -> bool:
    return any(card in pile for pile in position.foundations)
