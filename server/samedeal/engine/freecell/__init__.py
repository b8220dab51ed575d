"""FreeCell, with four cells and eight columns. Every card is on show from the start."""

from samedeal.engine.building import safe_moves_home
from samedeal.engine.cards import ORDERED_DECK, CardBits, Cards, bits_of
from samedeal.engine.errors import IllegalMove
from samedeal.engine.freecell import dead_end, lookahead, refusals
from samedeal.engine.freecell.numbered import NUMBERED_SHUFFLE, deal_number, numbered_deck
from samedeal.engine.freecell.position import (
    ANY_CELL,
    ANY_FOUNDATION,
    CELLS,
    COLUMNS,
    FOUNDATIONS,
    Position,
    apply,
    can_finish,
    card_moves,
)
from samedeal.engine.freecell.progress import GOAL, progress, work_in
from samedeal.engine.game import Game
from samedeal.engine.notation import FINISH, Move, Notation, parse_move
from samedeal.engine.view import Pile, View, showing_top

_PILES = CELLS + FOUNDATIONS + COLUMNS
# Two, so that a client still has a card to draw while the top one is on its way there.
_FOUNDATION_SHOWN = 2
_POINTS_A_CARD_HOME = 10
_EVERY_CARD = bits_of(ORDERED_DECK)


class FreeCell(Game[Position]):
    id = "freecell"
    goal = GOAL
    notation = Notation(
        words=(FINISH,), targets=(*_PILES, ANY_CELL, ANY_FOUNDATION), reason="freecell.not_a_move"
    )
    sprint_s = 10 * 60

    def deal_number(self, seed: str) -> int | None:
        return deal_number(seed)

    def shuffled(self, seed: str) -> Cards:
        number = deal_number(seed)
        return numbered_deck(number) if number else super().shuffled(seed)

    def shuffle_name(self, seed: str) -> str:
        return NUMBERED_SHUFFLE if deal_number(seed) else super().shuffle_name(seed)

    def deal(self, deck: Cards) -> Position:
        columns = tuple(deck[first :: len(COLUMNS)] for first in range(len(COLUMNS)))
        cells = ((),) * len(CELLS)
        work = work_in(columns, cells)
        return Position(columns, cells, ((),) * len(FOUNDATIONS), work, work)

    def moves(self, position: Position) -> tuple[Move, ...]:
        moves = card_moves(position)
        # Moves home come first, and without one there is nothing to try.
        if moves and parse_move(moves[0]).target in FOUNDATIONS and can_finish(position):
            moves.append(FINISH)
        return tuple(moves)

    def safe_moves(self, position: Position, moves: tuple[Move, ...]) -> tuple[Move, ...]:
        return safe_moves_home(position.foundations, moves)

    def spell_out(self, position: Position, move: Move) -> Move:
        card, _, _, target = parse_move(move)
        if card and target not in _PILES:
            for full in card_moves(position):
                parsed = parse_move(full)
                if parsed.card == card and parsed.target.startswith(target):
                    return full
        return move

    def refusal(self, position: Position, move: Move) -> IllegalMove:
        return refusals.refusal(position, move)

    def apply(self, position: Position, move: Move) -> Position:
        return apply(position, move)

    def view(self, position: Position) -> View:
        piles = zip(_PILES, _piles(position), strict=True)
        return {name: _shown(name, pile) for name, pile in piles}

    def changes(self, before: Position, after: Position) -> View:
        old, piles = _piles(before), _piles(after)
        return {
            _PILES[place]: _shown(_PILES[place], pile)
            for place, pile in enumerate(piles)
            if pile != old[place]
        }

    def progress(self, position: Position) -> int:
        return progress(position.work_left, position.work_at_deal)

    def score(self, position: Position) -> int:
        return _POINTS_A_CARD_HOME * position.home

    def hint(self, position: Position, seen: CardBits) -> Move | None:
        return lookahead.hint(position)

    def stuck(self, position: Position, seen: CardBits, thorough: bool) -> bool | None:
        return dead_end.stuck(position, thorough)

    def is_reversible(self, before: Position, move: Move, after: Position) -> bool:
        return dead_end.is_reversible(before, move)

    def on_show(self, position: Position, piles: View) -> CardBits:
        return _EVERY_CARD


def _piles(position: Position) -> tuple[Cards, ...]:
    return position.cells + position.foundations + position.columns


def _shown(name: str, pile: Cards) -> Pile:
    return showing_top(pile, _FOUNDATION_SHOWN) if name in FOUNDATIONS else Pile(0, pile)


VARIANTS = (FreeCell(),)
