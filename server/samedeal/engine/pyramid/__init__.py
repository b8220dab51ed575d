"""Pyramid: pairs that add up to 13, with three passes through a stock that shows its top card."""

from collections.abc import Mapping

from samedeal.engine.cards import ORDERED_DECK, CardBits, Cards
from samedeal.engine.errors import IllegalMove
from samedeal.engine.game import Game
from samedeal.engine.notation import DRAW, Move, Notation, parse_move
from samedeal.engine.pyramid import dead_end, lookahead, refusals
from samedeal.engine.pyramid.position import (
    DISCARD_SHOWN,
    PAIRS,
    PLACES,
    Position,
    apply,
    removals,
)
from samedeal.engine.view import WASTE_SHOWN, Pile, View, showing_top

_NAMES = tuple(f"p{place + 1}" for place in range(PLACES))
_PILES = {card: Pile(0, (card,) if card else ()) for card in (None, *ORDERED_DECK)}


class Pyramid(Game[Position]):
    id = "pyramid"
    goal = PLACES
    notation = Notation(words=(DRAW,), pairs=True, reason="pyramid.not_a_move")
    sprint_s = 5 * 60

    def deal(self, deck: Cards) -> Position:
        return Position(pyramid=deck[:PLACES], stock=deck[PLACES:][::-1])

    def moves(self, position: Position) -> tuple[Move, ...]:
        moves = removals(position.free_cards())
        return (*moves, DRAW) if position.can_draw else tuple(moves)

    def spell_out(self, position: Position, move: Move) -> Move:
        card, partner, source, target = parse_move(move)
        return PAIRS[partner].get(card, move) if partner and not (source or target) else move

    def refusal(self, position: Position, move: Move) -> IllegalMove:
        return refusals.refusal(position, move)

    def apply(self, position: Position, move: Move) -> Position:
        return apply(position, move)

    def view(self, position: Position) -> View:
        return {
            "stock": showing_top(position.stock, 1),
            "waste": showing_top(position.waste, WASTE_SHOWN),
            "discard": showing_top(position.discard, DISCARD_SHOWN),
            **{name: _PILES[card] for name, card in zip(_NAMES, position.pyramid, strict=True)},
        }

    def counters(self, position: Position) -> Mapping[str, int]:
        return {"passes_left": position.passes_left}

    def changes(self, before: Position, after: Position) -> View:
        piles = {}
        for name, old, new, shown in (
            ("stock", before.stock, after.stock, 1),
            ("waste", before.waste, after.waste, WASTE_SHOWN),
            ("discard", before.discard, after.discard, DISCARD_SHOWN),
        ):
            if old is not new and (pile := showing_top(new, shown)) != showing_top(old, shown):
                piles[name] = pile
        if before.pyramid is not after.pyramid:
            for name, was, card in zip(_NAMES, before.pyramid, after.pyramid, strict=True):
                if card != was:
                    piles[name] = _PILES[card]
        return piles

    def progress(self, position: Position) -> int:
        return position.pyramid.count(None)

    def score(self, position: Position) -> int:
        return position.score

    def hint(self, position: Position, seen: CardBits) -> Move | None:
        return lookahead.hint(position, seen)

    def stuck(self, position: Position, seen: CardBits, thorough: bool) -> bool:
        return dead_end.stuck(position)


VARIANTS = (Pyramid(),)
