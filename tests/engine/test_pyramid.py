from random import Random

import pytest

from samedeal.engine.cards import BIT, ORDERED_DECK
from samedeal.engine.errors import MalformedMove
from samedeal.engine.games import GAMES
from samedeal.engine.pyramid.position import PLACES, Position
from samedeal.engine.state import GameState
from tests.support.deals import after, dealt, deck_with, rejected

GAME = GAMES["pyramid"]
ALL_SEEN = sum(BIT.values())


def board_with(places):
    return GameState.deal(GAME, deck_with(places))


def endgame(pyramid, stock="", waste="", passes_left=0):
    """The pyramid is in rows from the tip, with - for a gap. The stock is in drawing order."""
    cards = [None if card == "-" else card for card in pyramid.split()]
    position = Position(
        (*cards, *[None] * (PLACES - len(cards))),
        stock=tuple(reversed(stock.split())),
        waste=tuple(waste.split()),
        passes_left=passes_left,
    )
    return GameState.at(GAME, position)


def test_the_pyramid_is_face_up_and_the_stock_shows_card_29():
    view = GameState.deal(GAME, ORDERED_DECK).view
    assert [view[f"p{n}"] for n in range(1, 29)] == [(0, (card,)) for card in ORDERED_DECK[:28]]
    assert view["stock"] == (23, (ORDERED_DECK[28],))
    assert view["waste"] == view["discard"] == (0, ())


def test_a_draw_moves_one_card_and_the_waste_shows_its_top_three():
    view = after(GameState.deal(GAME, ORDERED_DECK), *["draw"] * 4).view
    assert (view["stock"], view["waste"]) == ((19, (ORDERED_DECK[32],)), (1, ORDERED_DECK[29:32]))


def test_the_waste_turns_over_in_the_same_order_and_only_twice():
    state = start = GameState.deal(GAME, ORDERED_DECK)
    for passes_left in (2, 1, 0):
        assert state.position.stock == start.position.stock
        state = after(state, *["draw"] * 24)
        assert GAME.counters(state.position) == {"passes_left": passes_left}
        if passes_left:
            state = state.play("draw")
    with rejected("pyramid.no_passes_left"):
        state.play("draw")


def test_an_empty_waste_is_not_turned_over():
    with rejected("pyramid.nothing_to_draw"):
        endgame("KH", passes_left=2).play("draw")


def test_free_cards_pair_across_the_pyramid_the_stock_and_the_waste():
    state = endgame("2C 7H 6S", stock="6D 7C", waste="6H 7D")
    assert set(state.moves) == {"7H+6S", "7H+6D", "7D+6S", "7D+6D", "draw"}


@pytest.mark.parametrize("move", ["QH+AS", "AS+QH", "JH+2S", "2S+JH"])
def test_a_pair_is_accepted_in_either_order_and_listed_with_the_higher_card_first(move):
    state = endgame("9C AS 2S", stock="QH", waste="JH")
    assert state.resolve(move) == ("QH+AS" if "QH" in move else "JH+2S")


def test_a_king_goes_alone_from_wherever_it_is_free():
    state = endgame("KC KD 2S", stock="KH", waste="KS")
    assert set(state.moves) == {"KD", "KH", "KS", "draw"}


def test_removed_cards_go_to_the_discard_which_shows_the_last_two():
    view = after(board_with({22: "KH", 23: "7H", 29: "6S"}), "KH", "6S+7H").view
    assert view["p22"] == view["p23"] == (0, ())
    assert (view["discard"], view["stock"].hidden) == ((1, ("7H", "6S")), 22)


def test_a_card_is_free_only_when_both_cards_in_front_of_it_are_gone():
    state = board_with({18: "KC", 24: "KH", 25: "KS"})
    for cover in ("KH", "KS"):
        with rejected("pyramid.covered", card="KC"):
            after(state, cover, "KC")
    assert after(state, "KH", "KS", "KC").progress == 3


@pytest.mark.parametrize("move", ["7H+6S", "6S+7H"])
def test_a_card_cannot_pair_with_its_only_cover(move):
    with rejected("pyramid.covered_by_partner", card="7H", cover="6S"):
        endgame("7H 6S -").play(move)


@pytest.mark.parametrize(
    ("move", "reason", "params"),
    [
        ("7H", "pyramid.needs_partner", {"card": "7H", "rank": "6"}),
        ("AS+7H", "pyramid.not_thirteen", {"card": "AS", "rank": "Q"}),
        ("7H+7H", "pyramid.same_card", {"card": "7H"}),
        ("AS+KH", "pyramid.king_goes_alone", {}),
        ("7H+6D", "pyramid.not_top_of_waste", {}),
        ("7H+6S", "card_not_free", {}),
        ("7H+6C", "card_not_free", {}),
    ],
)
def test_a_refusal_gives_the_cause_unless_a_card_is_hidden(move, reason, params):
    with rejected(reason, **params):
        endgame("2C 7H AS", stock="KH 6S", waste="6C 3D 6D 4D").play(move)


def test_a_card_cannot_be_removed_twice():
    with rejected("pyramid.already_removed", card="KH"):
        after(endgame("2C KH -"), "KH", "KH")


@pytest.mark.parametrize("move", ["7H>t1", "7H+6S>f", "finish"])
def test_a_move_of_another_game_is_named_as_such(move):
    with pytest.raises(MalformedMove) as caught:
        endgame("2C 7H 6S").play(move)
    assert caught.value.reason == "pyramid.not_a_move"


def test_only_the_pyramid_counts_as_progress_and_clearing_it_wins():
    state = endgame("7H", stock="9C 6S 2D", waste="3C 4C")
    assert (state.progress, state.play("9C+4C").progress) == (27, 27)
    won = after(state, "draw", "7H+6S")
    assert (won.won, won.progress, won.moves) == (True, 28, ())


def test_a_removal_scores_five_and_a_cleared_row_more_the_higher_it_is():
    base = dict(zip(range(22, 29), "KH 7H 6H 8H 5H 9H 4H".split(), strict=True))
    state = after(board_with(base), "KH", "draw", "7H+6H", "8H+5H")
    assert (state.score, state.play("9H+4H").score) == (15, 20 + 25)
    assert after(endgame("KH 7H 6S"), "7H+6S", "KH").score == 5 + 250 + 5 + 500


def test_the_game_is_stuck_without_idle_passes_once_no_free_card_has_a_partner():
    state = endgame("7H 2C 3C", stock="6S 9D 4D", passes_left=2)
    assert (state.stuck, state.hint()) == (True, None)
    assert not endgame("7H 2C 3C", stock="6S 9D JD", passes_left=2).stuck


@pytest.mark.parametrize(
    ("stock", "passes_left", "stuck"), [("2D", 0, True), ("2D", 1, False), ("2D JD 9D", 0, False)]
)
def test_a_buried_partner_counts_if_a_pass_or_the_stock_can_uncover_it(stock, passes_left, stuck):
    assert endgame("7H", stock, "6S 4D", passes_left).stuck is stuck


def test_the_hint_keeps_the_only_partner_of_a_covered_card():
    # The 7H can only have the 6D, since it lies behind the 6S.
    state = endgame("7H 6S 7C", stock="6D")
    assert state.hint() == "7C+6S"


def test_the_hint_draws_past_a_pair_that_would_strand_a_card():
    position = endgame("7H 2C -", stock="6D JD", waste="7D").position
    assert GAME.hint(position, ALL_SEEN) == "draw"


def test_the_hint_digs_for_a_card_in_the_waste():
    assert endgame("7H", stock="9D", waste="6S 4D").hint() == "9D+4D"


def test_the_hint_still_clears_what_it_can_of_a_game_that_cannot_be_won():
    assert endgame("7H 7C -", stock="6D").hint() == "7C+6D"


@pytest.mark.parametrize("seed", range(6))
def test_no_hint_or_dead_end_depends_on_the_order_of_the_unseen_cards(seed):
    rng, deck = Random(seed), GAME.shuffled(str(seed))
    state, line = GameState.deal(GAME, deck), []
    while state.seen != ALL_SEEN and (move := state.hint()):
        remembered = GAME.remembered(deck, state.seen)
        unseen = [card for card in deck if card not in remembered]
        rng.shuffle(unseen)
        twin = GameState.deal(GAME, tuple(card or unseen.pop() for card in remembered))
        twin = after(twin, *line)
        assert (twin.hint(), twin.stuck) == (move, False)
        state, line = state.play(move), [*line, move]


def test_following_hints_ends_at_a_win_or_a_dead_end():
    outcomes = set()
    for seed in range(20):
        state = dealt("pyramid", f"test-{seed}")
        # Each move removes a card or is one of the 74 draws.
        for _ in range(52 + 74):
            state = state.play(move) if (move := state.hint()) else state
        assert state.won or state.stuck
        outcomes.add(state.won)
    assert outcomes == {True, False}
