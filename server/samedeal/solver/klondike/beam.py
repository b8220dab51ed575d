"""Looking for a win in few taps. A beam drops most states, so its failure proves nothing."""

import sys
from collections.abc import Iterator
from itertools import islice
from typing import TypeAlias

from samedeal.solver.budget import Budget
from samedeal.solver.klondike.deadlock import rounds_to_free_all
from samedeal.solver.klondike.layout import Layout, State, Trail, identity, steps_of
from samedeal.solver.klondike.masks import Bit, bits, building_on, with_twins

# Roughly the taps still owed for a card. In draw 1, `finish` takes what is left of the talon.
_PER_FACE_DOWN_CARD = 4
_PER_TALON_CARD = {1: 1, 3: 2}

# The taps so far, not counting hops, and the state that they reach.
_Runner: TypeAlias = tuple[int, State]


def quick_wins(layout: Layout, known: Trail, width: int, budget: Budget) -> Iterator[Trail]:
    """Ever quicker wins, found by keeping the `width` most promising states after each card move.

    The `known` win runs along with the beam. On a hard deal every other state may die out, and
    the beam can then still improve on the rest of that line.
    """
    escort = _along(layout, known)
    beam: list[_Runner] = [(0, layout.start)]
    fewest_taps: dict[tuple[int, int], int] = {}
    best = sys.maxsize
    while beam:
        runners = []
        for runner in beam:
            budget.spend()
            for taps, state in _after_each_move(layout, runner):
                pinned, up, _, _, waste, _, trail = state
                key = identity(state), waste
                if taps + (pinned & ~up).bit_count() >= best or taps >= fewest_taps.get(key, best):
                    continue
                fewest_taps[key] = taps
                if layout.can_finish(state):
                    best = taps
                    yield trail
                else:
                    runners.append((taps, state))
        runners.sort(key=lambda runner: _expected_taps(layout, runner))
        # Only the first few need checking, and mypyc would make a list of a generator expression.
        alive = filter(lambda each: rounds_to_free_all(layout, each[1]) is not None, runners)
        beam = [*islice(alive, width), *islice(escort, 1)]


def _expected_taps(layout: Layout, runner: _Runner) -> int:
    taps, (pinned, up, _, talon, _, _, _) = runner
    face_down = (pinned & ~up).bit_count()
    return taps + _PER_FACE_DOWN_CARD * face_down + _PER_TALON_CARD[layout.draw] * talon.bit_count()


def _along(layout: Layout, trail: Trail) -> Iterator[_Runner]:
    runner = (0, layout.start)
    for card, goes_home in steps_of(trail):
        yield (runner := _moved(layout, runner, card, goes_home))


def _after_each_move(layout: Layout, runner: _Runner) -> Iterator[_Runner]:
    """Nothing is forced, as even a safe move costs a tap, and nothing leaves a foundation."""
    _, (pinned, up, home, talon, waste, slots, _) = runner
    drawable = layout.talon.in_reach(talon, waste)
    for card in bits(layout.foundations(home).ready & (up & with_twins(slots) | drawable)):
        yield _moved(layout, runner, card, goes_home=True)
    for card in bits(building_on(slots) & (pinned & up | drawable)):
        yield _moved(layout, runner, card, goes_home=False)


def _moved(layout: Layout, runner: _Runner, card: Bit, goes_home: bool) -> _Runner:
    taps, state = runner
    _, _, _, talon, waste, _, _ = state
    if card & talon:
        taps += layout.talon.draws_to(card, talon, waste)
    return taps + 1, layout.send_home(state, card) if goes_home else layout.build(state, card)
