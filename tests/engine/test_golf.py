import pytest

from samedeal.engine.cards import ORDERED_DECK
from samedeal.engine.games import GAMES
from samedeal.engine.golf import Position
from samedeal.engine.state import GameState
from tests.support.deals import after, rejected

GAME = GAMES["golf"]


def golf(*columns, waste, stock=""):
    """A state from text. The stock is in drawing order."""
    piles = tuple(tuple(text.split()) for text in (*columns, *[""] * (7 - len(columns))))
    return GameState.at(GAME, Position(piles, tuple(reversed(stock.split())), (waste,)))


def test_35_cards_are_dealt_in_rows_card_36_is_the_waste_and_card_37_is_drawn_first():
    state = GameState.deal(GAME, ORDERED_DECK)
    assert [state.view[f"t{n + 1}"] for n in range(7)] == [
        (0, ORDERED_DECK[n:35:7]) for n in range(7)
    ]
    assert (state.view["stock"], state.view["waste"]) == ((16, ()), (0, (ORDERED_DECK[35],)))
    assert state.play("draw").view["waste"].cards[-1] == ORDERED_DECK[36]


def test_only_the_last_card_of_a_column_goes_one_rank_up_or_down_in_any_suit():
    state = golf("8C 6D", "8S", "7H", waste="7S", stock="2C")
    assert state.moves == ("6D", "8S", "draw")
    with rejected("golf.covered"):
        state.play("8C")
    with rejected("golf.needs_either_rank", lower="6", higher="8", top="7"):
        state.play("7H")
    with rejected("card_not_free"):
        state.play("2C")


@pytest.mark.parametrize(("waste", "card"), [("KH", "AS"), ("AS", "KH")])
def test_king_and_ace_do_not_join(waste, card):
    with rejected("golf.king_and_ace"):
        golf(card, waste=waste).play(card)


def test_a_queen_comes_off_on_a_king():
    assert golf("QS", waste="KH").play("QS").won


def test_there_is_one_pass_and_the_game_is_stuck_exactly_at_the_dead_end():
    state = golf("2C 9D", waste="4S", stock="TS")
    assert [each.stuck for each in (state, state.play("draw"))] == [False, False]
    state = after(state, "draw", "9D")
    assert (state.stuck, state.hint(), state.progress) == (True, None, 34)
    with rejected("golf.stock_empty"):
        state.play("draw")


def test_a_chain_scores_more_for_each_card_and_a_win_adds_ten_for_each_card_to_spare():
    state = golf("JD 7H 6H 5H", waste="4S", stock="QS 2C 3C")
    assert after(state, "5H", "6H", "7H").score == 1 + 2 + 3
    assert after(state, "5H", "6H", "7H", "draw", "JD").score == 6 + 1 + 20


def test_the_hint_starts_the_longest_chain():
    assert golf("6C", "TC 9C 8C", waste="7S").hint() == "8C"
