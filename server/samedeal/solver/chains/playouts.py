"""A game of chains as it is usually played: take a card if one joins, or else draw."""

from collections.abc import Iterator
from functools import cache
from random import Random
from typing import TypeAlias

from samedeal.engine.cards import KING, RANK
from samedeal.engine.notation import DRAW, Move
from samedeal.solver.chains.tableau import Tableau
from samedeal.solver.skill import Skill

# A bit for each place in the tableau.
_Places: TypeAlias = int


class Playouts:
    """A choice reads only the face-up cards, the top of the waste and which places are empty."""

    def __init__(self, tableau: Tableau) -> None:
        self._cards = {1 << place: card for place, card in enumerate(tableau.cards) if card}
        self._left = sum(self._cards)
        self._held = _held_by_each(tableau.holders)
        self._face_up = tableau.face_up
        self._free = self._left
        for place in self._cards:
            for held, _ in self._held[place]:
                self._free &= ~held
        of_rank = [0] * (KING + 2)
        for place, card in self._cards.items():
            of_rank[RANK[card]] |= place
        joining = {card: of_rank[rank - 1] | of_rank[rank + 1] for card, rank in RANK.items()}
        self._joining = {place: joining[card] for place, card in self._cards.items()}
        self._joining_tops = [joining[card] for card in reversed(tableau.tops)]

    def wins(self, skill: Skill, rng: Random) -> bool:
        return self._play(skill, rng, [])

    def line(self, skill: Skill, rng: Random) -> list[Move]:
        line: list[Move] = []
        self._play(skill, rng, line)
        return line

    def _play(self, skill: Skill, rng: Random, line: list[Move]) -> bool:
        left, free, stock = self._left, self._free, self._joining_tops.copy()
        joining = stock.pop()
        while left:
            takes = free & joining
            if takes and not (stock and rng.random() < skill.slip):
                place = self._choice(takes, left, free, skill, rng)
                left ^= place
                free ^= place | self._freed(place, left)
                joining = self._joining[place]
                line.append(self._cards[place])
            elif stock:
                joining = stock.pop()
                line.append(DRAW)
            else:
                return False
        return True

    def _choice(
        self, takes: _Places, left: _Places, free: _Places, skill: Skill, rng: Random
    ) -> _Places:
        if not takes & (takes - 1):
            return takes
        places = [*_each(takes)]
        rng.shuffle(places)
        if rng.random() >= skill.foresight:
            return places[0]
        return max(places, key=lambda place: self._worth(place, left, free))

    def _worth(self, place: _Places, left: _Places, free: _Places) -> int:
        """The cards taken or freed by the best chain on show that starts here."""
        left ^= place
        freed = self._freed(place, left)
        free ^= place | (freed if self._face_up else 0)
        onward = (self._worth(each, left, free) for each in _each(free & self._joining[place]))
        return 2 + freed.bit_count() + max(onward, default=0)

    def _freed(self, taken: _Places, left: _Places) -> _Places:
        freed = 0
        for held, holders in self._held[taken]:
            if not holders & left:
                freed |= held
        return freed


@cache
def _held_by_each(
    all_holders: tuple[tuple[int, ...], ...],
) -> dict[_Places, list[tuple[_Places, _Places]]]:
    """For each place, those that it holds, each with all of its holders."""
    return {
        1 << place: [
            (1 << held, sum(1 << holder for holder in holders))
            for held, holders in enumerate(all_holders)
            if place in holders
        ]
        for place in range(len(all_holders))
    }


def _each(places: _Places) -> Iterator[_Places]:
    while places:
        yield (place := places & -places)
        places ^= place
