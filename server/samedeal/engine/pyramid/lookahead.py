"""Hints: the way to the next few cards of the pyramid by the fewest draws, over cards seen."""

from heapq import heappop, heappush

from samedeal.engine.cards import BIT, CardBits
from samedeal.engine.notation import DRAW, Move
from samedeal.engine.pyramid.dead_end import stuck
from samedeal.engine.pyramid.layout import Layout, State, tap_towards
from samedeal.engine.pyramid.masks import PYRAMID, Mask
from samedeal.engine.pyramid.position import Position, apply, removals

# About as far as a careful person plans. A hint is advice, and should not solve the deal.
_CARDS_AHEAD = 4
# It counts states, not time, so that answers repeat. Only a talon full of pairs uses it up.
_BUDGET = 5000


def hint(position: Position, seen: CardBits) -> Move | None:
    """Every move uses up a card or a part of a pass, so no line of hints can loop."""
    if stuck(position):
        return None
    layout = Layout(position)
    unseen = sum(bit for bit, card in layout.cards.items() if not seen & BIT[card])
    if pair := _first_pair(layout, layout.state(position), unseen):
        return tap_towards(position, layout.move(pair))
    if unseen and position.stock:
        return tap_towards(position, None)
    # Each pair within reach strands a card, so all that is left is to clear as many as possible.
    moves = removals(position.free_cards())
    return max(moves, key=lambda move: apply(position, move).pyramid.count(None), default=DRAW)


def _first_pair(layout: Layout, start: State, unseen: Mask) -> Mask:
    """Of the line that clears most, up to `_CARDS_AHEAD`. It is 0 if none clears a card."""
    most = best = 0
    visited: set[Mask] = set()
    # Draws, pairs removed, the first of them, and where they lead.
    queue = [(0, 0, 0, start)]
    while queue and most < _CARDS_AHEAD and len(visited) < _BUDGET:
        draws, pairs, first, state = heappop(queue)
        if state.left in visited:
            continue
        visited.add(state.left)
        if (cleared := ((start.left ^ state.left) & PYRAMID).bit_count()) > most:
            most, best = cleared, first
        if not state.left & PYRAMID:
            break
        for pair, more, after in layout.steps(state):
            # A card that has not been seen ends the view: the next pass lies beyond it.
            if not (unseen and (pair & unseen or after.turnovers > start.turnovers)):
                heappush(queue, (draws + more, pairs + 1, first or pair, after))
    return best
