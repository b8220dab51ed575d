"""Spotting a lost state without searching it, by playing a far more generous game."""

from samedeal.solver.klondike.layout import Layout, State
from samedeal.solver.klondike.masks import EMPTY_COLUMN, FIRST_TWINS, KINGS, RANK_BITS


def rounds_to_free_all(layout: Layout, state: State) -> int | None:
    """How long the generous game takes to turn or reach every card; None if even it cannot.

    In that game a slot stays open however many cards take it, a talon card stays in reach once
    it might be, and each round makes every possible move at once. No move there rules out
    another, so it comes to make every move that any real line could.
    """
    pinned, up, home, talon, waste, slots, _ = state
    foundations, uncovers = layout.foundations(home), layout.uncovers
    ready, returnable = foundations.ready, foundations.returnable
    drawable, played = layout.talon.in_reach(talon, waste), 0
    rounds = 0
    while pinned & ~up or drawable != talon:
        # Half of an interpreted search is spent in this loop, so `with_twins`, `building_on` and
        # `bits` are written out.
        ends = (slots | slots >> 1) & FIRST_TWINS
        ends |= ends << 1
        fitting = ends >> RANK_BITS | (KINGS if slots >= EMPTY_COLUMN else 0)
        going_home = ready & (drawable | up & ends)
        moving = fitting | going_home
        leaving = moving & pinned & up
        playing = moving & drawable & ~played
        opened = fitting & (returnable | drawable) | (going_home & up & ~pinned) << RANK_BITS
        if not (going_home or leaving or playing or opened & ~slots):
            return None
        if going_home:
            home |= going_home
            ready = layout.foundations(home).ready
        slots |= opened
        played |= playing
        if playing and drawable != talon:
            drawable |= layout.talon.brought_in_reach(talon, played)
        while leaving:
            leaving ^= (card := leaving & -leaving)
            unpinned, turned, opened = uncovers[card.bit_length()]
            pinned ^= unpinned
            up |= turned
            slots |= opened
        rounds += 1
    return rounds
