"""Solving a tableau by playing every shape at once.

A shape is the set of cards taken from the tableau. Each shape has a number, and a set of shapes
is one large integer with a bit for each. Taking a card from all of them is a mask and a shift.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from samedeal.engine.cards import RANK, Card, Cards
from samedeal.engine.chains import joins
from samedeal.engine.notation import DRAW, Move
from samedeal.solver.budget import Budget
from samedeal.solver.chains.tableau import Tableau

_Shapes: TypeAlias = int

_START = 0


class _Take(NamedTuple):
    """Taking `card` is possible on the shapes in `free`, and adds `step` to their numbers."""

    card: Card
    free: _Shapes
    step: int


class Judge:
    """A whole deal takes so few nodes that its positions have no need to share any."""

    def __init__(self, positions: Sequence[Tableau]) -> None:
        self._positions = positions
        self._lines: dict[int, tuple[Move, ...]] = {}

    def wins(self, index: int, budget: Budget) -> bool:
        self._lines[index] = _shortest_win(self._positions[index], budget)
        return bool(self._lines[index])

    def lines(self, index: int, budget: Budget) -> Iterator[tuple[Move, ...]]:
        yield self._lines[index]


def _shortest_win(tableau: Tableau, budget: Budget) -> tuple[Move, ...]:
    """Empty if the position is lost."""
    takes, cleared = _number_shapes(tableau)
    tops = tableau.tops
    # The shapes that can be reached before each of those cards is played on.
    reached: list[_Shapes] = [1 << _START]
    untried: dict[int, _Shapes] = dict.fromkeys(RANK.values(), (2 << cleared) - 1)
    for top in tops:
        reached.append(_after_chains(reached[-1], top, takes, untried, budget))
        if _holds(reached[-1], cleared):
            return _line_to(cleared, tops, reached, takes)
    return ()


def _number_shapes(tableau: Tableau) -> tuple[list[_Take], int]:
    """Every take, and the number of the cleared shape, which is the highest.

    The cards of a strand can only go from the front. So a shape is one digit for each strand, the
    count of cards taken from it, and a whole deal needs fewer than 500,000 numbers.
    """
    digits: dict[int, tuple[int, int, int]] = {}
    size = 1
    for strand in _strands(tableau):
        period = size * (len(strand) + 1)
        digits |= {place: (height, size, period) for height, place in enumerate(strand)}
        size = period

    gone: dict[int, _Shapes] = {}
    takes = []
    # From the front, so that a card's holders come before it.
    for place, card in reversed(list(enumerate(tableau.cards))):
        if card:
            height, step, period = digits[place]
            gone[place] = _repeated((1 << period) - (1 << (height + 1) * step), period, size)
            free = gone[place] ^ ((1 << size) - 1)
            for holder in tableau.holders[place]:
                free &= gone.get(holder, free)
            takes.append(_Take(card, free, step))
    return takes, size - 1


def _strands(tableau: Tableau) -> Iterator[list[int]]:
    """The places that have cards, in columns or diagonals: each is the next one's first holder."""
    behind = {holders[0]: place for place, holders in enumerate(tableau.holders) if holders}
    for front in (place for place, holders in enumerate(tableau.holders) if not holders):
        strand = [front]
        while strand[-1] in behind:
            strand.append(behind[strand[-1]])
        yield [place for place in strand if tableau.cards[place]]


def _repeated(pattern: _Shapes, period: int, size: int) -> _Shapes:
    while period < size:
        pattern |= pattern << period
        period *= 2
    return pattern & ((1 << size) - 1)


def _after_chains(
    shapes: _Shapes, top: Card, takes: list[_Take], untried: dict[int, _Shapes], budget: Budget
) -> _Shapes:
    """These shapes, and all that a chain from the top card leads to.

    A shape that has met a rank before had more stock left then, so meeting it again adds
    nothing. `untried` holds the shapes that have not, and is kept up to date.
    """
    by_top_rank = {RANK[top]: shapes}
    while by_top_rank:
        after: dict[int, _Shapes] = defaultdict(int)
        for rank, arrived in by_top_rank.items():
            if not (fresh := arrived & untried[rank]):
                continue
            untried[rank] ^= fresh
            shapes |= fresh
            for card, free, step in takes:
                if abs(RANK[card] - rank) == 1:
                    budget.spend()
                    if able := fresh & free:
                        after[RANK[card]] |= able << step
        by_top_rank = after
    return shapes


def _line_to(
    shape: int, tops: Cards, reached: list[_Shapes], takes: list[_Take]
) -> tuple[Move, ...]:
    """Works back from the end, a chain at a time."""
    line: list[Move] = []
    for drawn in reversed(range(len(reached) - 1)):
        before, after = reached[drawn : drawn + 2]
        if not _holds(before, shape):
            shape, chain = next(
                (start, chain)
                for start, chain in _chains_to(shape, (), after, takes)
                if joins(chain[0], tops[drawn]) and _holds(before, start)
            )
            line[:0] = chain
        if drawn:
            line.insert(0, DRAW)
    return tuple(line)


def _chains_to(
    shape: int, rest: Cards, within: _Shapes, takes: list[_Take]
) -> Iterator[tuple[int, Cards]]:
    """Each chain that passes through this shape and ends in `rest`, with its first shape."""
    for card, free, step in takes:
        earlier = shape - step
        if earlier < _START or (rest and not joins(card, rest[0])):
            continue
        if _holds(free, earlier) and _holds(within, earlier):
            yield earlier, (card, *rest)
            yield from _chains_to(earlier, (card, *rest), within, takes)


def _holds(shapes: _Shapes, shape: int) -> bool:
    return bool(shapes >> shape & 1)
