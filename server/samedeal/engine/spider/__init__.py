"""Spider, with two decks' worth of cards in one or more suits."""

from samedeal.engine.cards import KING, ORDERED_DECK, SUITS, Card, CardBits, Cards
from samedeal.engine.errors import IllegalMove, MalformedMove
from samedeal.engine.game import Game
from samedeal.engine.notation import DRAW, Move, Notation, parse_move
from samedeal.engine.spider import dead_end, hints, refusals
from samedeal.engine.spider.position import (
    CARDS,
    COLUMNS,
    FACE_DOWN_AT_DEAL,
    FOUNDATIONS,
    PLACE,
    Position,
    apply,
    can_draw,
    card_moves,
    deal,
)
from samedeal.engine.view import Pile, View

_SCORE_AT_DEAL = 500
_SCORE_FOR_A_RUN = 100

_WIDTH = len(COLUMNS)
# Every tenth place in the deal, from each row on. Together the columns' places cover a draw too.
_PLACES_FROM = [
    sum(1 << place for place in range(first, CARDS, _WIDTH)) for first in range(0, CARDS, _WIDTH)
]


class _FullNotation(Notation):
    """Copies share a name, so there are no short forms: a move names both of its columns."""

    def check(self, move: Move) -> None:
        super().check(move)
        card, _, source, target = parse_move(move)
        if card and not (source and target):
            raise MalformedMove("spider.not_a_move")


class Spider(Game[Position]):
    goal = FACE_DOWN_AT_DEAL + CARDS
    notation = _FullNotation((DRAW,), COLUMNS, COLUMNS, reason="spider.not_a_move")

    def __init__(self, suits: str, sprint_minutes: int, relaxed_minutes: int) -> None:
        self.id = f"spider-{len(suits)}"
        self.sprint_s = sprint_minutes * 60
        self.relaxed_s = relaxed_minutes * 60
        self._disorder = hints.FOUR_SUITS if len(suits) == len(SUITS) else hints.FEW_SUITS
        run_suits = [suit for suit in suits for _ in range(len(FOUNDATIONS) // len(suits))]
        self.deck = tuple(card for suit in run_suits for card in ORDERED_DECK if card[1] == suit)

    def deal(self, deck: Cards) -> Position:
        return deal(deck)

    def moves(self, position: Position) -> tuple[Move, ...]:
        moves = card_moves(position)
        return (*moves, DRAW) if can_draw(position) else tuple(moves)

    def refusal(self, position: Position, move: Move) -> IllegalMove:
        return refusals.refusal(position, move)

    def apply(self, position: Position, move: Move) -> Position:
        return apply(position, move)

    def view(self, position: Position) -> View:
        view = {"stock": Pile(len(position.stock), ())}
        for place, name in enumerate(FOUNDATIONS):
            view[name] = _foundation(position, place)
        for name, column in zip(COLUMNS, position.columns, strict=True):
            view[name] = Pile(len(column.down), column.up)
        return view

    def changes(self, before: Position, after: Position) -> View:
        piles = {}
        if len(before.stock) != len(after.stock):
            piles["stock"] = Pile(len(after.stock), ())
        if len(before.home) != len(after.home):
            for place in range(*sorted((len(before.home), len(after.home)))):
                piles[FOUNDATIONS[place]] = _foundation(after, place)
        old = before.columns
        for place, column in enumerate(after.columns):
            if column is not old[place] and column != old[place]:
                piles[COLUMNS[place]] = Pile(len(column.down), column.up)
        return piles

    def progress(self, position: Position) -> int:
        """Cards turned, cards that lie on the next higher of their suit, and cards at home."""
        face_down = sum([len(column.down) for column in position.columns])
        return FACE_DOWN_AT_DEAL - face_down + position.joins + KING * len(position.home)

    def score(self, position: Position) -> int:
        return max(_SCORE_AT_DEAL - position.moves_made + _SCORE_FOR_A_RUN * len(position.home), 0)

    def hint(self, position: Position, seen: CardBits) -> Move | None:
        return hints.hint(position, self._disorder)

    def stuck(self, position: Position, seen: CardBits, thorough: bool) -> bool | None:
        budget = dead_end.THOROUGH_BUDGET if thorough else dead_end.QUICK_BUDGET
        return dead_end.stuck(position, budget)

    def is_reversible(self, before: Position, move: Move, after: Position) -> bool:
        return dead_end.is_reversible(before, move, after)

    def on_show(self, position: Position, piles: View) -> CardBits:
        """A bit for each place in the deal whose card is neither face down nor in the stock."""
        shown = 0
        for name, pile in piles.items():
            if name in PLACE:
                shown |= _PLACES_FROM[pile.hidden] << PLACE[name]
        return shown & (1 << CARDS - len(position.stock)) - 1

    def remembered(self, dealt: Cards, seen: CardBits) -> list[Card | None]:
        return [card if seen >> place & 1 else None for place, card in enumerate(dealt)]


def _foundation(position: Position, place: int) -> Pile:
    return Pile(0, position.home[place] if place < len(position.home) else ())


VARIANTS = (
    Spider("S", sprint_minutes=15, relaxed_minutes=30),
    Spider("HS", sprint_minutes=25, relaxed_minutes=45),
    Spider("CDHS", sprint_minutes=30, relaxed_minutes=60),
)
