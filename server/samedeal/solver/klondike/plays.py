"""The plays that a complete search must try.

Some moves lose nothing by waiting until another move needs them: bringing a card back from a
foundation, and every move of a free talon card. They are never tried for their own sake.
A play is one other move, with just those that make it possible.
"""

from samedeal.solver.klondike.layout import Layout, State
from samedeal.solver.klondike.masks import (
    Bit,
    Mask,
    bases,
    bits,
    building_on,
    next_in_suit,
    twin,
    with_twins,
)


def settled(layout: Layout, state: State) -> State:
    """Sends home every card that is safe there, and every loose one, which can come back."""
    while True:
        pinned, up, home, talon, _, slots, _ = state
        foundations = layout.foundations(home)
        ready, safe = foundations.ready, foundations.safe
        going = (safe | ready & ~pinned) & up & with_twins(slots)
        # Taking any other talon card, even a safe one, changes which others come up.
        going |= safe & talon & layout.talon.free
        if not going:
            return state
        state = layout.send_home(state, going & -going)


def plays(layout: Layout, state: State, drawable: Mask) -> list[State]:
    """The state after each play from a settled one.

    `drawable` holds the talon cards that are worth playing for their own sake.
    """
    pinned, up, home, talon, _, slots, _ = state
    foundations = layout.foundations(home)
    spare = foundations.returnable | talon & layout.talon.free

    # An overestimate, only to save looking for a base where there can be none.
    fitting = hopeful = building_on(slots)
    while more := building_on(hopeful & spare) & ~hopeful:
        hopeful |= more

    found = []
    for card in bits((pinned & up | drawable) & hopeful):
        if card & fitting:
            found.append(layout.build(state, card))
        else:
            found += [layout.build(way, card) for way in _with_base(layout, state, card, spare)]
    for card in bits(foundations.ready & (up | spare | drawable)):
        if card & drawable:
            found.append(layout.send_home(state, card))
        else:
            found += _next_card_home(layout, state, card, spare, drawable)
    return found


def _next_card_home(
    layout: Layout, state: State, card: Bit, spare: Mask, drawable: Mask
) -> list[State]:
    """The ways to send home a suit's next card that is not spare, after those that are."""
    _, up, _, _, _, slots, _ = state
    before = 0
    while card & spare:
        before |= card
        card = next_in_suit(card)
    if not card & (up | drawable):
        return []
    for earlier in bits(before):
        state = layout.send_home(state, earlier)
    if card & (drawable | with_twins(slots)):
        return [layout.send_home(state, card)]
    # The run that covers the card needs its twin to hop to.
    ways = _brought_down(layout, state, twin(card), spare)
    return [layout.send_home(way, card) for way in ways]


def _with_base(layout: Layout, state: State, card: Bit, spare: Mask) -> list[State]:
    """The ways to have an open slot for a card, by bringing down spare ones."""
    _, up, _, _, _, slots, _ = state
    if slots & bases(card):
        return [state]
    ways = []
    for base in bits(bases(card) & spare & ~up):
        ways += _brought_down(layout, state, base, spare)
    return ways


def _brought_down(layout: Layout, state: State, card: Bit, spare: Mask) -> list[State]:
    """The ways to put a spare card in a column, after any that cover it on its foundation."""
    if not card & spare:
        return []
    _, _, home, _, _, _, _ = state
    cover = next_in_suit(card) & home
    return [
        layout.build(way, card)
        for uncovered in (_brought_down(layout, state, cover, spare) if cover else [state])
        for way in _with_base(layout, uncovered, card, spare)
    ]
