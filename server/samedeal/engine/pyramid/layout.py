"""Pyramid reduced to what a search needs: which pair goes next.

A King goes as soon as it is free, which can only help, so none is free in any state. Drawing up
to a pair and removing it is one step.
"""

from collections.abc import Iterator
from typing import NamedTuple

from samedeal.engine.cards import RANK, Card
from samedeal.engine.notation import DRAW, Move
from samedeal.engine.pyramid.masks import (
    NEVER_FREE_WITH,
    PYRAMID,
    TALON,
    Bit,
    Mask,
    bits,
    last,
    uncovered,
)
from samedeal.engine.pyramid.position import TOTAL, TURNOVERS, Position, removals


class State(NamedTuple):
    """Of two states with the same cards `left`, the lesser can reach the other by drawing."""

    turnovers: int
    waste: Mask
    left: Mask


class Step(NamedTuple):
    pair: Mask
    draws: int
    after: State


class Layout:
    """The cards of one position as bits. It also fits every position that follows from that one."""

    def __init__(self, position: Position) -> None:
        cards = (*position.pyramid, *position.waste, *position.stock[::-1])
        self.cards = {1 << place: card for place, card in enumerate(cards) if card}
        self._bits = {card: bit for bit, card in self.cards.items()}
        of_rank = [0] * (TOTAL + 1)
        for bit, card in self.cards.items():
            of_rank[RANK[card]] |= bit
        self.kings = of_rank[TOTAL]
        self.partners: dict[Bit, Mask] = {}
        # A family is all the cards of two ranks that pair.
        self.families: dict[Bit, Mask] = {}
        for bit, card in self.cards.items():
            others = of_rank[TOTAL - RANK[card]]
            self.partners[bit] = others & ~NEVER_FREE_WITH.get(bit, 0)
            self.families[bit] = others | of_rank[RANK[card]]
        self._matched: dict[Mask, bool] = {}

    def mask(self, cards: tuple[Card | None, ...]) -> Mask:
        return sum(self._bits[card] for card in cards if card)

    def move(self, cards: Mask) -> Move:
        """The move that removes a pair or a King."""
        return removals([self.cards[card] for card in bits(cards)])[0]

    def state(self, position: Position) -> State:
        talon = self.mask(position.stock + position.waste) & ~self.kings
        left = self.without_free_kings(self.mask(position.pyramid) | talon)
        return State(TURNOVERS - position.passes_left, self.mask(position.waste) & left, left)

    def without_free_kings(self, left: Mask) -> Mask:
        while kings := uncovered(left & PYRAMID) & self.kings:
            left ^= kings
        return left

    def steps(self, state: State) -> Iterator[Step]:
        """Each pair that strands no card, at the first moment when it can be removed."""
        turnovers, waste, left = state
        top, talon = last(waste), left & TALON
        for pair in self._pairs(left):
            later = last(pair)
            before = talon & (later - 1)
            if later & (PYRAMID | top) and not pair & waste & ~top:
                turned, drawn, draws = turnovers, waste, 0
            elif not later & waste:
                turned, drawn, draws = turnovers, before, (before ^ waste).bit_count()
            elif turnovers < TURNOVERS:
                turned, drawn = turnovers + 1, before
                draws = (talon ^ waste).bit_count() + 1 + before.bit_count()
            else:
                continue
            if not self.strands(left, pair):
                after = self.without_free_kings(left ^ pair)
                yield Step(pair, draws, State(turned, drawn & after, after))

    def strands(self, left: Mask, pair: Mask) -> bool:
        """Whether removing the pair is what leaves some card of the pyramid without a partner."""
        family = left & self.families[pair & -pair]
        return not self._all_matched(family ^ pair) and self._all_matched(family)

    def is_stranded(self, left: Mask) -> bool:
        families = {self.families[card] for card in bits(left & ~self.kings)}
        return not all(self._all_matched(left & family) for family in families)

    def _all_matched(self, family: Mask) -> bool:
        """Whether each of these cards that is in the pyramid can have a partner of its own."""
        if not family & PYRAMID:
            return True
        if family not in self._matched:
            card = family & -family
            self._matched[family] = any(
                self._all_matched(family ^ card ^ partner)
                for partner in bits(self.partners[card] & family)
            )
        return self._matched[family]

    def _pairs(self, left: Mask) -> Iterator[Mask]:
        """Those that drawing alone could make free. In the talon, only neighbours ever are."""
        talon = left & TALON
        free = uncovered(left & PYRAMID) | talon
        for card in bits(free & PYRAMID):
            for partner in bits(self.partners[card] & free & -card):
                yield card | partner
        previous = 0
        for card in bits(talon):
            if self.partners[card] & previous:
                yield previous | card
            previous = card


def tap_towards(position: Position, pair: Move | None) -> Move:
    """The next move on the way to removing a pair. Kings that come up on the way go too."""
    moves = removals(position.free_cards())
    kings = [move for move in moves if move in RANK]
    if pair in moves and not any(king in position.pyramid for king in kings):
        return pair
    return kings[0] if kings else DRAW
