"""A FreeCell position, the moves it allows, and what they do to it."""

from typing import NamedTuple

from samedeal.engine.building import ACES, BUILDS_ON, FOLLOWS, completed, wanted_on_foundation
from samedeal.engine.cards import KING, ORDERED_DECK, Cards
from samedeal.engine.freecell.progress import WORK_IN_A_CELL, work_on
from samedeal.engine.notation import FINISH, Move, parse_move

CELLS = tuple(f"c{number}" for number in range(1, 5))
FOUNDATIONS = tuple(f"f{number}" for number in range(1, 5))
COLUMNS = tuple(f"t{number}" for number in range(1, 9))
ANY_CELL, ANY_FOUNDATION = "c", "f"

# Spelled once, so that every table's moves and history share the strings.
MOVE_TO = {
    pile: {card: f"{card}>{pile}" for card in ORDERED_DECK}
    for pile in CELLS + FOUNDATIONS + COLUMNS
}


class Position(NamedTuple):
    """The top of a pile is its last card. A cell is a pile of one card, or of none.

    Progress is measured by `work_left`, which each move keeps up, against `work_at_deal`.
    """

    columns: tuple[Cards, ...]
    cells: tuple[Cards, ...]
    foundations: tuple[Cards, ...]
    work_at_deal: int
    work_left: int

    @property
    def home(self) -> int:
        return sum(map(len, self.foundations))


def longest_move(empty_cells: int, empty_columns: int) -> int:
    """How long a run can move, given the empty columns other than its target."""
    return min((empty_cells + 1) << empty_columns, KING)


def most_to_column(position: Position) -> int:
    return longest_move(position.cells.count(()), position.columns.count(()))


def most_to_gap(position: Position) -> int:
    """A gap is an empty column, and the position must have one."""
    return longest_move(position.cells.count(()), position.columns.count(()) - 1)


def run_of(column: Cards) -> Cards:
    """The cards at the end of a column that are built on each other."""
    start = len(column) - 1
    while start > 0 and column[start] in BUILDS_ON[column[start - 1]]:
        start -= 1
    return column[start:]


def card_moves(position: Position) -> list[Move]:
    """In the order that a bare card prefers: foundations, columns with cards, cells, gaps."""
    columns, cells = position.columns, position.cells
    # Each card that can be lifted, with the length of the run that it heads.
    lengths = {cell[0]: 1 for cell in cells if cell}
    tops = [column[-1] for column in columns if column]
    for column in columns:
        length = 0
        for card in run_of(column)[::-1]:
            lengths[card] = length = length + 1

    moves = []
    for place, pile in enumerate(position.foundations):
        for card in wanted_on_foundation(pile):
            if lengths.get(card) == 1:
                moves.append(MOVE_TO[FOUNDATIONS[place]][card])
    most = most_to_column(position)
    for place, column in enumerate(columns):
        for card in BUILDS_ON[column[-1]] if column else ():
            if card in lengths and lengths[card] <= most:
                moves.append(MOVE_TO[COLUMNS[place]][card])
    for name in empty_piles(CELLS, cells):
        moves += map(MOVE_TO[name].__getitem__, tops)
    if len(tops) < len(columns):
        most = most_to_gap(position)
        heads = [card for card, length in lengths.items() if length <= most]
        for name in empty_piles(COLUMNS, columns):
            moves += map(MOVE_TO[name].__getitem__, heads)
    return moves


def empty_piles(names: tuple[str, ...], piles: tuple[Cards, ...]) -> list[str]:
    return [names[place] for place, pile in enumerate(piles) if not pile]


def can_finish(position: Position) -> bool:
    """Sending a card home never keeps another from going, so the order does not matter."""
    wanted = {card for pile in position.foundations if pile for card in FOLLOWS[pile[-1]]}
    wanted.update(ACES)
    tops = {pile[-1]: pile for pile in position.columns + position.cells if pile}
    while ready := wanted.intersection(tops):
        for card in ready:
            wanted.update(FOLLOWS[card])
            if rest := tops.pop(card)[:-1]:
                tops[rest[-1]] = rest
    return not tops


def apply(position: Position, move: Move) -> Position:
    if move == FINISH:
        return _finish(position)
    card, _, _, target = parse_move(move)
    columns, cells = list(position.columns), list(position.cells)
    foundations = list(position.foundations)

    sources = cells if (card,) in cells else columns
    source = [card in pile for pile in sources].index(True)
    cut = sources[source].index(card)
    sources[source], run = sources[source][:cut], sources[source][cut:]
    work = position.work_left
    work -= WORK_IN_A_CELL if sources is cells else work_on(sources[source], card)

    place = int(target[1]) - 1
    if target in COLUMNS:
        work += work_on(columns[place], card)
        columns[place] += run
    elif target in CELLS:
        work += WORK_IN_A_CELL
        cells[place] = run
    else:
        foundations[place] += run
    return Position(tuple(columns), tuple(cells), tuple(foundations), position.work_at_deal, work)


def _finish(position: Position) -> Position:
    return position._replace(
        columns=((),) * len(COLUMNS),
        cells=((),) * len(CELLS),
        foundations=completed(position.foundations),
        work_left=0,
    )
