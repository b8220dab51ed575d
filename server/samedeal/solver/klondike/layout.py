"""A Klondike position reduced to what decides the game, and the two ways to move a card.

A run can hop between twins at will, so it does not matter which twin it lies on, nor in which
column. A state therefore only counts the open slots of each rank and colour.
"""

from itertools import pairwise
from typing import Any, TypeAlias

from samedeal.engine.klondike.position import Position
from samedeal.solver.klondike.foundations import Foundations
from samedeal.solver.klondike.masks import (
    BIT,
    DECK_BITS,
    EMPTY_COLUMN,
    KINGS,
    Bit,
    Mask,
    Slots,
    mask_of,
    slot_offered,
    slot_taken,
)
from samedeal.solver.klondike.talon import Talon

# The last card moved, whether it went home, and the trail before that. That one is `Any`
# because mypyc cannot compile a recursive alias.
Trail: TypeAlias = tuple[Bit, bool, Any] | None

# A plain tuple, because building states is most of what a search does:
#   pinned  column cards that lie where they were dealt: the face-down ones, and the first of
#           each run. A King at the foot of a column is not pinned, for it could be put back.
#   up      face-up column cards. Those that are not pinned are called loose.
#   home    cards on the foundations
#   talon   cards in the stock or the waste
#   waste   how many of those are in the waste
#   slots   the open slots
#   trail   the moves that led here
State: TypeAlias = tuple[Mask, Mask, Mask, Mask, int, Slots, Trail]


def identity(state: State) -> int:
    """Where every card is, in two bits each. It leaves out how far the stock is turned."""
    pinned, _, home, talon, _, _, _ = state
    return (pinned | home) << DECK_BITS | pinned | talon


def steps_of(trail: Trail) -> list[tuple[Bit, bool]]:
    """Each card moved and whether it went home, in the order of play."""
    steps = []
    while trail is not None:
        card, goes_home, trail = trail
        steps.append((card, goes_home))
    return steps[::-1]


class Layout:
    """What stays the same throughout a search from one position.

    Attributes:
        uncovers: For each pinned card, by its `bit_length`, what its leaving does: the cards
            unpinned, the card turned and the slot opened.
    """

    def __init__(self, position: Position, in_row: int | None = None) -> None:
        """`in_row` is as for `Talon`."""
        self.draw = position.draw
        self.talon = Talon(position, in_row)
        self.uncovers: list[tuple[Mask, Mask, Slots]] = [(0, 0, 0)] * (DECK_BITS + 1)
        self._foundations: dict[Mask, Foundations] = {}

        pinned = up = slots = 0
        for column in position.columns:
            pinned |= self._pin([BIT[card] for card in column.down + column.up[:1]])
            up |= mask_of(column.up)
            slots += slot_offered(BIT[column.up[-1]]) if column.up else EMPTY_COLUMN
        home = sum(map(mask_of, position.foundations))
        talon = mask_of(position.stock + position.waste)
        self.start: State = (pinned, up, home, talon, len(position.waste), slots, None)

    def _pin(self, pile: list[Bit]) -> Mask:
        if not pile:
            return 0
        king_at_foot = pile[0] & KINGS
        self.uncovers[pile[0].bit_length()] = (pile[0], 0, EMPTY_COLUMN)
        for beneath, card in pairwise(pile):
            unpinned = card | beneath & king_at_foot
            self.uncovers[card.bit_length()] = (unpinned, beneath, slot_offered(beneath))
        return 0 if pile == [king_at_foot] else sum(pile)

    def foundations(self, home: Mask) -> Foundations:
        """A search meets few sets of cards at home, each of them many times."""
        if (found := self._foundations.get(home)) is None:
            found = self._foundations[home] = Foundations(home)
        return found

    def can_finish(self, state: State) -> bool:
        pinned, up, _, talon, _, _, _ = state
        return not pinned & ~up and (talon & ~self.talon.free).bit_count() <= 1

    def build(self, state: State, card: Bit) -> State:
        """Puts a pinned run, a talon card or a foundation's top card on an open slot."""
        pinned, up, home, talon, waste, slots, trail = state
        if card & pinned:
            unpinned, turned, opened = self.uncovers[card.bit_length()]
            pinned ^= unpinned
            up |= turned
            slots += opened
        else:
            if card & talon:
                talon ^= card
                if not card & self.talon.reserve:
                    waste = (talon & self.talon.earlier[card.bit_length()]).bit_count()
            else:
                home ^= card
            up |= card
            slots += slot_offered(card)
        return pinned, up, home, talon, waste, slots - slot_taken(card), (card, False, trail)

    def send_home(self, state: State, card: Bit) -> State:
        """Puts a talon card, or a column card whose pair has an open slot, on its foundation."""
        pinned, up, home, talon, waste, slots, trail = state
        if card & talon:
            talon ^= card
            if not card & self.talon.reserve:
                waste = (talon & self.talon.earlier[card.bit_length()]).bit_count()
        elif card & pinned:
            unpinned, turned, opened = self.uncovers[card.bit_length()]
            pinned ^= unpinned
            up ^= card | turned
            slots += opened - slot_offered(card)
        else:
            up ^= card
            slots += slot_taken(card) - slot_offered(card)
        return pinned, up, home | card, talon, waste, slots, (card, True, trail)
