"""The shifts that stand for Klondike's rules, card by card."""

from samedeal.engine.building import BUILDS_ON
from samedeal.engine.cards import KING, ORDERED_DECK, RANK, RED
from samedeal.solver.klondike import masks
from samedeal.solver.klondike.masks import BIT, mask_of


def cards_where(condition):
    return mask_of(filter(condition, ORDERED_DECK))


def test_the_deck_fills_its_bits_with_the_kings_on_top():
    assert mask_of(ORDERED_DECK) == masks.EMPTY_COLUMN - 1
    assert cards_where(lambda card: RANK[card] == KING) == masks.KINGS


def test_each_card_finds_its_twin_the_next_of_its_suit_and_its_bases():
    for card, bit in BIT.items():
        twins = [c for c in ORDERED_DECK if c[0] == card[0] and (c in RED) == (card in RED)]
        following = [c for c in ORDERED_DECK if c[1] == card[1] and RANK[c] == RANK[card] + 1]
        bases = [c for c in ORDERED_DECK if card in BUILDS_ON[c]]
        assert bit | masks.twin(bit) == mask_of(twins)
        assert masks.next_in_suit(bit) == mask_of(following)
        assert masks.bases(bit) == (mask_of(bases) or 7 * masks.EMPTY_COLUMN)
        offered = {masks.slot_offered(BIT[base]) for base in bases} or {masks.EMPTY_COLUMN}
        assert offered == {masks.slot_taken(bit)}
