"""Klondike, drawing one or three, with unlimited passes."""

from samedeal.engine.building import safe_moves_home
from samedeal.engine.cards import ORDERED_DECK, CardBits, Cards
from samedeal.engine.errors import IllegalMove
from samedeal.engine.game import Game
from samedeal.engine.klondike import dead_end, lookahead, refusals
from samedeal.engine.klondike.position import (
    COLUMNS,
    FACE_DOWN_AT_DEAL,
    FOUNDATIONS,
    Position,
    apply,
    can_finish,
    card_moves,
    deal,
    is_home,
    moves_to,
)
from samedeal.engine.notation import DRAW, FINISH, Move, Notation, parse_move
from samedeal.engine.view import WASTE_SHOWN, Pile, View, showing_top

# Two, so that a client lifting the top card can show the one beneath it.
_FOUNDATION_SHOWN = 2
_ANY_FOUNDATION = "f"


class Klondike(Game[Position]):
    goal = len(ORDERED_DECK) + FACE_DOWN_AT_DEAL
    notation = Notation(words=(DRAW, FINISH), targets=(*COLUMNS, *FOUNDATIONS, _ANY_FOUNDATION))
    sprint_s = 10 * 60

    def __init__(self, draw: int) -> None:
        self.id = f"klondike-{draw}"
        self.draw = draw

    def deal(self, deck: Cards) -> Position:
        return deal(deck, self.draw)

    def moves(self, position: Position) -> tuple[Move, ...]:
        moves = card_moves(position)
        if position.stock or position.waste:
            moves.append(DRAW)
        if can_finish(position):
            moves.append(FINISH)
        return tuple(moves)

    def safe_moves(self, position: Position, moves: tuple[Move, ...]) -> tuple[Move, ...]:
        # In draw 3, taking a card from the waste changes which others the next pass shows.
        kept = position.waste[-1:] if self.draw > 1 else ()
        return safe_moves_home(position.foundations, moves, kept)

    def spell_out(self, position: Position, move: Move) -> Move:
        card, _, _, target = parse_move(move)
        if target == _ANY_FOUNDATION or (card and not target and not is_home(position, card)):
            return next(moves_to(position, card, target), move)
        return move

    def refusal(self, position: Position, move: Move) -> IllegalMove:
        return refusals.refusal(position, move)

    def apply(self, position: Position, move: Move) -> Position:
        return apply(position, move)

    def view(self, position: Position) -> View:
        view = {
            "stock": Pile(len(position.stock), ()),
            "waste": showing_top(position.waste, WASTE_SHOWN),
        }
        for name, pile in zip(FOUNDATIONS, position.foundations, strict=True):
            view[name] = showing_top(pile, _FOUNDATION_SHOWN)
        for name, column in zip(COLUMNS, position.columns, strict=True):
            view[name] = Pile(len(column.down), column.up)
        return view

    def changes(self, before: Position, after: Position) -> View:
        piles = {}
        if len(before.stock) != len(after.stock):
            piles["stock"] = Pile(len(after.stock), ())
        if before.waste != after.waste:
            piles["waste"] = showing_top(after.waste, WASTE_SHOWN)
        if before.foundations != after.foundations:
            for place, pile in enumerate(after.foundations):
                if pile != before.foundations[place]:
                    piles[FOUNDATIONS[place]] = showing_top(pile, _FOUNDATION_SHOWN)
        if before.columns != after.columns:
            for place, column in enumerate(after.columns):
                if column != before.columns[place]:
                    piles[COLUMNS[place]] = Pile(len(column.down), column.up)
        return piles

    def progress(self, position: Position) -> int:
        return position.home + FACE_DOWN_AT_DEAL - position.face_down

    def score(self, position: Position) -> int:
        return position.score

    def hint(self, position: Position, seen: CardBits) -> Move | None:
        return lookahead.hint(position, seen)

    def stuck(self, position: Position, seen: CardBits, thorough: bool) -> bool | None:
        return dead_end.stuck(position, seen, thorough)

    def is_reversible(self, before: Position, move: Move, after: Position) -> bool:
        return dead_end.is_reversible(before, move, after)


VARIANTS = (Klondike(draw=1), Klondike(draw=3))
