"""Hints: the way to the next gain (see `dead_end`), over cards already seen."""

from collections import deque
from collections.abc import Hashable, Iterator

from samedeal.engine.building import wanted_on_foundation
from samedeal.engine.cards import CardBits, bits_of
from samedeal.engine.klondike.dead_end import is_gain, outlook
from samedeal.engine.klondike.position import (
    Position,
    apply,
    can_finish,
    card_moves,
    moves_to,
    rewound,
    stops,
    wanted_on_column,
)
from samedeal.engine.notation import DRAW, FINISH, Move, parse_move

# It counts positions, not time, so that answers repeat.
_GLANCE_BUDGET = 250

# A step's first tap, and the position in which the step ends.
_Step = tuple[Move, Position]


def hint(position: Position, seen: CardBits) -> Move | None:
    """The first move of a shortest way to a gain.

    If the search ends undecided, it is the way to the next card that the waste can play. Each
    hint followed shortens a way, empties the waste further or shows a new card, and none of
    these can go on for ever.
    """
    if can_finish(position):
        return FINISH
    if bits_of(position.stock) & ~seen:
        return _glance(position) or _from_waste(position) or DRAW
    draws = list(_draws(position))
    steps = [*_card_steps(position), *draws]
    best, exhausted = outlook(position, [rewound(after) for _, after in steps])
    if best is not None:
        return steps[best][0]
    return None if exhausted else _from_waste(position) or (DRAW if draws else None)


def _from_waste(position: Position) -> Move | None:
    return next(moves_to(position, position.waste[-1]), None) if position.waste else None


def _glance(start: Position) -> Move | None:
    """A short search that leaves the stock alone, for when not all of it has been seen."""
    visited = {_identity(start)}
    queue: deque[tuple[Position, Move | None]] = deque([(start, None)])
    while queue and len(visited) <= _GLANCE_BUDGET:
        position, first_move = queue.popleft()
        for move, after in _card_steps(position):
            if is_gain(start, after):
                return first_move or move
            if (identity := _identity(after)) not in visited:
                visited.add(identity)
                queue.append((after, first_move or move))
    return None


def _card_steps(position: Position) -> Iterator[_Step]:
    # A move that turns a card comes first, and from the deepest column: it gives the best hint.
    depth = {column.up[0]: len(column.down) for column in position.columns if column.up}
    for move in sorted(card_moves(position), key=lambda move: -depth.get(parse_move(move).card, 0)):
        yield move, apply(position, move)


def _draws(position: Position) -> Iterator[_Step]:
    """Drawing up to a card and playing it is one step. Those with the fewest draws come first."""
    wanted = {card for column in position.columns for card in wanted_on_column(column)}
    wanted.update(card for pile in position.foundations for card in wanted_on_foundation(pile))
    talon = position.waste + position.stock[::-1]
    for stop in stops(position.draw, len(position.waste), len(talon)):
        if (card := talon[stop - 1]) in wanted:
            drawn = position._replace(stock=talon[stop:][::-1], waste=talon[:stop])
            for move in moves_to(drawn, card):
                yield DRAW, apply(drawn, move)


def _identity(position: Position) -> Hashable:
    """Equal for positions that differ only in the order of their piles."""
    columns = frozenset((bool(column.down), column.up) for column in position.columns)
    home = frozenset(pile[-1:] for pile in position.foundations)
    return columns, home, len(position.waste)
