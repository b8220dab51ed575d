"""Searching every position within reach for a gain. A dead end is a position that has none.

A gain turns a face-down card, or puts more cards on the foundations than this line ever had.
The search stops at the first gain, so it never looks at the card that would be turned. It works
on sets of cards as bits, which is many times cheaper than making positions.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from samedeal.engine.building import ACES, BUILDS_ON, wanted_on_foundation
from samedeal.engine.cards import BIT, KING, ORDERED_DECK, CardBits, bits_of
from samedeal.engine.klondike.position import (
    KINGS,
    Position,
    can_finish,
    rewound,
    turned_over,
)
from samedeal.engine.notation import DRAW, Move, parse_move

# Budgets count positions, not time, so that answers repeat. Every tap may spend the first.
_QUICK_BUDGET = 250
_THOROUGH_BUDGET = 150_000

_ACES, _KINGS = bits_of(ACES), bits_of(KINGS)
# A set of ranks, times one of these, is those ranks in both suits of the colour.
_RED_SUITS, _BLACK_SUITS = bits_of(("AD", "AH")), bits_of(("AC", "AS"))
_RANKS = (1 << KING) - 1

# Where the cards of the columns lie is four sets side by side in one number: those on a face-down
# card, on the bare table, on a club or a diamond, and on a heart or a spade. A link is one bit.
_ON_HIDDEN, _ON_TABLE, _ON_CD, _ON_HS = (1 << len(ORDERED_DECK) * place for place in range(4))
_ANY_LINK = _ON_HIDDEN | _ON_TABLE | _ON_CD | _ON_HS
_LINKS_TO = {
    BIT[base]: {BIT[card]: BIT[card] * (_ON_CD if base[1] in "CD" else _ON_HS) for card in cards}
    for base, cards in BUILDS_ON.items()
}
# Each card that a card fits on, with that link. For a King, 0 is the bare table.
_PLACES_FOR = {
    card: [(base, links[card]) for base, links in _LINKS_TO.items() if card in links]
    or [(0, card * _ON_TABLE)]
    for card in BIT.values()
}
_BASE_OF = {link: base for base, links in _LINKS_TO.items() for link in links.values()}

# The links, the cards in the columns, those of them on top, those at home, the size of the waste.
_State = tuple[int, CardBits, CardBits, CardBits, int]
_Card = TypeVar("_Card")


class Outlook(NamedTuple):
    """`best` is the index of the option nearest to a gain. `exhausted` proves that none has one."""

    best: int | None
    exhausted: bool


def stuck(position: Position, seen: CardBits, thorough: bool) -> bool | None:
    stock = position.stock
    # Cheapest first: throughout the first pass, the card that comes last has not been seen.
    if (stock and not BIT[stock[0]] & seen) or _gain_at_hand(position):
        return False
    if bits_of(stock) & ~seen or can_finish(position):
        return False
    budget = _THOROUGH_BUDGET if thorough else _QUICK_BUDGET
    # The next pass is always within reach, and is the same after each draw of this one.
    return _no_gain(turned_over(position), budget) and _no_gain(rewound(position), budget)


def is_reversible(before: Position, move: Move, after: Position) -> bool:
    if move == DRAW:
        return not before.stock or len(before.waste) % before.draw == 0
    if len(after.waste) < len(before.waste) or is_gain(before, after):
        return False
    # Any other card lay on one that it fits, unless it lay on the bare table.
    card = parse_move(move).card
    return card in KINGS or all(up[:1] != (card,) for _, up in before.columns)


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
    draw, stock, waste, columns, foundations, _, most_home = position
    lids, free = [], []
    for down, up in columns:
        if up:
            free.append(up[-1])
            if down:
                lids.append(up[0])
    for top in free:
        for card in BUILDS_ON[top]:
            if card in lids:
                return True
    if position.home < most_home:
        return False
    free += _in_reach(waste + stock[::-1], len(waste), draw)
    return any(card in free for pile in foundations for card in wanted_on_foundation(pile))


@lru_cache(maxsize=4096)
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
        self._in_talon = sum(self._talon)
        self._reaches: dict[tuple[CardBits, int], tuple[CardBits, list[CardBits]]] = {}
        # The cards that lie on a face-down one. To move any of them is a gain.
        self._lids = bits_of(up[0] for down, up in position.columns if down)

    def onward_from(self, options: Sequence[Position], budget: int) -> Outlook:
        """Breadth first, from positions that this search's own leads to without a gain."""
        option_of: dict[_State, int] = {}
        for index, option in enumerate(options):
            if self._has_gain(state := _state_of(option)):
                return Outlook(index, exhausted=False)
            option_of.setdefault(state, index)
        queue = list(option_of)
        for state in queue:
            index = option_of[state]
            for after in self._steps(state):
                if after not in option_of:
                    if self._has_gain(after):
                        return Outlook(index, exhausted=False)
                    if len(queue) >= budget:
                        return Outlook(None, exhausted=False)
                    option_of[after] = index
                    queue.append(after)
        return Outlook(None, exhausted=True)

    def _has_gain(self, state: _State) -> bool:
        """Whether one more step is a gain. Asking this spares making a whole layer of steps."""
        _, laid, tops, home, waste = state
        next_home = (home << 1 | _ACES) & ~home
        if self._lids & (self._wanted(tops) | next_home & tops):
            return True
        if home.bit_count() < self._position.most_home:
            return False
        return bool(next_home & (tops | self._reach(laid | home, waste)[0]))

    def _wanted(self, tops: CardBits) -> CardBits:
        """The cards that fit on some column."""
        lower = (tops & ~_ACES) >> 1
        black, red = lower | lower >> 3 * KING, lower >> KING | lower >> 2 * KING
        wanted = (black & _RANKS) * _RED_SUITS | (red & _RANKS) * _BLACK_SUITS
        return wanted | _KINGS if tops.bit_count() < len(self._position.columns) else wanted

    def _steps(self, state: _State) -> Iterator[_State]:
        """Drawing up to a card and playing it is one step."""
        links, laid, tops, home, waste = state
        drawable, talon = self._reach(laid | home, waste)
        movable = laid | drawable | home & ~(home >> 1 & ~_KINGS)

        for card in _each((home << 1 | _ACES) & ~home & (tops | drawable)):
            old = links & card * _ANY_LINK
            uncovered = tops & ~card | _BASE_OF.get(old, 0)
            left = self._waste_after(card, talon, waste)
            yield links ^ old, laid & ~card, uncovered, home | card, left

        for card in _each(movable & self._wanted(tops)):
            old = links & card * _ANY_LINK
            uncovered = _BASE_OF.get(old, 0) if old else card
            left = self._waste_after(card, talon, waste) if card & drawable else waste
            for base, link in _PLACES_FOR[card]:
                if base & tops == base:
                    new_links, new_tops = links ^ old | link, tops ^ base | uncovered
                    yield new_links, laid | card, new_tops, home & ~card, left

    def _reach(self, played: CardBits, waste: int) -> tuple[CardBits, list[CardBits]]:
        """The cards that drawing can bring up, and the talon if their order in it matters."""
        if (draw := self._position.draw) == 1:
            return self._in_talon & ~played, []
        if (found := self._reaches.get((played, waste))) is None:
            talon = [card for card in self._talon if not card & played]
            found = self._reaches[played, waste] = sum({*_in_reach(talon, waste, draw)}), talon
        return found

    def _waste_after(self, card: CardBits, talon: list[CardBits], waste: int) -> int:
        """The size of the waste once a card is played, as `rewound` would have it."""
        if card not in talon:
            return waste
        place = talon.index(card)
        return place if place + 1 < len(talon) and place % self._position.draw else 0


def _in_reach(talon: Sequence[_Card], waste: int, draw: int) -> tuple[_Card, ...]:
    """Those of the waste and stock that are on top now, later in this pass, or in the next.

    Unlike `stops`, it keeps no order and may repeat a card, so three slices will do.
    """
    return (*talon[waste - 1 :: draw], *talon[draw - 1 :: draw], *talon[-1:])


def _each(cards: CardBits) -> Iterator[CardBits]:
    while cards:
        yield (card := cards & -cards)
        cards ^= card
