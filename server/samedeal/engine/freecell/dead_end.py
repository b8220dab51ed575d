"""A dead end is a position from which no card can ever go home."""

from heapq import heappop, heappush

from samedeal.engine.building import BUILDS_ON, wanted_on_foundation
from samedeal.engine.freecell.layout import Layout, layout_of, steps
from samedeal.engine.freecell.position import CELLS, FOUNDATIONS, Position
from samedeal.engine.notation import Move, parse_move

# Budgets count positions, not time, so that answers repeat. Every tap may spend the first.
_QUICK_BUDGET = 120
_THOROUGH_BUDGET = 60_000
# No card has this number.
_END = b"\xff"


def stuck(position: Position, thorough: bool) -> bool | None:
    """Tries every layout within reach, starting with those nearest to freeing a wanted card."""
    if _can_free_a_card(position):
        return False
    budget = _THOROUGH_BUDGET if thorough else _QUICK_BUDGET
    start = layout_of(position)
    reached, queue = {start}, [(0, 0, start)]
    while queue:
        if len(reached) > budget:
            return None
        for _, _, after in steps(heappop(queue)[-1]):
            if after not in reached:
                if (lacking := _room_lacking(after)) <= 0:
                    return False
                reached.add(after)
                heappush(queue, (lacking, -len(reached), after))
    return True


def is_reversible(before: Position, move: Move) -> bool:
    """A card can go back to a cell, a gap or a card that it fits, but not from a foundation."""
    card, _, _, target = parse_move(move)
    if not card or target in FOUNDATIONS:
        return False
    for column in before.columns:
        if card in column[1:]:
            return card in BUILDS_ON[column[column.index(card) - 1]]
    return True


def _can_free_a_card(position: Position) -> bool:
    """Whether the cells and gaps hold all that covers a card that can go home. Mostly they do."""
    columns, cells = position.columns, position.cells
    wanted = {card for pile in position.foundations for card in wanted_on_foundation(pile)}
    depth = 1 + cells.count(()) + columns.count(())
    return not wanted.isdisjoint([card for pile in columns + cells for card in pile[-depth:]])


def _room_lacking(layout: Layout) -> int:
    """How many more cells it would take to lift every card off one that can go home."""
    columns, cells, wanted = layout
    laid, covers = _END.join(columns) + _END, []
    for card in wanted:
        if card in cells:
            return 0
        if (place := laid.find(card)) >= 0:
            covers.append(laid.index(_END, place) - place - 1)
    return min(covers, default=0) - (len(CELLS) - len(cells)) - columns.count(b"")
