"""Searching every position within reach for a gain. A dead end is a position that has none.

A gain turns a face-down card, or puts more cards on the foundations than this line ever had.
The search stops at the first gain, so it never looks at the card that would be turned. It works
on sets of cards as bits, which is many times cheaper than making positions.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from samedeal.engine.building import ACES, BUILDS_ON
from samedeal.engine.cards import BIT, ORDERED_DECK, CardBits, bits_of
from samedeal.engine.klondike.position import (
    KINGS,
    Position,
    can_finish,
    rewound,
    stops,
    wanted_on_column,
    wanted_on_foundation,
)

# Budgets count positions, not time, so that answers repeat. Every tap may spend the first.
_QUICK_BUDGET = 250
_THOROUGH_BUDGET = 150_000

_ACES, _KINGS = bits_of(ACES), bits_of(KINGS)

# Where the cards of the columns lie is four sets side by side in one number: those on a face-down
# card, on the bare table, on a club or a diamond, and on a heart or a spade. A link is one bit.
_ON_HIDDEN, _ON_TABLE, _ON_CD, _ON_HS = (1 << len(ORDERED_DECK) * place for place in range(4))
_ANY_LINK = _ON_HIDDEN | _ON_TABLE | _ON_CD | _ON_HS
_LINKS_TO = {
    BIT[base]: {BIT[card]: BIT[card] * (_ON_CD if base[1] in "CD" else _ON_HS) for card in cards}
    for base, cards in BUILDS_ON.items()
}
_BASE_OF = {link: base for base, links in _LINKS_TO.items() for link in links.values()}

# The links, the cards in the columns, those of them on top, those at home, the size of the waste.
_State = tuple[int, CardBits, CardBits, CardBits, int]


class Outlook(NamedTuple):
    """`best` is the index of the option nearest to a gain. `exhausted` proves that none has one."""

    best: int | None
    exhausted: bool


def stuck(position: Position, seen: CardBits, thorough: bool) -> bool | None:
    if bits_of(position.stock) & ~seen or can_finish(position) or _gain_at_hand(position):
        return False
    return _no_gain(rewound(position), _THOROUGH_BUDGET if thorough else _QUICK_BUDGET)


def outlook(start: Position, options: Sequence[Position]) -> Outlook:
    """Compares the positions one step from `start`. Of equals, the earlier option is best."""
    for index, option in enumerate(options):
        if is_gain(start, option):
            return Outlook(index, exhausted=False)
    return _Search(start).onward_from(options, _THOROUGH_BUDGET)


def is_gain(start: Position, after: Position) -> bool:
    return after.most_home > start.most_home or after.face_down < start.face_down


def _gain_at_hand(position: Position) -> bool:
    """Whether a single step is plainly a gain, which spares the search."""
    if position.home == position.most_home:
        talon = position.waste + position.stock[::-1]
        sizes = stops(position.draw, len(position.waste), len(talon))
        free = {up[-1] for _, up in position.columns if up}
        free.update(talon if position.draw == 1 else [talon[size - 1] for size in sizes])
        for pile in position.foundations:
            if not free.isdisjoint(wanted_on_foundation(pile)):
                return True
    lids = {up[0] for down, up in position.columns if down}
    return not all(map(lids.isdisjoint, map(wanted_on_column, position.columns)))


# A player who goes round the stock asks about one position again and again.
@lru_cache(maxsize=1024)
def _no_gain(position: Position, budget: int) -> bool | None:
    best, exhausted = _Search(position).onward_from([position], budget)
    return None if best is None and not exhausted else exhausted


def _state_of(position: Position) -> _State:
    links = laid = tops = home = 0
    for down, up in position.columns:
        base, floor = 0, _ON_HIDDEN if down else _ON_TABLE
        for card in map(BIT.__getitem__, up):
            links |= _LINKS_TO[base][card] if base else card * floor
            laid |= (base := card)
        tops |= base
    for pile in position.foundations:
        home |= bits_of(pile)
    return links, laid, tops, home, len(position.waste)


class _Search:
    def __init__(self, position: Position) -> None:
        self._position = position
        self._talon = [BIT[card] for card in position.waste + position.stock[::-1]]
        self._reaches: dict[tuple[CardBits, int], tuple[CardBits, dict[CardBits, int]]] = {}
        # The links to face-down cards. To break any of them is a gain.
        self._lids = bits_of(up[0] for down, up in position.columns if down) * _ON_HIDDEN

    def onward_from(self, options: Sequence[Position], budget: int) -> Outlook:
        """Breadth first, from positions that this search's own leads to without a gain."""
        most_home, lids = self._position.most_home, self._lids
        option_of: dict[_State, int] = {}
        for index, option in enumerate(options):
            option_of.setdefault(_state_of(option), index)
        queue = list(option_of)
        for state in queue:
            index = option_of[state]
            for after in self._steps(state):
                if after not in option_of:
                    links, _, _, home, _ = after
                    if lids & ~links or home.bit_count() > most_home:
                        return Outlook(index, exhausted=False)
                    if len(queue) >= budget:
                        return Outlook(None, exhausted=False)
                    option_of[after] = index
                    queue.append(after)
        return Outlook(None, exhausted=True)

    def _steps(self, state: _State) -> Iterator[_State]:
        """Drawing up to a card and playing it is one step."""
        links, laid, tops, home, waste = state
        drawable, waste_after = self._reach(laid | home, waste)
        movable = laid | drawable | home & ~(home >> 1 & ~_KINGS)

        for card in _each((home << 1 | _ACES) & ~home & (tops | drawable)):
            old = links & card * _ANY_LINK
            uncovered = tops & ~card | _BASE_OF.get(old, 0)
            yield links ^ old, laid & ~card, uncovered, home | card, waste_after.get(card, waste)

        builds = [
            (card, base, link)
            for base in _each(tops)
            for card, link in _LINKS_TO[base].items()
            if card & movable
        ]
        if tops.bit_count() < len(self._position.columns):
            builds += [(king, 0, king * _ON_TABLE) for king in _each(movable & _KINGS)]
        for card, base, link in builds:
            old = links & card * _ANY_LINK
            new_tops = tops ^ base | (_BASE_OF.get(old, 0) if old else card)
            new_links = links ^ old | link
            yield new_links, laid | card, new_tops, home & ~card, waste_after.get(card, waste)

    def _reach(self, played: CardBits, waste: int) -> tuple[CardBits, dict[CardBits, int]]:
        """The cards that drawing can bring up, and the size of the waste once each is played."""
        if (played, waste) not in self._reaches:
            draw, talon = self._position.draw, [card for card in self._talon if not card & played]
            after = {
                # As `rewound` would have it.
                talon[stop - 1]: stop - 1 if stop < len(talon) and (stop - 1) % draw else 0
                for stop in (waste, *stops(draw, waste, len(talon)))
                if stop
            }
            self._reaches[played, waste] = sum(after), after
        return self._reaches[played, waste]


def _each(cards: CardBits) -> Iterator[CardBits]:
    while cards:
        yield (card := cards & -cards)
        cards ^= card
