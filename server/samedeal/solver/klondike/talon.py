"""The stock and the waste as one row of cards, whose order drawing never changes."""

from samedeal.engine.klondike.position import Position
from samedeal.solver.klondike.masks import BIT, DECK_BITS, Bit, Mask


class Talon:
    """A state of the talon is the set of its cards that are left, and how many are in the waste.

    With `in_row`, only so many cards stay in the row. That makes an easier game than draw 3, which
    can copy any line of it: playing a later card shifts none of the row, and at most uncovers its
    last card, which is always in reach.

    Attributes:
        reserve: The cards taken out of the row.
        free: The cards that are always in reach, and change nothing else by leaving.
        earlier: For each card of the row, by its `bit_length`, those before it: the waste once it
            has been played.
    """

    def __init__(self, position: Position, in_row: int | None = None) -> None:
        self._draw = position.draw
        cards = [BIT[card] for card in position.waste + position.stock[::-1]]
        self._row = cards[:in_row]
        self.reserve: Mask = sum(cards[len(self._row) :])
        self.free: Mask = sum(cards) if position.draw == 1 else self.reserve
        self.earlier: list[Mask] = [0] * (DECK_BITS + 1)
        for place, card in enumerate(self._row):
            self.earlier[card.bit_length()] = sum(self._row[:place])
        self._in_reach: dict[int, Mask] = {}

    def in_reach(self, cards: Mask, waste: int) -> Mask:
        """The cards that drawing can bring to the top of the waste, and the reserve."""
        if (free := cards & self.free) == cards:
            return cards
        key = waste << DECK_BITS | cards ^ free
        if (found := self._in_reach.get(key)) is None:
            row, draw = [card for card in self._row if card & cards], self._draw
            this_pass = row[waste - 1 :: draw] if waste % draw else []
            found = self._in_reach[key] = sum({*this_pass, *row[draw - 1 :: draw], *row[-1:]})
        return found | free

    def brought_in_reach(self, cards: Mask, playable: Mask) -> Mask:
        """At least the cards that playing any of `playable` could add to those in reach."""
        cards &= ~self.reserve
        found = previous = place = 0
        first = -1
        for card in self._row:
            if not card & cards:
                continue
            if card & playable:
                found |= previous
                if first >= 0:
                    # Closing one gap, both or neither lines up any later card with a turn of three.
                    return found | cards & ~self.earlier[card.bit_length()]
                first = place
            elif first >= 0 and not (place % self._draw and (place - first) % self._draw):
                # With one gap closed, it comes up in the next pass, or in the rest of that one.
                found |= card
            previous, place = card, place + 1
        return found

    def draws_to(self, card: Bit, cards: Mask, waste: int) -> int:
        """How many taps on the stock bring up a card that is in reach."""
        size, wanted = cards.bit_count(), (cards & self.earlier[card.bit_length()]).bit_count() + 1
        if wanted >= waste and (wanted == size or (wanted - waste) % self._draw == 0):
            return self._draws_through(wanted - waste)
        return self._draws_through(size - waste) + 1 + self._draws_through(wanted)

    def _draws_through(self, count: int) -> int:
        return -(-count // self._draw)
