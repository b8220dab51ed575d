"""A position as searches see it: cards as small numbers, and piles in no particular order."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import TypeAlias

from samedeal.engine.building import BUILDS_ON
from samedeal.engine.cards import RANKS, RED, SUITS, Cards
from samedeal.engine.freecell.position import CELLS, Position, longest_move

# Numbered by rank and then by suit, so the next card of a suit is `SUIT_COUNT` higher.
FACES: Cards = tuple(rank + suit for rank in RANKS for suit in SUITS)
SUIT_COUNT = len(SUITS)
_NUMBER = {face: number for number, face in enumerate(FACES)}
BUILDS = [bytes(_NUMBER[card] for card in BUILDS_ON[base]) for base in FACES]
_SAME_COLOUR = [[(face in RED) == (other in RED) for other in FACES[:4]] for face in FACES[:4]]

# Where a step takes its card, if not onto another card.
HOME, CELL, GAP = -1, -2, -3

# The columns and the cards in the cells, both sorted, and the card that each suit wants next.
# These are plain tuples because making them is most of a search's work.
Layout: TypeAlias = tuple[tuple[bytes, ...], bytes, bytes]
# A card, where it goes, and the layout after that.
Step: TypeAlias = tuple[int, int, Layout]


def layout_of(position: Position) -> Layout:
    columns = sorted(bytes(map(_NUMBER.__getitem__, column)) for column in position.columns)
    cells = sorted(_NUMBER[card] for cell in position.cells for card in cell)
    wanted = list(range(SUIT_COUNT))
    for pile in filter(None, position.foundations):
        wanted[SUITS.index(pile[0][1])] += SUIT_COUNT * len(pile)
    return tuple(columns), bytes(cells), bytes(wanted)


def steps(layout: Layout) -> Iterator[Step]:
    """Every move, but for those that differ only in which cell or gap they use."""
    columns, cells, wanted = layout
    gaps, empty_cells = columns.count(b""), len(CELLS) - len(cells)
    most = longest_move(empty_cells, gaps)
    most_to_gap = longest_move(empty_cells, gaps - 1) if gaps else 0
    # Empty columns sort first.
    filled = range(gaps, len(columns))
    takers: dict[int, tuple[int, ...]] = {}
    for place in filled:
        for card in BUILDS[columns[place][-1]]:
            takers[card] = (*takers[card], place) if card in takers else (place,)

    for card in cells:
        if gaps or card in takers or card in wanted:
            yield from _from_cell(layout, card, takers.get(card, ()))
    for source in filled:
        column = columns[source]
        for card, rest, run in _cuts(column)[:most]:
            for target in takers.get(card, ()):
                after = [*columns]
                after[source] = rest
                after[target] += run
                yield card, columns[target][-1], (tuple(sorted(after)), cells, wanted)
            if len(run) <= most_to_gap and rest:
                after = [*columns]
                after[source], after[0] = rest, run
                yield card, GAP, (tuple(sorted(after)), cells, wanted)
        card = column[-1]
        if empty_cells or card in wanted:
            left = _replaced(columns, source, column[:-1])
            if card in wanted:
                yield card, HOME, (left, cells, _after_home(wanted, card))
            if empty_cells:
                yield card, CELL, (left, bytes(sorted((*cells, card))), wanted)


def _from_cell(layout: Layout, card: int, targets: tuple[int, ...]) -> Iterator[Step]:
    columns, cells, wanted = layout
    cells = cells.replace(alone := bytes((card,)), b"")
    if card in wanted:
        yield card, HOME, (columns, cells, _after_home(wanted, card))
    for target in targets:
        column = columns[target]
        yield card, column[-1], (_replaced(columns, target, column + alone), cells, wanted)
    if not columns[0]:
        yield card, GAP, (_replaced(columns, 0, alone), cells, wanted)


def safe_step(layout: Layout) -> Step | None:
    """Sends home a card that the columns have no more use for, if one is free."""
    columns, cells, wanted = layout
    safe = _safe(wanted)
    for column in columns:
        if column and (card := column[-1]) in safe:
            left = _replaced(columns, columns.index(column), column[:-1])
            return card, HOME, (left, cells, _after_home(wanted, card))
    for card in cells:
        if card in safe:
            return next(_from_cell(layout, card, ()))
    return None


def settled(layout: Layout) -> Layout:
    """The layout after every safe step."""
    while step := safe_step(layout):
        layout = step[-1]
    return layout


@cache
def _safe(wanted: bytes) -> bytes:
    """A card is safe if all that could be built on it, and on those, could go home instead."""
    ranks = [card // SUIT_COUNT for card in wanted]
    return bytes(
        card
        for suit, card in enumerate(wanted)
        if all(
            ranks[suit] - rank <= (2 if alike else 1)
            for rank, alike in zip(ranks, _SAME_COLOUR[suit], strict=True)
        )
    )


@lru_cache(maxsize=1 << 14)
def _cuts(column: bytes) -> list[tuple[int, bytes, bytes]]:
    """Each run that can be lifted, shortest first: its head, what it leaves, and its cards."""
    start = len(column) - 1
    while start and column[start] in BUILDS[column[start - 1]]:
        start -= 1
    return [(column[cut], column[:cut], column[cut:]) for cut in range(start, len(column))][::-1]


def _replaced(columns: tuple[bytes, ...], place: int, column: bytes) -> tuple[bytes, ...]:
    after = [*columns]
    after[place] = column
    after.sort()
    return tuple(after)


def _after_home(wanted: bytes, card: int) -> bytes:
    return wanted.replace(bytes((card,)), bytes((card + SUIT_COUNT,)))
