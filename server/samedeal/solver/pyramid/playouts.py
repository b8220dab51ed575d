"""Pyramid as it is usually played: remove what adds up to 13, or else draw."""

from random import Random

from samedeal.engine.notation import DRAW, Move
from samedeal.engine.pyramid.dead_end import stuck
from samedeal.engine.pyramid.layout import Layout
from samedeal.engine.pyramid.masks import PYRAMID, TALON, Mask, bits, last, uncovered
from samedeal.engine.pyramid.position import Position, apply
from samedeal.solver.skill import Skill

# A draw removes no cards.
_DRAW: Mask = 0


class Playouts:
    """A choice reads only the pyramid, the two tops, and which cards have been removed."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._layout = Layout(position)
        self._left = sum(self._layout.cards)
        self._stock = self._layout.mask(position.stock)

    def wins(self, skill: Skill, rng: Random) -> bool:
        return self._play(skill, rng, [])

    def line(self, skill: Skill, rng: Random) -> list[Move]:
        """Ends where a player would be told of the dead end."""
        removed: list[Mask] = []
        self._play(skill, rng, removed)
        position, line = self._position, []
        for cards in removed:
            line.append(move := self._layout.move(cards) if cards else DRAW)
            if stuck(position := apply(position, move)):
                break
        return line

    def _play(self, skill: Skill, rng: Random, removed: list[Mask]) -> bool:
        left, stock, passes_left = self._left, self._stock, self._position.passes_left
        while left & PYRAMID:
            waste = left & TALON & ~stock
            can_draw = bool(stock or (waste and passes_left))
            free = uncovered(left & PYRAMID) | last(waste) | stock & -stock
            if cards := self._choice(left, free, can_draw, skill, rng):
                left ^= cards
                stock &= left
            elif stock:
                stock &= stock - 1
            elif can_draw:
                stock, passes_left = waste, passes_left - 1
            else:
                return False
            removed.append(cards)
        return True

    def _choice(self, left: Mask, free: Mask, can_draw: bool, skill: Skill, rng: Random) -> Mask:
        """A player who slips draws instead. One who looks ahead tries not to strand a card."""
        if kings := free & self._layout.kings:
            return kings & -kings
        pairs = self._pairs(free)
        if not pairs or (can_draw and rng.random() < skill.slip):
            return _DRAW
        rng.shuffle(pairs)
        if rng.random() >= skill.foresight:
            return pairs[0]
        safe = [pair for pair in pairs if not self._layout.strands(left, pair)]
        if not safe and can_draw and self._worth_waiting(left, free):
            return _DRAW
        return max(safe or pairs, key=lambda pair: _worth(left, pair))

    def _worth_waiting(self, left: Mask, free: Mask) -> bool:
        """Whether the talon holds a card that could take one from the pyramid and strand none."""
        pairs = self._pairs(free | left & TALON)
        return any(pair & PYRAMID and not self._layout.strands(left, pair) for pair in pairs)

    def _pairs(self, cards: Mask) -> list[Mask]:
        return [
            card | partner
            for card in bits(cards)
            if (partners := self._layout.partners[card] & cards & -card)
            for partner in bits(partners)
        ]


def _worth(left: Mask, pair: Mask) -> tuple[int, int]:
    """The cards that a pair takes from the pyramid, then how many are free afterwards."""
    return (pair & PYRAMID).bit_count(), uncovered((left ^ pair) & PYRAMID).bit_count()
